scenarios:
  Cthulhu resents the theft of the relic and its smashing, and the relic wards its bearer:
    extends: watched
    legend: {"@": {items: [soapstone_idol]}}
    steps:
      - set: {cthulhu.favor: 10}
      - take
      - expect: cthulhu.favor fell by 2
      - damage: 100 void
      - expect: hp fell by 80
      - set: {mana: 0}
      - use soapstone_idol
      - expect: [cthulhu.favor fell by 2, mana = max_mana, self has no soapstone_idol]

  Cthulhu intervenes with a blessing from 25 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {cthulhu.favor: 25}
      - wait
      - expect: [self is blessed, self is fortunate]

  Cthulhu intervenes with an aura from 50 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {cthulhu.favor: 50}
      - wait
      - expect: self is aura_of_cthulhu

  Cthulhu intervenes with a gift from 75 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {cthulhu.favor: 75}
      - wait
      - expect: count(items on floor where it is dreamers_pearl) = 1

  Cthulhu intervenes with allies from 90 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {cthulhu.favor: 90}
      - wait
      - expect: count(allies on floor) > 0

  the wrath of Cthulhu is a warning, a wave, a curse, a worse wave and a champion:
    extends: watched
    set: {str: 11}
    steps:
      - set: {cthulhu.anger: 40}
      - expect: [self is ill_omened, log has "Salt water"]
      - set: {cthulhu.anger: 60}
      - expect: [count(foes on floor where it is deep_one) >= 2, count(foes on floor where it is dark_cultist) = 1]
      - set: {cthulhu.anger: 75}
      - expect: str = 1
      - set: {cthulhu.anger: 90}
      - expect: [count(foes on floor where it is star_spawn_lesser) = 1, count(foes on floor where it is deep_one) >= 6]
      - set: {cthulhu.anger: 100}
      - expect: count(foes on floor where it is champion_of_cthulhu) = 1

  a wave and a champion arrive though every tile is burning:
    extends: watched
    map: |
      ^^^^^^^^^^^
      ^^^^^^^^^^^
      ^^^^^@^^^^^
      ^^^^^^^^^^^
      ^^^^^^^^^^^
    legend: {"^": flames}
    steps:
      - set: {cthulhu.anger: 60}
      - expect: count(foes on floor where it is dark_cultist) = 1
      - set: {cthulhu.anger: 100}
      - expect: count(foes on floor where it is champion_of_cthulhu) = 1

  slaying the champion of Cthulhu adds 50 anger:
    extends: watched
    map: "@c"
    legend: {c: ogre with champion_of_cthulhu}
    steps:
      - slay: c
      - expect: cthulhu.anger rose by 50

  Cthulhu loves the end of the undead:
    extends: watched
    set: {cthulhu.favor: 10}
    map: "@z"
    legend: {z: zombie}
    steps:
      - slay: z
      - expect: cthulhu.favor rose by 1

  Cthulhu loves water and depth:
    extends: watched
    set: {cthulhu.favor: 10}
    map: "@~>"
    steps:
      - move east
      - expect: cthulhu.favor rose by 1
      - move east
      - go down
      - expect: cthulhu.favor rose by 1

  Cthulhu loves a kill by the void:
    extends: watched
    set: {cthulhu.favor: 10}
    steps:
      - {damage: 9000 void, to: a}
      - expect: cthulhu.favor rose by 1

  Cthulhu loves a wounded mind:
    extends: watched
    set: {cthulhu.favor: 10}
    steps:
      - {damage: 5 sanity, to: a}
      - expect: cthulhu.favor rose by 1

  Cthulhu hates holy magic:
    extends: watched
    set: {cthulhu.favor: 10, max_mana: 50}
    hero: {knows: healing_word}
    steps:
      - cast healing_word
      - expect: cthulhu.favor fell by 2

  Cthulhu hates an attack on a Deep One:
    extends: watched
    set: {cthulhu.favor: 10}
    map: "@d"
    legend: {d: deep_one}
    steps:
      - hit d
      - expect: cthulhu.favor fell by 2

  Cthulhu hates the end of water:
    extends: watched
    set: {cthulhu.favor: 10}
    map: "@w"
    legend: {w: shallow_water}
    steps:
      - {paint: floor, to: w}
      - expect: cthulhu.favor fell by 2

  holy damage affronts Cthulhu:
    extends: watched
    set: {cthulhu.favor: 10}
    steps:
      - {damage: 5 holy, to: a}
      - expect: [cthulhu.favor fell by 2, cthulhu.anger rose by 10]

  Dreamer's Resilience heals 1 a turn in a dark room:
    extends: watched
    dark: true
    steps:
      - set: {cthulhu.favor: 25, hp: 10}
      - wait 4
      - expect: hp rose by 4

  Void Sight sees in the dark, and Deep Ones keep the peace:
    extends: watched
    dark: true
    map: "@....d"
    legend: {d: deep_one}
    rig: {monsters: act}
    steps:
      - expect: view shows no deep_one
      - set: {cthulhu.favor: 50}
      - wait 8
      - expect: [view shows deep_one, self took no physical]

  Tentacle Lash follows a quarter of melee kills with 20 void:
    extends: watched
    map: "b@.a"
    rig: {chance: 25}
    steps:
      - set: {cthulhu.favor: 75, b.hp: 1}
      - hit b
      - expect: a took 20 void

  R'lyeh Rises breaks the walls and raises 2d6 undead:
    extends: watched
    steps:
      - set: {cthulhu.favor: 100}
      - use rlyeh_rises
      - expect: count(allies on floor where it is undead) = 7
