scenarios:
  Yog-Sothoth resents the theft of the relic and its smashing, and the relic wards its bearer:
    extends: watched
    legend: {"@": {items: [silver_key]}}
    steps:
      - set: {yog_sothoth.favor: 10}
      - take
      - expect: yog_sothoth.favor fell by 2
      - damage: 100 cold
      - expect: hp fell by 80
      - set: {mana: 0}
      - use silver_key
      - expect: [yog_sothoth.favor fell by 2, mana = max_mana, self has no silver_key]

  Yog-Sothoth intervenes with a blessing from 25 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {yog_sothoth.favor: 25}
      - wait
      - expect: [self is blessed, self is fortunate]

  Yog-Sothoth intervenes with an aura from 50 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {yog_sothoth.favor: 50}
      - wait
      - expect: self is aura_of_yog_sothoth

  Yog-Sothoth intervenes with a gift from 75 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {yog_sothoth.favor: 75}
      - wait
      - expect: count(items on floor where it is iridescent_sphere) = 1

  Yog-Sothoth intervenes with allies from 90 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {yog_sothoth.favor: 90}
      - wait
      - expect: count(allies on floor) > 0

  the wrath of Yog-Sothoth is a warning, a wave, a curse, a worse wave and a champion:
    extends: watched
    set: {str: 11}
    steps:
      - set: {yog_sothoth.anger: 40}
      - expect: [self is ill_omened, log has "made a note"]
      - set: {yog_sothoth.anger: 60}
      - expect: [count(foes on floor where it is phantom) = 2, count(foes on floor where it is wight) = 1]
      - set: {yog_sothoth.anger: 75}
      - expect: str = 1
      - slay: a
      - set: {yog_sothoth.anger: 90}
      - expect: [count(foes on floor where it is serpent_of_nkai) = 1, count(foes on floor where it is echo) = 1]
      - set: {yog_sothoth.anger: 100}
      - expect: count(foes on floor where it is champion_of_yog_sothoth) = 1

  slaying the champion of Yog-Sothoth adds 50 anger:
    extends: watched
    map: "@c"
    legend: {c: ogre with champion_of_yog_sothoth}
    steps:
      - slay: c
      - expect: yog_sothoth.anger rose by 50

  Yog-Sothoth loves a new room:
    extends: watched
    set: {yog_sothoth.favor: 10}
    map: "@+.."
    steps:
      - move east 3 times
      - expect: yog_sothoth.favor rose by 1

  Yog-Sothoth loves a kill by magic:
    extends: watched
    set: {yog_sothoth.favor: 10}
    steps:
      - {damage: 9000 magic, to: a}
      - expect: yog_sothoth.favor rose by 1

  Yog-Sothoth loves a wounded mind:
    extends: watched
    set: {yog_sothoth.favor: 10}
    steps:
      - {damage: 5 sanity, to: a}
      - expect: yog_sothoth.favor rose by 1

  Yog-Sothoth hates a burnt scroll:
    extends: watched
    set: {yog_sothoth.favor: 10}
    map: "@s"
    legend: {s: scroll of fireball}
    steps:
      - remove: items on floor
      - expect: yog_sothoth.favor fell by 2

  Yog-Sothoth hates a floor left unexplored:
    extends: watched
    map: "@>+..........."
    steps:
      - set: {yog_sothoth.favor: 10}
      - move east
      - go down
      - expect: log has "leaving a floor unexplored"

  fire damage affronts Yog-Sothoth:
    extends: watched
    set: {yog_sothoth.favor: 10}
    steps:
      - {damage: 5 fire, to: a}
      - expect: [yog_sothoth.favor fell by 2, yog_sothoth.anger rose by 10]

  Gate Sense identifies what is picked up:
    extends: watched
    legend: {"@": {items: [scroll of fireball]}}
    steps:
      - set: {yog_sothoth.favor: 25}
      - take
      - expect: [log has "Scroll of Fireball", log has "identifying"]

  Through the Gates maps this floor and the next:
    extends: watched
    map: "@>+...<"
    steps:
      - expect: minimap shows no stairs_up
      - set: {yog_sothoth.favor: 50}
      - expect: minimap shows stairs_up
      - move east
      - go down
      - expect: minimap shows stairs_down

  The Eternal Word slays anything but a boss:
    extends: watched
    map: "c..@.a"
    legend: {c: dagons_avatar}
    steps:
      - set: {yog_sothoth.favor: 75}
      - use the_eternal_word at c
      - expect: refused "lesser"
      - use the_eternal_word at a
      - expect: a is dead

  All-In-One doubles speed for 10 turns:
    extends: watched
    steps:
      - set: {yog_sothoth.favor: 100}
      - use all_in_one
      - expect: speed = 200
