# What monsters notice, and what they choose to do.
scenarios:
  acting: {abstract: true, rig: {monsters: act}}

  dim sight gains nothing from open ground at a distance:
    map: "a....@....b"
    legend: {a: mirkwood_spider, b: orc_warrior}
    steps: [expect: a.hearing < b.hearing]
  a Man does not see an unlit hero in the dark:
    hero: {has: torch}
    map: "@..a"
    dark: true
    legend: {a: easterling_soldier}
    steps: [expect: a.sight = 1, equip torch, expect: a.sight = 20]
  a Warg outruns you and keeps your trail, and a troll falls behind:
    map: "a......@......b"
    legend: {a: warg, b: hill_troll}
    extends: acting
    steps: [wait 3, expect: [distance to a <= 3, distance to b >= 5, a.tracking = 35]]
  a patrol comes through the door:
    extends: acting
    map: "@....+....a"
    legend: {a: half_orc}
    steps: [wait 30, expect: self took physical]
  scouts, crows, captains, Númenóreans and wanderers walk their rounds:
    extends: acting
    map: |
      @#a......+...
      ##b......#...
      ##c......#...
      ##d......#...
      ##e......#...
    legend: {a: orc_scout, b: crebain, c: orc_captain, d: black_numenorean, e: orc_warrior with wandering}
    set: {stealth: 40}
    steps: [wait 12, expect: [a is not at a, b is not at b, c is not at c, d is not at d, e is not at e]]

  a Mirkwood Spider bites and gives ground:
    {extends: acting, map: "@a...", legend: {a: mirkwood_spider}, steps: [wait 2, expect: [self is poisoned, distance to a = 2]]}
  a wounded Orc Slave runs to wake the others:
    extends: acting
    map: "@a........b"
    legend: {a: orc_slave, b: {monster: orc_warrior, asleep: true}}
    set: {stealth: 30}
    steps: [{damage: 1 sorcery, to: a}, wait 9, expect: [log has "shrieks", b is not unaware]]
  with nobody to wake it only runs:
    {extends: acting, map: "@a......", legend: {a: orc_slave}, steps: [{damage: 1 sorcery, to: a}, wait 3, expect: distance to a = 4]}
  an Orc Scout's horn takes two turns, and says why Alertness rose:
    extends: acting
    map: "@..a...b"
    legend: {a: orc_scout, b: {monster: orc_warrior, asleep: true}}
    set: {stealth: 30}
    steps: [wait 2, expect: [b is asleep, alarm = 0], wait, expect: [b is not unaware, alarm = 3, log has "horn is answered"]]
  rats and orcs come from every side:
    extends: acting
    map: |
      .........
      def.@.abc
      .........
    legend: {a: giant_rat, b: giant_rat, c: giant_rat, d: orc_warrior, e: orc_warrior, f: orc_warrior}
    steps: [wait 8, expect: count(foes within 1) = 6]
  a Bat is erratic and hard to hit, but not confused:
    extends: acting
    map: "@a......"
    legend: {a: bat}
    rig: {chance: 50}
    steps: [wait 4, expect: [self took nothing, log lacks "confusion", a.evasion = 9]]
  a Black Squirrel carries food to where it was found:
    extends: acting
    hero: {has: bread}
    map: "@...a"
    legend: {a: black_squirrel}
    steps: [wait 8, expect: [self has no bread, a has no bread, count(items on floor where it is bread) = 1]]
  a Crebain that watches you and gets away raises Alertness by 5:
    extends: acting
    map: "@..a......"
    legend: {a: crebain}
    steps: [wait 3, expect: a is not fleeing, wait 12, expect: [alarm = 5, a is dead, log has "reached its masters"]]
  a Giant Bat darts away after a blow:
    {extends: acting, map: "@a....", legend: {a: giant_bat}, rig: {chance: 50}, steps: [wait 2, expect: [self took physical, distance to a > 1]]}
  an Orc Archer backs off while it has arrows:
    {extends: acting, map: "@a......", legend: {a: orc_archer}, steps: [wait 6, expect: [distance to a = 4, log has "shoots you"]]}
  adders and cave spiders lie still:
    extends: acting
    map: "a...@...b"
    legend: {a: swamp_adder, b: cave_spider}
    steps: [wait 6, expect: [a is at a, b is at b]]
  a pack waits outside a passage until you are weak:
    extends: acting
    map: |
      ####....
      @.....ab
      ####....
    legend: {a: warg_pup, b: warg_pup}
    steps: [wait 10, expect: self took nothing, set: {hp: 400}, wait 6, expect: self took physical]
  in the open it surrounds you:
    extends: acting
    map: |
      ........
      ...@.abc
      ........
    legend: {a: warg, b: warg, c: warg}
    steps: [wait 7, expect: count(foes within 1) = 3]
  followers keep up with their leader:
    extends: acting
    map: |
      @#........a
      ##........b
      ##l.......c
      ##........d
      ##........e
    legend:
      l: {monster: egg_sac, asleep: true}
      a: {monster: orc_warrior, bond: l}
      b: {monster: orc_archer, bond: l}
      c: {monster: warg, bond: l}
      d: {monster: easterling_soldier, bond: l}
      e: {monster: skeleton_warrior, bond: l}
    steps: [wait 14, expect: count(foes near 6) = 6]
  orcs and wolves scatter when their leader dies:
    extends: acting
    map: |
      l@a.......
      .#########
      b.........
    legend: {l: orc_captain, a: {monster: orc_warrior, bond: l}, b: {monster: warg, bond: l}}
    steps: [b: move north, slay: l, wait 3, expect: [distance to a > 2, distance to b > 1]]
  an Orc Captain hangs back, and drives the routed on:
    extends: acting
    map: |
      a.....
      @l....
      b....c
    legend: {l: orc_captain, a: orc_warrior, b: orc_warrior, c: {monster: orc_warrior, asleep: true}}
    steps: [l: use drive_on, expect: c is not unaware, wait 3, expect: distance to l = 3]

  the dead keep to their graves until they are struck:
    extends: acting
    map: "@.........a"
    legend: {a: skeleton}
    steps: [wait 10, expect: distance to a = 5, {damage: 1 sorcery, to: a}, wait 5, expect: distance to a = 1]
  a Hill Troll and a Shadow keep out of the light:
    extends: acting
    map: "a,..@..,b"
    legend: {a: {monster: hill_troll, dark: true}, b: {monster: shadow, dark: true}, ",": {dark: true}}
    steps: [wait 10, expect: [distance to a = 3, distance to b = 3]]
  a hurt Ghoul runs to gnaw bones:
    extends: acting
    map: "@a...b"
    legend: {a: ghoul, b: bone_pile}
    set: {a.hp: 3}
    steps: [wait 4, expect: [a.hp rose by 10, b is not bone_pile]]
  Easterlings close ranks, and the second thrusts past the first:
    extends: acting
    map: "@...a...b"
    legend: {a: easterling_soldier, b: easterling_soldier}
    steps: [wait, expect: distance to a = 5, wait 8, expect: [second_rank was used, log has "levels a spear"]]
  soldiers stand back from their champion's duel:
    extends: acting
    map: "l@a...."
    legend: {l: easterling_champion, a: {monster: easterling_soldier, bond: l}}
    steps: [wait 4, expect: distance to a = 3]
  a Half-troll draws off to heal:
    extends: acting
    map: "@a........"
    legend: {a: half_troll}
    set: {a.hp: 3}
    steps: [apply: pursued, {adjust: {nerve: 200}, to: a}, wait 5, expect: [distance to a > 4, a.hp rose]]
  a Corpse-candle keeps just out of reach:
    {extends: acting, map: "@a.....", legend: {a: corpse_candle}, steps: [wait 4, expect: distance to a = 3]}
  a Phantom drifts:
    {extends: acting, map: "@a.....", legend: {a: phantom}, rig: {chance: 30}, steps: [wait 4, expect: self took nothing]}
  Khamûl keeps near his throne until he is hurt:
    extends: acting
    map: "@............a"
    legend: {a: khamul}
    steps: [wait 12, expect: distance to a = 7, set: {a.hp: 10}, wait 4, expect: [log has "draws his knife", distance to a < 5]]
