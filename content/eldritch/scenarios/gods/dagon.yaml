scenarios:
  Dagon resents the theft of the relic and its smashing, and the relic wards its bearer:
    extends: watched
    legend: {"@": {items: [sea_gold_tiara]}}
    steps:
      - set: {dagon.favor: 10}
      - take
      - expect: dagon.favor fell by 2
      - damage: 100 poison
      - expect: hp fell by 80
      - set: {mana: 0}
      - use sea_gold_tiara
      - expect: [dagon.favor fell by 2, mana = max_mana, self has no sea_gold_tiara]

  Dagon intervenes with a blessing from 25 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {dagon.favor: 25}
      - wait
      - expect: [self is blessed, self is fortunate]

  Dagon intervenes with an aura from 50 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {dagon.favor: 50}
      - wait
      - expect: self is aura_of_dagon

  Dagon intervenes with a gift from 75 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {dagon.favor: 75}
      - wait
      - expect: count(items on floor where it is leviathan_scale) = 1

  Dagon intervenes with allies from 90 favor:
    extends: watched
    rig: {chance: always}
    steps:
      - set: {dagon.favor: 90}
      - wait
      - expect: count(allies on floor) > 0

  the wrath of Dagon is a warning, a wave, a curse, a worse wave and a champion:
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
      - set: {dagon.anger: 40}
      - expect: [self is ill_omened, log has "low tide"]
      - set: {dagon.anger: 60}
      - expect: count(foes on floor where it is deep_one) >= 3
      - set: {dagon.anger: 75}
      - expect: str = 1
      - set: {dagon.anger: 90}
      - expect: count(foes on floor where it is dagons_avatar) = 1
      - set: {dagon.anger: 100}
      - expect: count(foes on floor where it is champion_of_dagon) = 1

  slaying the champion of Dagon adds 50 anger:
    extends: watched
    map: "@c"
    legend: {c: ogre with champion_of_dagon}
    steps:
      - slay: c
      - expect: dagon.anger rose by 50

  Dagon loves wading and depth:
    extends: watched
    set: {dagon.favor: 10}
    map: "@~>"
    steps:
      - move east
      - expect: dagon.favor rose by 1
      - move east
      - go down
      - expect: dagon.favor rose by 1

  Dagon loves the end of a creature of fire:
    extends: watched
    set: {dagon.favor: 10}
    map: "@..f"
    legend: {f: fire_vampire}
    steps:
      - slay: f
      - expect: dagon.favor rose by 1

  Dagon loves a kill by cold:
    extends: watched
    set: {dagon.favor: 10}
    steps:
      - {damage: 9000 cold, to: a}
      - expect: dagon.favor rose by 1

  Dagon hates fire magic, and is affronted when it burns:
    extends: watched
    set: {dagon.favor: 10, max_mana: 50}
    hero: {knows: fireball}
    map: "@.....a"
    steps:
      - cast fireball at a
      - expect: [dagon.favor fell by 4, dagon.anger rose by 10]

  Dagon hates the end of water:
    extends: watched
    set: {dagon.favor: 10}
    map: "@w"
    legend: {w: shallow_water}
    steps:
      - {paint: floor, to: w}
      - expect: dagon.favor fell by 2

  Gills make deep water harmless:
    extends: watched
    map: "@w"
    legend: {w: deep_water}
    steps:
      - set: {dagon.favor: 25}
      - move east
      - wait 5
      - expect: self took nothing

  Tide Caller spreads water by a tile every 10 turns:
    extends: watched
    map: "@.....~"
    steps:
      - set: {dagon.favor: 50}
      - wait 20
      - expect: count(tiles on floor where it is water) = 3

  Crushing Depth floods the room, deals 20 and pushes 3:
    extends: watched
    map: "@.a....x"
    steps:
      - set: {dagon.favor: 75}
      - use crushing_depth
      - expect: [a took 20 water, distance to a = 5, x is water]

  Abyssal Form lends 100 health for 30 turns, once a run:
    extends: watched
    steps:
      - set: {dagon.favor: 100}
      - use abyssal_form
      - expect: [max_hp rose by 100, hp rose by 100]
      - wait 30
      - expect: max_hp fell by 100
      - use abyssal_form
      - expect: refused
