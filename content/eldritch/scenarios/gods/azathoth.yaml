scenarios:
  Azathoth resents the theft of the relic and its smashing, and the relic wards its bearer:
    extends: watched
    legend: {"@": {items: [cracked_flute]}}
    steps:
      - set: {azathoth.favor: 10}
      - take
      - expect: azathoth.favor fell by 2
      - damage: 100 magic
      - expect: hp fell by 80
      - set: {mana: 0}
      - use cracked_flute
      - expect: [azathoth.favor fell by 2, mana = max_mana, self has no cracked_flute]

  Azathoth intervenes with a blessing from 25 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {azathoth.favor: 25}
      - wait
      - expect: [self is blessed, self is fortunate]

  Azathoth intervenes with an aura from 50 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {azathoth.favor: 50}
      - wait
      - expect: self is aura_of_azathoth

  Azathoth intervenes with a gift from 75 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {azathoth.favor: 75}
      - wait
      - expect: count(items on floor where it is mote_of_chaos) = 1

  Azathoth intervenes with allies from 90 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {azathoth.favor: 90}
      - wait
      - expect: count(allies on floor) > 0

  the wrath of Azathoth is a warning, a wave, a curse, a worse wave and a champion:
    extends: watched
    set: {str: 11}
    steps:
      - set: {azathoth.anger: 40}
      - expect: [self is ill_omened, log has "Thin flutes"]
      - set: {azathoth.anger: 60}
      - expect: [count(foes on floor where it is flying_polyp) = 1, count(foes on floor where it is shoggoth) = 2]
      - set: {azathoth.anger: 75}
      - expect: str = 1
      - set: {azathoth.anger: 90}
      - expect: count(foes on floor) = 5
      - set: {azathoth.anger: 100}
      - expect: count(foes on floor where it is champion_of_azathoth) = 1

  slaying the champion of Azathoth adds 50 anger:
    extends: watched
    map: "@c"
    legend: {c: ogre with champion_of_azathoth}
    steps:
      - slay: c
      - expect: azathoth.anger rose by 50

  Azathoth loves a spell:
    extends: watched
    set: {azathoth.favor: 10, max_mana: 50}
    hero: {knows: magic_bolt}
    steps:
      - cast magic_bolt at a
      - expect: azathoth.favor rose by 1

  Azathoth loves a wall torn down:
    extends: watched
    set: {azathoth.favor: 10}
    map: "@w."
    legend: {w: wall}
    steps:
      - {paint: floor, to: w}
      - expect: azathoth.favor rose by 1

  Azathoth owes nothing for walls that madness moves:
    map: "@.w."
    legend: {w: wall}
    set: {azathoth.favor: 10}
    steps:
      - set: {sanity: 5}
      - wait
      - expect: [w is not wall, azathoth.favor = 10]

  Azathoth loves a kill by the void:
    extends: watched
    set: {azathoth.favor: 10}
    steps:
      - {damage: 9000 void, to: a}
      - expect: azathoth.favor rose by 1

  Azathoth is insulted by mundane steel:
    extends: watched
    set: {azathoth.favor: 10}
    hero: {wears: longsword}
    map: "@a"
    steps:
      - hit a
      - expect: [azathoth.favor fell by 2, azathoth.anger rose by 10]

  Azathoth tires of ten attacks without magic:
    extends: watched
    set: {azathoth.favor: 10}
    map: "@a"
    steps:
      - hit a 9 times
      - expect: azathoth.favor is unchanged
      - hit a 2 times
      - expect: azathoth.favor fell by 2

  Azathoth dislikes a temple:
    extends: watched
    set: {azathoth.favor: 10}
    map: "@+.._"
    legend: {_: altar}
    steps:
      - move east 3 times
      - expect: azathoth.favor fell by 2

  Void Leak gives a point of mana each turn:
    extends: watched
    steps:
      - set: {azathoth.favor: 25, mana: 0}
      - wait 3
      - expect: mana rose by 3

  Null Armor turns a tenth of magic into mana:
    extends: watched
    steps:
      - set: {azathoth.favor: 50, max_mana: 50, mana: 0}
      - {damage: 100 magic, by: a, to: player}
      - expect: [hp fell, mana rose]

  Entropy Field deals 2 a turn within two tiles:
    extends: watched
    map: "@.ab"
    steps:
      - set: {azathoth.favor: 75}
      - wait
      - expect: [a took 2 void, b took nothing]

  Reality Shatter levels five tiles around, once a floor:
    extends: watched
    map: "@..aw."
    legend: {w: wall}
    steps:
      - set: {azathoth.favor: 100}
      - use reality_shatter
      - expect: [a took 40..42 void, w is floor]
      - use reality_shatter
      - expect: refused
