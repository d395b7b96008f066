scenarios:
  beside: {abstract: true, map: "@a"}
  across: {abstract: true, map: "@...a", rig: {checks: pass}}

  a Mirkwood Spider poisons:
    {extends: beside, legend: {a: mirkwood_spider}, steps: [a: hit, expect: [venom = 3, self is poisoned]]}
  a Giant Rat's bite may cost 1 Constitution for 200 turns:
    extends: beside
    legend: {a: giant_rat}
    rig: {chance: 10}
    steps: [a: hit, expect: con fell by 1, wait 200, expect: con rose by 1]
  an Orc Archer shoots:
    extends: across
    legend: {a: orc_archer}
    rig: {monsters: act}
    steps: [wait, expect: log has "shoots you"]
  wolves attack better together:
    map: "@abc"
    legend: {a: warg_pup, b: warg, c: warg}
    steps: [expect: [a.accuracy = 6, b.accuracy = 10]]
  a Swamp Adder is hidden until adjacent:
    map: "@.a"
    legend: {a: swamp_adder}
    steps: [expect: view shows no swamp_adder, move east, expect: view shows swamp_adder]
  an Orc Captain gives orcs 2 attack:
    map: "@a.b"
    legend: {a: orc_warrior, b: orc_captain}
    steps: [expect: a.accuracy = 7, slay: b, expect: [a.accuracy = 5, b is dead, view shows bone_pile]]
  a Skeleton takes half as much again from a blunt weapon:
    {extends: beside, hero: {wears: quarterstaff}, legend: {a: skeleton}, steps: [hit a, expect: a.hp fell by 11]}
  a Zombie is slow, tough and never loses you:
    map: "@.+....a"
    legend: {a: {monster: zombie, asleep: true}}
    rig: {monsters: act}
    steps: [wait 20, expect: [distance to a = 1, a.speed = 50, a.max_hp = 34]]
  a Cave Spider drops on whoever comes near:
    map: "@.a"
    legend: {a: {monster: cave_spider, asleep: true}}
    steps: [expect: view shows no cave_spider, move east, expect: self took 8, move west, expect: view shows cave_spider]
  a Cave Spider that attacks is seen from then on:
    {extends: beside, legend: {a: cave_spider}, steps: [a: hit, expect: a is not invisible]}
  a Mirk-Troll ignores light and poisons:
    extends: beside
    hero: {wears: dwarf_lantern}
    legend: {a: mirk_troll}
    steps: [a: hit, expect: [a.accuracy = 4, venom = 4]]
  a Skeleton Warrior is harder to hit from the front:
    {extends: beside, legend: {a: skeleton_warrior}, steps: [a: hit, expect: a.defense rose by 4]}
  a Ghoul paralyses those whose Will fails:
    extends: beside
    legend: {a: ghoul}
    steps: [a: hit, expect: self is not paralysed, rig: {checks: pass}, a: hit, expect: self is paralysed]
  Easterlings hold formation:
    map: "@ab"
    legend: {a: easterling_soldier, b: easterling_warrior}
    steps: [expect: [a.defense = 7, b.defense = 12]]
  a Wight takes maximum health until you rest:
    extends: beside
    legend: {a: wight}
    steps: [a: hit, expect: max_hp fell by 4, slay: a, wait 4, expect: [max_hp rose by 4, self is not withered]]
  a Half-troll regenerates:
    {extends: beside, legend: {a: half_troll}, set: {a.hp: 5}, steps: [wait 3, expect: a.hp rose by 3]}
  an Easterling Champion hits harder alone:
    map: "b@a"
    legend: {a: easterling_champion, b: giant_rat}
    steps: [a: hit, expect: self took 8, slay: b, a: hit, expect: self took 12]
  a Corpse-candle lures:
    {extends: across, legend: {a: corpse_candle}, steps: [a: use beckon, expect: distance to a = 3]}
  the Master Torturer's wounds bleed and take Dexterity for a time:
    extends: beside
    legend: {a: master_torturer}
    steps:
      - a: hit 2 times
      - expect: [dex fell by 2, gash = 4]
      - wait 100
      - expect: [dex rose by 2, self took 4 blood_loss, self is not drained, self is not bleeding]

  a Ghast's stench costs 2 attack:
    {extends: beside, legend: {a: ghast}, steps: [expect: accuracy = melee - 2]}
  a Vampire Thrall is fast while you are wounded:
    {extends: beside, legend: {a: vampire_thrall}, steps: [expect: a.speed = 100, set: {hp: 700}, expect: a.speed = 150]}
  a Werewolf looks human until you are close:
    extends: across
    legend: {a: lost_traveler}
    steps: [move east, expect: view shows no werewolf, move east, expect: [a is werewolf, a.speed = 150]]
  a Vampire heals by what it takes:
    {extends: beside, legend: {a: vampire}, set: {a.hp: 1}, steps: [a: hit, expect: a.hp rose by 9]}
  half of all blows pass through a Phantom:
    extends: beside
    hero: {wears: longsword}
    legend: {a: phantom}
    rig: {chance: 50}
    steps: [hit a, expect: a took nothing, rig: {chance: 51}, hit a, expect: a took 9]
  a Shadow takes Strength:
    {extends: beside, legend: {a: shadow}, steps: [a: hit, expect: str fell by 1]}
  only an uncommon weapon harms a Nazgûl:
    extends: beside
    hero: {wears: greatsword, has: [greatsword with keen]}
    legend: {a: lesser_nazgul}
    steps: [hit a, expect: [a.hp is unchanged, log has "Plain steel cannot"], equip keen, hit a, expect: [a.hp fell, log lacks "Plain steel"]]
  the Black Breath puts you to flight:
    map: "...@a"
    legend: {a: lesser_nazgul}
    rig: {checks: pass}
    steps: [wait 5, hit a, expect: [log has "only flee", distance to a = 2]]
  Clarity and Miruvor can be taken under the Black Breath, and end it:
    hero: {has: [potion_of_clarity, miruvor]}
    map: "...@a"
    legend: {a: lesser_nazgul}
    steps:
      - {apply: terrified for 9, to: player, by: a}
      - use potion_of_clarity
      - expect: [self is not terrified, self is clear_headed, distance to a = 1]
      - {apply: terrified for 9, to: player, by: a}
      - use miruvor
      - expect: [self is not terrified, self has no miruvor, distance to a = 1]
  a Morgul-wound takes 2 from every attribute, and sight:
    extends: beside
    legend: {a: lesser_nazgul}
    rig: {chance: 25}
    steps: [a: hit, expect: [str fell by 2, con fell by 2], rig: {chance: never}, slay: a, wait 400, expect: sight fell by 2]

  a Vampire Lord turns to mist:
    extends: across
    legend: {a: vampire_lord}
    set: {a.hp: 5}
    steps: [a: use mist_form, {damage: 50, to: a}, expect: [a.hp = 5, a is not at a]]
  it takes Will to approach a Wraith:
    map: "@.a"
    legend: {a: wraith}
    rig: {checks: pass}
    steps: [move east, expect: distance to a = 2, rig: {checks: fail}, move east, expect: distance to a = 1]
  the Úlairi passes through walls:
    map: "@#a"
    legend: {a: ulairi}
    steps: [a: move west, expect: distance to a = 1]
  Sauron cannot be killed, and keeps his throne until the pursuit:
    extends: across
    legend: {a: sauron}
    steps: [{damage: 999 sorcery, to: a}, expect: [a.hp = 1, a is rooted, a is hunting, a.speed = 80], apply: pursued, expect: a is not rooted]
  Sauron's will and sorcery:
    extends: across
    hero: {wears: galadriels_phial}
    legend: {a: sauron}
    steps:
      - apply: pursued
      - wait 8
      - expect: log has "You are slowed"
