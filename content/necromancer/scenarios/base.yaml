scenarios:
  a Gondorian who buys 2, 3, 2 and 1 has 41 health and 24 voice:
    hero: {class: gondor, fresh: true}
    steps:
      - expect: [str = 3, dex = 3, con = 4, gra = 1, max_hp = 41, hp = 41, voice = 24, xp = 5000, food = 4999]
      - expect: [self wears longsword, self wears torch, self has bread, melee = 4, evasion = 4]
  health and voice refill in 150 turns:
    hero: {fresh: true}
    set: {hp: 1, voice: 0}
    rig: {refill: true}
    steps: [wait 140, expect: [hp < 41, voice < 24], wait 10, expect: [hp = 41, voice = 24]]
  an elf starts with a bow and is proficient with it:
    hero: {class: greenwood, fresh: true}
    steps:
      - expect: [self wears shortbow, self wears dagger, self has arrow, stealth = dex + 1]
  a dwarf is poor at archery and pays more for its talents:
    hero: {class: erebor}
    steps:
      - expect: [archery = dex - 1, smithing = gra + 1]
      - train archery 2 times
      - expect: xp fell by 300
      - learn rout
      - expect: xp fell by 1000
  five points cost 1,500, and so do two talents:
    hero: {class: rohan}
    steps:
      - train melee 5 times
      - expect: [xp fell by 1500, natural melee = 5]
      - learn power
      - learn finesse
      - expect: [xp fell by 1500, turn = 0]
  two talents cost 500 with an affinity, and still need their level:
    hero: {class: gondor}
    steps:
      - learn power
      - expect: refused "1 point"
      - train melee 2 times
      - expect: xp fell by 300
      - learn power
      - learn finesse
      - expect: xp fell by 500
  seeing and killing three monsters of level 4 gives 146:
    map: "@+abc"
    legend: {a: broodmother, b: broodmother, c: broodmother}
    steps:
      - move east
      - {slay: a}
      - {slay: b}
      - {slay: c}
      - expect: xp rose by 146
  reaching a floor for the first time gives 50 times its number:
    map: "@>"
    depth: 2
    steps: [move east, go down, expect: [depth = 3, xp rose by 150]]
  two Healing potions drunk while hurt give 100 in all:
    map: "@p"
    legend: {p: 2 potion_of_healing}
    set: {hp: 100}
    steps:
      - move east
      - take
      - use potion 2 times
      - expect: [xp rose by 100, hp rose by 50, log has "It is a Potion of Healing"]
  a potion that shows nothing stays unknown:
    map: "@p"
    legend: {p: 2 antidote}
    steps: [move east, take, use potion, expect: [xp is unchanged, log lacks "Antidote"]]

  Strength adds sides, up to the weapon's pounds:
    hero: {wears: longsword, has: dagger}
    set: {str: 2}
    steps:
      - expect: [self.dice = 2, self.sides = 7]
      - set: {str: 5}
      - expect: self.sides = 8
      - set: {str: -5}
      - expect: self.sides = 2
      - equip dagger
      - expect: self.sides = 5
  an axe gains two sides without a shield, and a greatsword takes both hands:
    hero: {wears: battle_axe, has: [shield, greatsword]}
    set: {str: 0}
    steps:
      - expect: self.sides = 6
      - equip shield
      - expect: self.sides = 4
      - equip greatsword
      - expect: self wears no shield
  a sleeper has -5 Evasion and the unwary half:
    map: "@.a"
    legend: {a: {monster: orc_captain, asleep: true}}
    steps:
      - expect: a.defense = -5
      - {rouse: 5, to: a}
      - expect: [a is unaware, a.defense = 2]
      - {rouse: 20, to: a}
      - expect: a.defense = 5
  monsters gain for surrounding you, and half as much against Crowd Fighting:
    map: |
      b..
      a@c
    legend: {a: orc_warrior, b: orc_warrior, c: orc_warrior}
    steps:
      - expect: a.accuracy = 8
      - train evasion 5 times
      - learn crowd_fighting
      - expect: a.accuracy = 6
  a shot, hit or miss, lets a foe beside you strike:
    hero: {wears: shortbow, has: [10 arrow]}
    map: "a@...b"
    legend: {a: orc_warrior, b: orc_warrior}
    set: {b.max_hp: 500}
    steps:
      - shoot b
      - expect: self took 4
      - rig: {attacks: miss}
      - shoot b
      - expect: log has "The Orc Warrior misses you"
  a shortbow with Strength 2 is 1d8, and shoots 12 tiles:
    hero: {wears: shortbow, has: [10 arrow]}
    map: "@...........ab"
    legend: {a: orc_warrior, b: orc_warrior}
    set: {str: 2}
    steps: [shoot b, expect: refused "out of range", shoot a, expect: [self.sides = 8, a took 4]]
  in six turns the four speeds act 3, 6, 9 and 12 times:
    steps:
      - set: {speed: 50}
      - wait
      - expect: turn = 1
      - wait 3
      - expect: turn rose by 6
      - set: {speed: 100}
      - wait 6
      - expect: turn rose by 6
      - set: {speed: 150}
      - wait 9
      - expect: turn rose by 6
      - set: {speed: 200}
      - wait 12
      - expect: turn rose by 6
  too heavy a load slows you a step:
    hero: {has: [3 mail]}
    set: {str: 0}
    steps:
      - expect: [capacity = 100, speed = 100]
      - give: mail
      - expect: speed = 50
      - wait 3
      - expect: turn rose by 5..6
  beside a lantern in a lit room a light-hater loses 1:
    hero: {wears: lantern}
    map: "@t"
    legend: {t: hill_troll}
    steps:
      - expect: [t.brightness = 3, t.accuracy = 3, t.defense = 1]
  a torch shows one tile, and burns for 2,000 turns:
    hero: {wears: torch}
    map: "@ab"
    legend: {a: floor, b: floor}
    dark: true
    steps: [expect: [a is visible, b is not visible], wait 1999, expect: light = 1, wait, expect: [light = 0, self has no torch]]

  what lies in a dark doorway is found only by trying the door:
    map: "@d"
    legend: {d: {terrain: open_door, items: dagger}}
    dark: true
    steps: [expect: d is not visible, close d, expect: [d is open_door, log has "in the dark"]]

  a hero who cannot strike finds a foe in the dark only by walking into it:
    map: "@a"
    legend: {a: cave_spider}
    dark: true
    steps: [apply: afraid for 5, move east, expect: [a took nothing, log has "in the dark"]]

  armor is loud, and sneaking and waiting are quiet:
    hero: {wears: mail}
    steps:
      - expect: stealth = dex - 2
      - sneak
      - expect: [stealth = dex + 3, speed = 50]
      - wait
      - expect: stealth = dex + 5
      - sneak
      - expect: speed = 100
  being attacked ends sneaking, hit or miss:
    map: "@a"
    legend: {a: orc_warrior}
    steps:
      - sneak
      - a: hit
      - expect: self is not sneaking
      - sneak
      - rig: {attacks: miss}
      - a: hit
      - expect: self is not sneaking
      - sneak
      - {damage: 3 sorcery, to: player, by: a}
      - expect: self is not sneaking
  a noisy hero wakes a sleeper by degrees:
    map: "@.a"
    legend: {a: {monster: orc_warrior, asleep: true}}
    set: {stealth: -12}
    steps:
      - wait
      - expect: [a is unaware, a is not asleep, log has "wakes up"]
      - wait 2
      - expect: [a is not unaware, log has "notices you"]
  a closed door muffles sound:
    map: "@.+.a"
    legend: {a: {monster: orc_warrior, asleep: true}}
    steps: [wait, expect: a.earshot = 9]
  a monster loses track of a quiet hero out of sight, and sooner with Vanish:
    map: "@.+.a"
    legend: {a: orc_warrior}
    set: {stealth: 3}
    steps:
      - wait
      - expect: [a is not unaware, a.tracking = 25]
      - train stealth 8 times
      - learn vanish
      - wait
      - expect: [a is unaware, a.tracking = 15]
  Disguise halves what watchers gain from open ground:
    map: |
      ...
      .@.
      ...
      ..a
    legend: {a: orc_warrior}
    steps: [expect: a.hearing = 9, train stealth 3 times, learn disguise, expect: a.hearing = 5]

  morale is 30 at half health with a friend, and -20 when the friend dies:
    map: "@..ab"
    legend: {a: orc_warrior, b: orc_warrior}
    depth: 3
    set: {a.max_hp: 20, a.hp: 10}
    steps:
      - expect: a.morale = 30
      - {slay: b}
      - expect: a.morale = -20
      - a: wait
      - expect: [a is routed, a is fleeing, a.nerve = -96]
      - a: wait 30
      - expect: [a is not routed, log has "no longer losing heart"]
  the fearless never flee:
    map: "@..a"
    legend: {a: easterling_soldier}
    depth: 10
    set: {a.hp: 1}
    steps: [a: wait, expect: [a.morale <= 0, a is not routed]]

  two resistances leave 6 of 20 fire, and body armor does not count:
    hero: {wears: [mail with fireproof, helm with fireproof]}
    steps: [damage: 20 fire, expect: hp fell by 6]
  poison of 12 deals 3, 2, 2, 1, 1, 1, 1 and 1, and stops healing:
    hero: {has: potion_of_poison}
    rig: {refill: true}
    steps:
      - use potion_of_poison
      - expect: hp fell by 3
      - wait
      - expect: hp fell by 2
      - wait
      - expect: hp fell by 2
      - wait 4
      - expect: [hp fell by 4, venom = 1]
      - wait
      - expect: [hp fell by 1, self is not poisoned]
  fear forbids attacking:
    map: "@a"
    legend: {a: orc_warrior}
    steps: [apply: afraid for 5, hit a, expect: refused "cannot attack"]

  hunger comes after 3,000 turns, then weakness, then starving:
    hero: {has: [bread, lembas]}
    steps:
      - wait 2999
      - expect: log lacks "hungry"
      - wait
      - expect: log has "hungry"
      - set: {food: 1}
      - expect: str = 2
      - wait 3
      - expect: self took hunger
      - use bread
      - expect: food = 1499
      - use lembas
      - expect: food rose by 2999
  the minimum depth becomes 2 on turn 1,181:
    steps: [wait 1180, expect: min_depth = 1, wait, expect: min_depth = 2]
  staying at the minimum depth, it becomes 20 on turn 27,382:
    set: {max_hp: 10000}
    steps:
      - wait 1181
      - travel: 1
      - adjust: {food: 1181}
      - wait 1198
      - travel: 1
      - adjust: {food: 1198}
      - wait 1220
      - travel: 1
      - adjust: {food: 1220}
      - wait 1242
      - travel: 1
      - adjust: {food: 1242}
      - wait 1265
      - travel: 1
      - adjust: {food: 1265}
      - wait 1289
      - travel: 1
      - adjust: {food: 1289}
      - wait 1316
      - travel: 1
      - adjust: {food: 1316}
      - wait 1342
      - travel: 1
      - adjust: {food: 1342}
      - wait 1373
      - travel: 1
      - adjust: {food: 1373}
      - wait 1403
      - travel: 1
      - adjust: {food: 1403}
      - wait 1438
      - travel: 1
      - adjust: {food: 1438}
      - wait 1475
      - travel: 1
      - adjust: {food: 1475}
      - wait 1513
      - travel: 1
      - adjust: {food: 1513}
      - wait 1555
      - travel: 1
      - adjust: {food: 1555}
      - wait 1601
      - travel: 1
      - adjust: {food: 1601}
      - wait 1652
      - travel: 1
      - adjust: {food: 1652}
      - wait 1709
      - travel: 1
      - adjust: {food: 1709}
      - wait 1770
      - travel: 1
      - adjust: {food: 1770}
      - wait 1839
      - expect: min_depth = 19
      - wait
      - expect: [min_depth = 20, turn = 27382]
  stairs do not lead above the minimum depth:
    map: "@<.>"
    depth: 2
    set: {dawdling: 450000}
    steps:
      - move east
      - go up
      - expect: refused "will not let you up"
      - move east 2 times
      - go down
      - expect: depth = 5
  a monster wanders in unwary, out of sight:
    map: "@.+............"
    rig: {dice: low}
    steps: [wait, expect: count(foes on floor where it is unaware) = 1]
