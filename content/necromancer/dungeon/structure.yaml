terrain:
  wall: {name: wall, flavor: "Elves laid the lowest courses, and orcs the rest.", glyph: "#", solid: true, opaque: true}
  floor: {name: floor, flavor: "Old stone, worn by iron shoes.", glyph: .}
  pillar: {name: pillar, flavor: It was carved as a tree once., glyph: "8", color: silver, solid: true, opaque: true}
  rubble: {name: fallen roof, flavor: There is no getting through it., glyph: ":", color: gray, solid: true}

  gate: {name: gate of Dol Guldur, flavor: Beyond it there is still daylight., glyph: <, color: gold, fixed: true, glow: 2, actions: [leave]}
  stairs_down: {name: stairs down, flavor: "The hill shifts behind you, and no floor is the same twice.", glyph: ">", color: white, fixed: true, stairs: down}
  stairs_up:
    name: stairs up
    flavor: The hill shifts behind you, and no floor is the same twice.
    glyph: <
    color: white
    fixed: true
    stairs: up
    lock:
      if: self is pursued or (depth > min_depth and depth < 20)
      refusal: The stairs only turn back on themselves. The hill will not let you up until you have what you came for.
  hidden_stairs: {extends: stairs_up, name: escape route, flavor: Some gaoler's private way out., color: cyan, disguise: floor}
  barred_stairs: {name: barred stairs, flavor: A Word or a Staff of Opening would lift the grate., glyph: <, color: red}
  sealed_shaft: {name: sealed shaft, flavor: Only the shaking of the whole hill would open it., glyph: <, color: slate}
  open_shaft: {name: open shaft, flavor: The shaking has cracked it wide., glyph: <, color: cyan, glow: 1, actions: [climb_shaft]}

  door: {name: door, flavor: It muffles sound., glyph: +, color: brown, solid: true, opaque: true, opens: open_door}
  open_door: {name: open door, flavor: It can be shut again., glyph: "'", color: brown, closes: door}
  broken_door: {name: broken door, flavor: It is past shutting., glyph: "'", color: slate}
  locked_door:
    extends: door
    name: locked door
    flavor: Walk into it to bash it, loudly. Few monsters can.
    color: yellow
    opens: splintered_door
    bars: self is not hero and self is not cunning
    tags: [shut]
    rules: [{when: touch, if: self is hero, describe: Bashing it is noisy., do: [{say: You throw your weight against the door., tone: bad}, noise: 5]}]
  splintered_door: {extends: door, name: splintered door, flavor: One more blow will break it., color: tan, opens: broken_door}
  secret_door: {extends: door, name: secret door, flavor: "A gaoler's way, cut to look like the wall.", color: cyan, disguise: wall}

  barrier: {name: barrier, flavor: A word holds the air shut., glyph: "#", color: sky, solid: true, lasts: 10}
  rune:
    abstract: true
    glyph: ;
    color: sky
    flavor: No servant of the Enemy can cross it.
    bars: self is not hero and self is not prisoner and self is not sauron
    tags: [warded]
    rules:
      - when: approach
        describe: While you stand on it, a foe that steps beside you takes {damage} damage.
        do: [{damage: 2d4 radiant, to: other}]
  glyph: {extends: rune, name: glyph of warding, lasts: 10}
  graven_glyph: {extends: rune, name: graven glyph}
  sanctuary:
    name: sanctuary
    flavor: Blows fall here, and do no harm. Arrows and sorcery still do.
    glyph: ;
    color: white
    lasts: 10
    bars: self is not hero
    mods: [{scale: {damage_taken: -100%}, if: event is melee}, flag: disarmed]

abilities:
  climb_shaft:
    name: Climb the shaft
    announce: You climb, with the hill shaking around you.
    time: 500
    describe: Climbs a hundred feet, at the cost of some of your lead.
    do: [travel: -2]
