scenarios:

  the great old one sleeps until it is harmed, and its death averts the doom:
    extends: in melee
    legend: {m: {monster: great_old_one, asleep: true}}
    rig: {monsters: act}
    steps:
      - noise: 20
      - wait 10
      - expect: [m is asleep, self is not doomed]
      - hit m
      - wait
      - expect: [self is doomed, log has "opens an eye"]
      - slay: m
      - slay: m
      - expect: [self is not doomed, log has "The world will go on"]

  cthulhu rises once from his dream, and his second death wins the game:
    extends: in melee
    legend: {m: cthulhu}
    steps:
      - set: {m.hp: 1}
      - hit m
      - expect: [m.hp > 1, log has "rises", run goes on]
      - set: {m.hp: 1}
      - hit m
      - expect: [run ended in victory, xp rose by 10000]

  a boss has no mind to lose:
    extends: in melee
    legend: {m: hasturs_avatar}
    steps:
      - {damage: 1000 sanity, to: m}
      - expect: [m took nothing, m is not mad]

  an avatar that is summoned drops nothing:
    extends: ambushed
    steps:
      - {spawn: dagons_avatar, side: foe}
      - slay: foes on floor
      - expect: count(items on floor) = 0

  # Each boss is on its floor, in the room built for it, with what it guards.
  boss floor:
    abstract: true
    extends: ambushed
    map: "@"
    legend: {"@": stairs_down}
    rig: {chance: never}
    steps:
      - go down
      - name: {b: 1 nearest foe on floor where it is boss}
      - expect: [b is indoors, count(foes on floor where it is boss) = 1]

  dagon's avatar waits by the water:
    extends: boss floor
    depth: 19
    steps:
      - expect: [b is dagons_avatar, b has dagons_trident, b has artifact, count(tiles in room around b where it is water) > 0]

  hastur's avatar waits before an audience:
    extends: boss floor
    depth: 20
    steps:
      - expect: [b is hasturs_avatar, b has yellow_sceptre, b has artifact, count(foes in room around b where it is playgoer) = 4]

  nyarlathotep's avatar waits among traps:
    extends: boss floor
    depth: 21
    steps:
      - expect: [b is nyarlathoteps_avatar, b has faceless_rifle, b has artifact, count(tiles in room around b where it is trap) > 0]

  the great old one waits asleep:
    extends: boss floor
    depth: 23
    steps:
      - expect: [b is great_old_one, b is asleep, b has heart_of_cthulhu, b has artifact]

  cthulhu waits on the last floor:
    extends: boss floor
    depth: 24
    steps:
      - expect: [b is cthulhu, count(tiles on floor where it is stairs_down) = 0]
