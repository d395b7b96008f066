# What only the five bosses do. The parents of these abilities stand in warnings.yaml.
abilities:
  water_control:
    extends: marked
    name: Water control
    flavor: The sea goes wherever he is owed.
    warning: The water heaps up behind {self}!
    announce: The wave breaks.
    magic: true
    color: blue
    windup: 2
    cooldown: 6
    aim: {range: 4, shape: cone, at: it is not narrow}
    do:
      - {damage: self.damage * 5 / 2 water, ignores_armor: true}
      - push: 2
      - {paint: shallow_water, to: tiles in area where it is bare}
  breach:
    extends: marked
    name: Breach
    warning: "{self} gathers himself like a whale!"
    announce: "{self} comes down, and brings the sea with him."
    color: blue
    windup: 2
    cooldown: 5
    aim: {range: 7, radius: 1}
    do:
      - {damage: self.damage * 3 physical, ignores_armor: true}
      - {paint: shallow_water, to: tiles in area where it is bare}
      - {teleport: tile, to: self}

  yellow_sign:
    extends: stare
    name: Yellow Sign
    flavor: Have you seen it? You have now.
    warning: "{self} begins to trace a sign in the air! Get out of his sight."
    announce: You have seen the Yellow Sign.
    color: yellow
    windup: 3
    aim: {range: 8}
    do:
      - {damage: self.horror / 2 sanity, exact: true}
      - {apply: frenzied for 10, to: allies in view}
  limelight:
    extends: marked
    name: Limelight
    warning: A circle of yellow light finds {other}!
    announce: The light comes up full.
    color: yellow
    windup: 2
    cooldown: 5
    aim: {range: 8, radius: 1, hits: others}
    do: [{damage: self.damage * 5 / 2 light, ignores_armor: true}]
  tatters:
    extends: burst
    name: Tatters
    warning: The rags of {self} lift on no wind!
    announce: The tatters lash out.
    color: yellow
    do: [{damage: self.damage * 5 / 2 cold, ignores_armor: true}]
  entrance:
    extends: pounce
    name: Entrance
    warning: "{self} waits for his cue!"
    announce: "{self} makes an entrance."
    color: yellow
    aim: {range: 8}

  chaos_magic:
    extends: marked
    name: Chaos magic
    flavor: He likes to be surprised too.
    warning: "{self} holds out a closed hand!"
    announce: "{self} opens it to see what is inside."
    magic: true
    color: pink
    aim: {range: 7}
    do:
      - one_of:
          - damage: self.damage * 2 fire
          - damage: self.damage * 2 cold
          - damage: self.damage * 2 lightning
          - damage: self.damage * 2 acid
          - damage: self.damage * 2 void
  demonstration:
    extends: marked
    name: Demonstration
    warning: "{self} asks for a volunteer, and sparks run along the floor!"
    announce: The apparatus discharges.
    color: cyan
    aim: {range: 8, shape: line, hits: foes, at: it is not narrow}
    do: [{damage: self.damage * 2 lightning, ignores_armor: true}]
  masquerade:
    name: Masquerade
    announce: "{self} takes some faces down from the wall."
    cooldown: 12
    if: count(allies on floor where it is mask) = 0
    describe: Calls up Masks, when the last are broken.
    do: [{spawn: mask, to: 3 random tiles within 4 where it is open and it is bare}]

  reality_destruction:
    extends: marked
    name: Reality destruction
    flavor: It stops believing in the place where you stand.
    warning: "{self} begins to doubt the place where you stand!"
    announce: A piece of the world is unmade.
    color: purple
    windup: 2
    aim: {range: 8, radius: 1}
    do:
      - {damage: self.damage * 2 void, ignores_armor: true}
      - {paint: rubble, to: tiles near 2 around tile where it is masonry}
  implosion:
    extends: burst
    name: Implosion
    warning: The space around {self} starts to buckle!
    announce: It closes like a fist.
    color: purple
    windup: 3
    do: [{damage: self.damage * 3 void, ignores_armor: true}]
  opened_eye:
    extends: marked
    name: Opened eye
    warning: Another lid trembles on {self}!
    announce: The eye opens.
    color: magenta
    aim: {range: 10, shape: line}
    do: [{damage: self.damage * 2 void, ignores_armor: true}]

  glare:
    extends: marked
    name: Glare
    warning: "{self} narrows!"
    announce: "{self} glares."
    color: magenta
    cooldown: 4
    aim: {range: 8, shape: line, hits: foes}
    do: [{damage: 50 void, ignores_armor: true}]

  great_sweep:
    extends: marked
    name: Great sweep
    warning: "{self} lifts his tentacles to the roof!"
    announce: The tentacles sweep the hall.
    color: green
    windup: 3  # time for two steps, even if the first is through water
    cooldown: 4
    aim: {range: 4, shape: cone}
    do: [{damage: self.damage * 3 / 2 physical, ignores_armor: true}, push: 3]
  crushing_hand:
    extends: marked
    name: Crushing hand
    warning: The shadow of a hand falls on {other}!
    announce: The hand follows it.
    color: green
    cooldown: 2
    aim: {range: 8}
    do: [{damage: self.damage * 3 / 2 physical, tags: [crushing], ignores_armor: true}]
  nightmare:
    extends: marked
    name: Nightmare
    warning: "{self} starts to dream of the place where you stand!"
    announce: The dream comes true.
    color: violet
    cooldown: 1
    aim: {range: 8}
    describe: Deals {damage} sanity damage. A victim with none left takes {damage 2} void damage too.
    do: &dreamed
      - damage: 50 sanity
      - {damage: 100 void, if: it.sanity = 0}
  the_call:
    extends: stare
    name: The Call
    warning: "{self} calls you by your true name! Get out of his sight."
    announce: You answer.
    windup: 3
    aim: {range: 10}
    describe: Deals {damage} sanity damage. A victim with none left takes {damage 2} void damage too.
    do: *dreamed

monsters:
  mask:
    name: Mask
    flavor: There is nothing behind it, and it is still smiling.
    glyph: "&"
    color: pink
    depth: 22
    tier: 10
    frequency: 0
    hp: 1
    damage: 20
    verb: bites
    xp: 0
    bodiless: true
    tactics: [surround]
  playgoer:
    name: Playgoer
    flavor: It came in for the first night, and has not liked to leave before the end.
    tip: It keeps its seat until it sees the Yellow Sign, and it shields the King for as long as he can see it.
    glyph: p
    color: yellow
    depth: 21
    tier: 6
    frequency: 0
    group: 1
    hp: 30
    damage: 15
    verb: claws
    xp: 0
    bodiless: true
    tactics: [{do: wait, if: self is not frenzied}]
  sleepers_eye:
    name: Sleeper's Eye
    flavor: The vault was not built around the thing. The vault is some of it.
    tip: Each open eye shields the Great Old One, so put them out first.
    glyph: e
    color: magenta
    depth: 24
    tier: 5
    frequency: 0
    group: 1
    hp: 60
    damage: 0
    xp: 0
    bodiless: true
    mods: [flag: [rooted, sensed]]
    tactics: [use glare]

statuses:
  dreaming: {name: Dreaming, hidden: true}

terrain:
  eyelid:
    name: lid
    flavor: A seam in the floor, with lashes.
    glyph: "-"
    color: magenta
    fixed: true
  falling_scenery:
    name: falling scenery
    flavor: Carcosa, in canvas and a good deal of timber.
    glyph: "`"
    color: yellow
    layer: zone
    lasts: 2
    warning: true
    spares: self is boss
    rules: [{when: expire, do: [{say: "Part of Carcosa lands on {self}.", tone: bad}, damage: 45 physical]}]
  rising_tentacle:
    name: rising tentacle
    flavor: There is more of him under the water than above it.
    glyph: "`"
    color: green
    layer: zone
    lasts: 3
    warning: true
    spares: self is boss
    rules: [{when: expire, do: [{say: "A tentacle sweeps the water under {self}.", tone: bad}, damage: 80 physical]}]
  dream_wall:
    name: dream wall
    flavor: It is there for as long as he remembers it.
    glyph: "#"
    color: violet
    solid: true
    opaque: true
