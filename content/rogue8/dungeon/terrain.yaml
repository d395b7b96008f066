terrain:
  wall: {name: wall, flavor: Most walls are just what they seem., glyph: "#", solid: true, opaque: true}
  floor: {name: floor, flavor: So far it has held., glyph: .}
  stairs_down: {name: stairs down, flavor: The slow and painless way., glyph: ">", color: white, fixed: true, stairs: down}
  stairs_up: {name: stairs up, flavor: Everything is as you left it., glyph: <, color: white, fixed: true, stairs: up}
  caved_in_stairs: {name: caved-in stairs, flavor: That settles which way to go., glyph: ":", color: gray, fixed: true}

  door:
    name: door
    flavor: A vampire cannot open it.
    glyph: +
    color: brown
    solid: true
    opaque: true
    opens: open_door
    tags: [doorway]
  open_door: {name: open door, flavor: It can be shut again., glyph: "'", color: brown, closes: door}
  broken_door: {name: broken door, flavor: It will not be shut again., glyph: "'", color: slate}
  locked_door:
    extends: door
    name: locked door
    flavor: Walk into it with a key, or try Holy Sunder.
    color: yellow
    key: key
  secret_door:
    extends: door
    name: secret door
    flavor: The mortar is painted on.
    color: cyan
    disguise: wall
  false_wall:
    name: false wall
    flavor: It is a curtain with very good brickwork.
    glyph: ":"
    color: cyan
    opaque: true
    disguise: wall
  # Whoever falls or teleports into a sealed room can always get out.
  inner_floor:
    name: tiled floor
    flavor: Somebody kept this room for best.
    glyph: .
    color: tan
    spares: self is not hero
    rules:
      - when: turn
        if: count(tiles near 4 where it is locked_door or it is secret_door or it is false_wall) > 0
        describe: From inside, the way out is plain and unlocked.
        do:
          - {paint: door, to: tiles near 4 where it is locked_door or it is secret_door}
          - {reveal: hidden, to: tiles near 4 where it is false_wall}

  running_water:
    name: running water
    flavor: Ankle deep, and death to vampires.
    glyph: "~"
    color: sky
    liquid: true
    hazard: true
    spares: self is flying or self is not blood_drinker
    rules: [{when: turn, do: [damage: 5 water]}]
  straw: {name: bedding, flavor: It is still warm., glyph: '"', color: tan}
  bones: {name: bones, flavor: These ones are staying put., glyph: ",", color: white}
  cinders: {name: cinders, flavor: The floor here was once a ceiling., glyph: ",", color: crimson, glow: 1}
  pillar: {name: pillar, flavor: It has seen all this before., glyph: "8", color: silver, solid: true}
  bridge: {name: bridge, flavor: It was built by somebody who did not mean to use it., glyph: "=", color: brown}
  chasm:
    name: chasm
    flavor: Whatever you shove in will be waiting on the next floor.
    glyph: ":"
    color: navy
    falls: true
    spares: self is flying
    rules: [{when: step, do: [{damage: 8, exact: true}]}]
  # Opaque, since a foe in view would stop all exploring.
  tomb_door: {name: tomb door, flavor: It is on a very light catch., glyph: "+", color: cyan, solid: true, opaque: true}
  plinth: {name: plinth, flavor: There is a cage hanging over it., glyph: _, color: silver}
  cage: {name: cage, flavor: The sign did say., glyph: "#", color: cyan, solid: true}
