scenarios:
  Hastur resents the theft of the relic and its smashing, and the relic wards its bearer:
    extends: watched
    legend: {"@": {items: [pallid_mask]}}
    steps:
      - set: {hastur.favor: 10}
      - take
      - expect: hastur.favor fell by 2
      - damage: 100 sanity
      - expect: sanity fell by 60..80
      - set: {mana: 0}
      - use pallid_mask
      - expect: [hastur.favor fell by 2, mana = max_mana, self has no pallid_mask]

  Hastur intervenes with a blessing from 25 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {hastur.favor: 25}
      - wait
      - expect: [self is blessed, self is fortunate]

  Hastur intervenes with an aura from 50 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {hastur.favor: 50}
      - wait
      - expect: self is aura_of_hastur

  Hastur intervenes with a gift from 75 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {hastur.favor: 75}
      - wait
      - expect: count(items on floor where it is onyx_clasp) = 1

  Hastur intervenes with allies from 90 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {hastur.favor: 90}
      - wait
      - expect: count(allies on floor) > 0

  the wrath of Hastur is a warning, a wave, a curse, a worse wave and a champion:
    extends: watched
    map: |
      ..........>
      ...........
      ...@.a.....
      ...........
      .........~~
    legend: {"~": shallow_water}
    set: {str: 11}
    steps:
      - set: {hastur.anger: 40}
      - expect: [self is ill_omened, log has "curtain"]
      - set: {hastur.anger: 60}
      - expect: [count(foes on floor where it is byakhee) >= 2, count(foes on floor where it is hunting_horror) = 1]
      - set: {hastur.anger: 75}
      - expect: str = 1
      - set: {hastur.anger: 90}
      - expect: [count(foes on floor where it is hasturs_avatar) = 1, a is frenzied]
      - set: {hastur.anger: 100}
      - expect: count(foes on floor where it is champion_of_hastur) = 1

  slaying the champion of Hastur adds 50 anger:
    extends: watched
    map: "@c"
    legend: {c: ogre with champion_of_hastur}
    steps:
      - slay: c
      - expect: hastur.anger rose by 50

  Hastur loves lost sanity:
    extends: watched
    map: "@"
    steps:
      - damage: 5 sanity
      - expect: hastur.favor rose by 1

  Hastur loves a kill with one blow:
    extends: watched
    set: {hastur.favor: 10}
    steps:
      - {damage: 9000 physical, to: a}
      - expect: hastur.favor rose by 1

  Hastur loves a kill in the dark:
    extends: watched
    set: {hastur.favor: 10}
    dark: true
    map: "@a"
    steps:
      - {damage: 5 physical, to: a}
      - {damage: 9000 physical, to: a}
      - expect: hastur.favor rose by 1

  Hastur loves a kill by cold:
    extends: watched
    set: {hastur.favor: 10}
    steps:
      - {damage: 5 physical, to: a}
      - {damage: 9000 cold, to: a}
      - expect: hastur.favor rose by 1

  Hastur loves a wounded mind:
    extends: watched
    set: {hastur.favor: 10}
    steps:
      - {damage: 5 sanity, to: a}
      - expect: hastur.favor rose by 1

  Hastur hates 100 turns of lantern light in the dark:
    extends: watched
    set: {hastur.favor: 10}
    dark: true
    hero: {wears: lantern}
    steps:
      - wait 89
      - expect: hastur.favor is unchanged
      - wait 25
      - expect: hastur.favor fell by 2

  Hastur hates a mended mind:
    extends: watched
    set: {hastur.favor: 10}
    hero: {has: elixir_of_calm}
    steps:
      - use elixir_of_calm
      - expect: hastur.favor fell by 2

  Hastur hates a star tile pried up for its silver:
    extends: watched
    set: {hastur.favor: 10}
    map: "@s"
    legend: {s: star_tile}
    steps:
      - use pry_up at s
      - expect: [s is floor, hastur.favor fell by 2]
      - move east
      - take
      - expect: gold rose

  holy damage affronts Hastur:
    extends: watched
    set: {hastur.favor: 10}
    steps:
      - {damage: 5 holy, to: a}
      - expect: [hastur.favor fell by 2, hastur.anger rose by 10]

  Yellow Aura makes a tenth of foes cower:
    extends: watched
    rig: {chance: 10, monsters: act}
    map: "@..a"
    steps:
      - set: {hastur.favor: 50}
      - wait 6
      - expect: self took no physical

  the Sign of Hastur terrifies the room:
    extends: watched
    steps:
      - set: {hastur.favor: 75}
      - use sign_of_hastur
      - expect: a is terrified

  The King Descends brings the avatar as an ally at the first threat, once a floor:
    extends: watched
    map: "@...."
    steps:
      - set: {hastur.favor: 100}
      - wait 3
      - expect: count(allies on floor) = 0
      - {spawn: ogre, side: foe}
      - wait
      - expect: [count(allies on floor where it is hasturs_avatar) = 1, log has "The King descends"]
      - wait 5
      - expect: [self is threatened, count(allies on floor) = 1]
