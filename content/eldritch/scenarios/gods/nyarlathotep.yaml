scenarios:
  Nyarlathotep resents the theft of the relic and its smashing, and the relic wards its bearer:
    extends: watched
    legend: {"@": {items: [shining_trapezohedron]}}
    steps:
      - set: {nyarlathotep.favor: 10}
      - take
      - expect: nyarlathotep.favor fell by 2
      - damage: 100 fire
      - expect: hp fell by 80
      - set: {mana: 0}
      - use shining_trapezohedron
      - expect: [nyarlathotep.favor fell by 2, mana = max_mana, self has no shining_trapezohedron]

  Nyarlathotep intervenes with a blessing from 25 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {nyarlathotep.favor: 25}
      - wait
      - expect: [self is blessed, self is fortunate]

  Nyarlathotep intervenes with an aura from 50 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {nyarlathotep.favor: 50}
      - wait
      - expect: self is aura_of_nyarlathotep

  Nyarlathotep intervenes with a gift from 75 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {nyarlathotep.favor: 75}
      - wait
      - expect: count(items on floor where it is pharaohs_scarab) = 1

  Nyarlathotep intervenes with allies from 90 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {nyarlathotep.favor: 90}
      - wait
      - expect: count(allies on floor) > 0

  the wrath of Nyarlathotep is a warning, a wave, a curse, a worse wave and a champion:
    extends: watched
    set: {str: 11}
    steps:
      - set: {nyarlathotep.anger: 40}
      - expect: [self is ill_omened, log has "not amused"]
      - set: {nyarlathotep.anger: 60}
      - expect: [count(foes on floor where it is shadow) = 4, count(foes on floor where it is fire_vampire) = 1]
      - set: {nyarlathotep.anger: 75}
      - expect: str = 1
      - set: {nyarlathotep.anger: 90}
      - expect: count(foes on floor where it is nyarlathoteps_avatar) = 1
      - set: {nyarlathotep.anger: 100}
      - expect: count(foes on floor where it is champion_of_nyarlathotep) = 1

  slaying the champion of Nyarlathotep adds 50 anger:
    extends: watched
    map: "@c"
    legend: {c: ogre with champion_of_nyarlathotep}
    steps:
      - slay: c
      - expect: nyarlathotep.anger rose by 50

  Nyarlathotep loves the death of a named foe:
    extends: watched
    set: {nyarlathotep.favor: 10}
    map: "@c"
    legend: {c: ogre with champion_of_dagon}
    steps:
      - slay: c
      - expect: nyarlathotep.favor rose by 1

  Nyarlathotep loves a kill by fire:
    extends: watched
    set: {nyarlathotep.favor: 10}
    steps:
      - {damage: 9000 fire, to: a}
      - expect: nyarlathotep.favor rose by 1

  Nyarlathotep is bored by a floor without a kill:
    extends: watched
    set: {nyarlathotep.favor: 10}
    map: "@>"
    steps:
      - move east
      - go down
      - expect: nyarlathotep.favor fell by 2

  Nyarlathotep is bored by two full heals in a row:
    extends: watched
    set: {nyarlathotep.favor: 10}
    hero: {has: 2 healing_potion}
    steps:
      - set: {hp: 995}
      - use healing_potion
      - expect: nyarlathotep.favor is unchanged
      - set: {hp: 995}
      - use healing_potion
      - expect: nyarlathotep.favor fell by 2

  a kill between two full heals keeps Nyarlathotep amused:
    extends: watched
    hero: {has: 2 healing_potion}
    legend: {a: rat}
    steps:
      - set: {nyarlathotep.favor: 10, hp: 995}
      - use healing_potion
      - slay: a
      - set: {hp: 995}
      - use healing_potion
      - expect: nyarlathotep.favor is unchanged

  cold damage affronts Nyarlathotep:
    extends: watched
    set: {nyarlathotep.favor: 10}
    steps:
      - {damage: 5 cold, to: a}
      - expect: [nyarlathotep.favor fell by 2, nyarlathotep.anger rose by 10]

  Lucky Devil tries one miss a floor again:
    extends: watched
    map: "@a"
    rig: {attacks: miss}
    steps:
      - set: {nyarlathotep.favor: 25}
      - hit a
      - expect: log has "try again"
      - hit a
      - expect: log lacks "try again"

  Shifting Face makes foes ignore you for 5 turns:
    extends: watched
    map: "@a"
    rig: {monsters: act}
    steps:
      - set: {nyarlathotep.favor: 50}
      - use shifting_face
      - wait 3
      - expect: self took no physical
      - rig: {chance: always}
      - wait 8
      - expect: self took physical

  Corruption Touch turns 15% of those struck:
    extends: watched
    map: "@a"
    rig: {chance: 15}
    steps:
      - set: {nyarlathotep.favor: 75}
      - hit a
      - expect: [a is corrupted, count(allies on floor) = 1]

  Walk Between Worlds goes to any tile in view:
    extends: watched
    map: "@......x"
    steps:
      - set: {nyarlathotep.favor: 100}
      - use walk_between_worlds at x
      - expect: self is at x
