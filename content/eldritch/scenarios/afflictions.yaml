# Lasting madness, hallucinations and the clock.
scenarios:
  each worse state brings one affliction, the first time:
    rig: {scenes: true}
    steps:
      - set: {sanity: 50}
      - expect: scene has "two others"
      - choose
      - expect: self is affliction
      - set: {sanity: 90}
      - set: {sanity: 50}
      - expect: scene lacks "two others"
      - set: {sanity: 20}
      - choose
      - set: {sanity: 5}
      - expect: scene has "two others"

  the dread of a long stay is paid for on the stairs:
    map: "@"
    legend: {"@": stairs_down}
    steps:
      - set: {gloom: 130}
      - go down
      - expect: [self took 20 sanity, gloom = 0]

  fear of the dark hears what moves in it:
    hero: {talents: fear_of_the_dark}
    map: "@#m"
    legend: {m: orc}
    dark: true
    steps:
      - wait 3
      - expect: m is sensed

  counting finds the traps in a new room, and loses a turn:
    hero: {talents: counting}
    map: "@+.....t"
    legend: {t: spike_trap}
    steps:
      - move east 4 times
      - expect: [view shows spike_trap, turn > 4]

  paranoia sees the invisible:
    hero: {talents: paranoia}
    map: "@..m"
    legend: {m: shadow}
    steps:
      - expect: [view shows shadow, prices = 130]

  insomnia cannot be held:
    extends: flanked
    hero: {talents: insomnia}
    steps:
      - apply: paralyzed for 5
      - expect: self is not paralyzed

  pyromania burns the dead and hates water:
    extends: flanked
    hero: {talents: pyromania}
    steps:
      - slay: a
      - expect: count(tiles on floor where it is flames) > 0
      - {paint: shallow_water, to: tiles within 1}
      - set: {sanity: 9000}
      - move west
      - expect: sanity fell by 1

  fear of water strikes hard at what wades:
    extends: flanked
    hero: {talents: fear_of_water, wears: longsword}
    steps:
      - hit a
      - expect: a.hp fell
      - {paint: shallow_water, to: a}
      - hit a
      - expect: a.hp fell by more than last

  claustrophobia hurries through corridors:
    hero: {talents: claustrophobia}
    map: ".@."
    steps:
      - expect: move_time = 70

  agoraphobia is exposed in the open:
    extends: flanked
    hero: {talents: agoraphobia}
    steps:
      - expect: defense = 8

  bloodlust is eased by a kill, and frets without one:
    hero: {talents: bloodlust}
    map: "@m"
    legend: {m: orc}
    set: {max_sanity: 10000}
    steps:
      - set: {sanity: 9000}
      - slay: m
      - expect: sanity rose by 1
      - wait 60
      - expect: sanity fell by 1

  speaking in tongues shouts down a wind-up:
    extends: flanked
    hero: {talents: tongues}
    steps:
      - a: use throw_rocks
      - wait 2
      - expect: [log has "not a word", self took nothing]

  hypochondria makes much of cures and poisons:
    extends: flanked
    hero: {talents: hypochondria, has: healing_potion}
    steps:
      - set: {hp: 10}
      - use healing_potion
      - expect: hp rose by 650
      - damage: 1 poison
      - expect: sanity fell by 1

  avarice loves coins and grudges potions:
    extends: flanked
    hero: {talents: avarice, has: healing_potion}
    legend: {"@": {items: 5 gold}}
    steps:
      - set: {sanity: 9000}
      - take
      - expect: sanity rose by 2
      - use healing_potion
      - expect: sanity fell by 3

  a fugue leaves the fight, and some belongings:
    hero: {talents: fugue, has: 3 healing_potion}
    map: "x#@m"
    legend: {x: floor, m: orc}
    steps:
      - set: {hp: 100}
      - m: hit
      - expect: [self is at x, self has 1 healing_potion]

  amnesia dulls horror:
    extends: flanked
    hero: {talents: amnesia}
    steps:
      - {damage: 20 sanity, tags: [horror], exact: true}
      - expect: sanity fell by 11..12

  the dead tell the way:
    hero: {talents: grave_talk}
    map: ">#@m"
    legend: {m: orc}
    steps:
      - slay: m
      - expect: [minimap shows stairs_down, sanity fell by 2]

  grandeur cannot bear a miss:
    extends: flanked
    hero: {talents: grandeur}
    steps:
      - rig: {attacks: miss}
      - hit a
      - expect: sanity fell by 1

  mortification resents a cure:
    extends: flanked
    hero: {talents: flagellant, has: healing_potion}
    steps:
      - use healing_potion
      - expect: sanity fell by 6

  the shakes spoil everyone's aim:
    extends: flanked
    hero: {talents: the_shakes}
    steps:
      - expect: elusion = 15

  floor 1 has visions of its own:
    depth: 1
    steps:
      - signal: local_vision
      - expect: log has "furniture"
      - rig: {choice: 2}
      - signal: local_vision
      - expect: [view shows rat, count(foes on floor) = 0]

  floor 3 has visions of its own:
    depth: 3
    steps:
      - signal: local_vision
      - expect: log has "niches"
      - rig: {choice: 2}
      - signal: local_vision
      - expect: [view shows skeleton, count(foes on floor) = 0]

  floor 6 has visions of its own:
    depth: 6
    steps:
      - signal: local_vision
      - expect: log has "thumbnail"
      - rig: {choice: 2}
      - signal: local_vision
      - expect: [view shows dark_cultist, count(foes on floor) = 0]

  floor 9 has visions of its own:
    depth: 9
    steps:
      - signal: local_vision
      - expect: log has "on the turn"
      - rig: {choice: 2}
      - signal: local_vision
      - expect: [view shows deep_one, count(foes on floor) = 0]

  floor 13 has visions of its own:
    depth: 13
    steps:
      - signal: local_vision
      - expect: log has "pumps"
      - rig: {choice: 2}
      - signal: local_vision
      - expect: [view shows fire_elemental, count(foes on floor) = 0]

  floor 16 has visions of its own:
    depth: 16
    steps:
      - signal: local_vision
      - expect: log has "mural"
      - rig: {choice: 2}
      - signal: local_vision
      - expect: [view shows shoggoth, count(foes on floor) = 0]

  floor 19 has visions of its own:
    depth: 19
    steps:
      - signal: local_vision
      - expect: log has "falling"
      - rig: {choice: 2}
      - signal: local_vision
      - expect: [view shows flying_polyp, count(foes on floor) = 0]

  floor 23 has visions of its own:
    depth: 23
    steps:
      - signal: local_vision
      - expect: log has "own bed"
      - rig: {choice: 2}
      - signal: local_vision
      - expect: [view shows star_spawn_greater, count(foes on floor) = 0]

  dread brings signs, then visitors, then a steady loss:
    map: "@#........."
    steps:
      - wait 700
      - expect: [gloom = 100, log has "noticed how long"]
      - wait 100
      - expect: [log has "Dust sifts", count(foes on floor) = 0]
      - set: {gloom: 130}
      - wait 85
      - expect: [count(foes on floor where it is summoned) > 0, sanity is unchanged]
      - remove: foes on floor
      - set: {gloom: 170}
      - wait 85
      - expect: [sanity fell by 5, count(foes on floor) > 0]

  a new floor leaves the dread behind, and one staircase does not:
    map: "@"
    legend: {"@": stairs_down}
    set: {max_sanity: 10000}
    steps:
      - set: {gloom: 90}
      - go down
      - expect: gloom = 0
      - set: {gloom: 90}
      - go up
      - go down
      - expect: gloom >= 90

  a journey over old floors outruns the dread:
    map: "@"
    legend: {"@": stairs_down}
    set: {max_sanity: 10000}
    steps:
      - go down
      - travel: 1
      - travel: -1
      - set: {gloom: 90}
      - travel: -1
      - expect: gloom = 30

  the first shoggoth leaves its mark on the mind:
    map: "@.m"
    legend: {m: shoggoth}
    set: {max_sanity: 10000}
    rig: {scenes: true}
    steps:
      - expect: scene has "having seen that"
