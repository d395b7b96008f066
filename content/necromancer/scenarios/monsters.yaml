scenarios:
  beside: {abstract: true, map: "@a"}
  across: {abstract: true, map: "@...a", rig: {checks: pass}}

  a Mirkwood Spider poisons:
    {extends: beside, legend: {a: mirkwood_spider}, steps: [a: hit, expect: [venom = 3, self is poisoned]]}
  an Orc Slave runs when wounded, and wakes others:
    map: "@a.b"
    legend: {a: orc_slave, b: {monster: orc_warrior, asleep: true}}
    steps: [hit a, {damage: 5, to: a}, expect: [a is afraid, b.wariness rose]]
  an Orc Scout wakes sleepers:
    map: "@a..b"
    legend: {a: orc_scout, b: {monster: orc_warrior, asleep: true}}
    steps: [a: wait, expect: b is not unaware]
  a Giant Rat's bite may cost 1 Constitution for 200 turns:
    extends: beside
    legend: {a: giant_rat}
    rig: {chance: 10}
    steps: [a: hit, expect: con fell by 1, wait 200, expect: con rose by 1]
  a Bat is erratic and hard to hit:
    {extends: beside, legend: {a: bat}, rig: {chance: 40}, steps: [a: hit, expect: [log has "in confusion", a.evasion = 9]]}
  a Black Squirrel steals food and runs:
    extends: beside
    hero: {has: bread}
    legend: {a: black_squirrel}
    steps: [a: hit, expect: [a has bread, self has no bread, a is fleeing]]
  a Crebain that gets away raises Alertness by 5:
    extends: beside
    legend: {a: crebain}
    steps: [a: wait, wait 10, expect: [alarm = 5, a is dead]]
  an Orc Archer shoots:
    extends: across
    legend: {a: orc_archer}
    rig: {monsters: act}
    steps: [wait, expect: log has "shoots you"]
  wolves attack better together:
    map: "@abc"
    legend: {a: warg_pup, b: warg, c: warg}
    steps: [expect: [a.accuracy = 6, b.accuracy = 10]]
  a Large Spider slows from afar:
    {extends: across, legend: {a: large_spider}, rig: {checks: fail}, steps: [a: use web_shot, expect: speed = 50]}
  a Giant Bat wakes its neighbours:
    map: "@a.b"
    legend: {a: giant_bat, b: {monster: orc_warrior, asleep: true}}
    steps: [a: use screech, expect: b is not asleep]
  a Swamp Adder is hidden until adjacent:
    map: "@.a"
    legend: {a: swamp_adder}
    steps: [expect: view shows no swamp_adder, move east, expect: view shows swamp_adder]
  an Orc Captain gives orcs 2 attack:
    map: "@a.b"
    legend: {a: orc_warrior, b: orc_captain}
    steps: [expect: a.accuracy = 7, slay: b, expect: [a.accuracy = 5, b is dead, view shows bone_pile]]
  a Great Spider lays a web, which halves your attack:
    {extends: across, legend: {a: great_spider}, steps: [a: use spin_web, expect: [self is on web, accuracy = 2]]}
  a Half-orc drinks its potion and opens locks:
    map: "@.da"
    legend: {a: half_orc, d: locked_door}
    set: {a.max_hp: 60, a.hp: 10}
    steps: [a: use swig, a: move west, expect: [a.hp = 35, a has no potion_of_healing, d is not locked_door]]
  the Warchief calls guards:
    {extends: across, legend: {a: orc_warchief}, steps: [a: use rally, expect: count(foes on floor) = 3]}
  the Broodmother hatches spiders, and weakens with each egg sac:
    map: "@..a.e"
    legend: {a: broodmother, e: egg_sac}
    steps:
      - a: use hatch
      - expect: [view shows mirkwood_spider, a is rooted]
      - slay: e
      - expect: a.melee fell by 1
      - a: use hatch
      - expect: refused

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
  a Dark Acolyte heals the undead:
    map: "@.ab"
    legend: {a: dark_acolyte, b: zombie}
    set: {b.hp: 1}
    steps: [a: use dark_prayer, expect: b.hp rose by 7]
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
  a Dark Sorcerer casts darkness, fear and a hex:
    extends: across
    legend: {a: dark_sorcerer}
    steps: [a: use instil_fear, a: use hex, a: use gather_dark, expect: [self is afraid, evasion fell by 1, self is dark]]
  a Corpse-candle lures:
    {extends: across, legend: {a: corpse_candle}, steps: [a: use beckon, expect: distance to a = 3]}
  the Troll Chieftain throws boulders, and a boulder is cover:
    map: "b..o@...a"
    legend: {a: troll_chieftain, b: troll_chieftain, o: boulder}
    steps:
      - b: use hurl_boulder
      - expect: self took nothing
      - a: use hurl_boulder
      - expect: [self took 14, self is stunned]
      - set: {a.hp: 10}
      - expect: a.attack_time = 65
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
  a Barrow-wight drains a stat:
    {extends: across, legend: {a: barrow_wight}, steps: [a: use barrow_curse, expect: str fell by 1]}
  an Adept raises bones, unless they are trampled:
    map: "@b.c.a"
    legend: {a: necromancer_adept, b: bone_pile, c: bone_pile}
    steps: [move east, a: use raise_dead, expect: [view shows skeleton, view shows no bone_pile]]
  a Vampire Thrall is fast while you are wounded:
    {extends: beside, legend: {a: vampire_thrall}, steps: [expect: a.speed = 100, set: {hp: 700}, expect: a.speed = 150]}
  a Black Númenórean casts bolts:
    {extends: across, legend: {a: black_numenorean}, steps: [a: use dark_bolt, expect: self took 5 sorcery]}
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
  a Crypt Lord summons skeletons and commands them:
    extends: across
    legend: {a: crypt_lord}
    steps: [a: use call_the_household, name: {s: 1 nearest foe on floor where it is skeleton}, expect: s.accuracy = 10]
  only an uncommon weapon harms a Nazgûl:
    extends: beside
    hero: {wears: greatsword, has: [greatsword with keen]}
    legend: {a: lesser_nazgul}
    steps: [hit a, expect: a.hp is unchanged, equip keen, hit a, expect: a.hp fell]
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
  a Greater Werewolf calls and commands wolves:
    extends: across
    legend: {a: greater_werewolf}
    steps: [a: use howl, name: {w: 1 nearest foe on floor where it is warg}, expect: [w is hunting, w.accuracy = 10]]
  it takes Will to approach a Wraith:
    map: "@.a"
    legend: {a: wraith}
    rig: {checks: pass}
    steps: [move east, expect: distance to a = 2, rig: {checks: fail}, move east, expect: distance to a = 1]
  a Fell Spirit takes over bones:
    map: "@a.b"
    legend: {a: fell_spirit, b: bone_pile}
    set: {a.hp: 2}
    steps: [a: use possess, expect: [a is at b, a.hp = a.max_hp, a is embodied, view shows no bone_pile]]
  a Shadow Lord puts out your light:
    extends: beside
    hero: {wears: lantern}
    legend: {a: shadow_lord}
    steps: [a: use snuff, expect: [light = 0, view shows no shadow_lord]]
  the Úlairi passes through walls:
    map: "@#a"
    legend: {a: ulairi}
    steps: [a: move west, expect: distance to a = 1]
  a Maia Thrall's power comes out at random:
    extends: across
    legend: {a: maia_thrall}
    steps: [a: use corrupted_power, expect: self took 10 fire, rig: {choice: 3}, a: use corrupted_power, expect: self is confused]
  Khamûl fades from sight and summons wraiths:
    map: "@.....a"
    legend: {a: khamul}
    steps: [a: use call_wraith, wait 8, expect: [view shows wraith, view shows no khamul], wait 4, expect: view shows khamul]
  Sauron cannot be killed, and keeps his throne until the pursuit:
    extends: across
    legend: {a: sauron}
    steps: [{damage: 999 sorcery, to: a}, expect: [a.hp = 1, a is rooted, a is hunting, a.speed = 80], apply: pursued, expect: a is not rooted]
  Sauron's will and sorcery:
    extends: across
    hero: {wears: galadriels_phial}
    legend: {a: sauron}
    steps:
      - wait 8
      - expect: log has "You are slowed"
      - a: use dark_fire
      - a: use fetter
      - expect: [self took 10 fire, self is paralysed]
