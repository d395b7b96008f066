# Wind-ups: what each does to a hero who stays, and the answers to them.
scenarios:
  close: {abstract: true, map: ".@a...", rig: {checks: pass}}
  afar: {abstract: true, map: ".@...a..", rig: {checks: pass}}

  a troll's club lands on a hero who stays, and misses one who steps away:
    extends: close
    legend: {a: hill_troll}
    steps:
      - a: use club_smash
      - expect: [self is marked, self took nothing]
      - wait
      - expect: self took 16
      - wait 3
      - a: use club_smash
      - move west
      - expect: [club_smash was used, self took nothing]
  a shove breaks a chant, but moves no troll:
    map: "t@a.."
    legend: {a: crypt_lord, t: hill_troll}
    steps:
      - use shove at t
      - expect: refused "no troll"
      - a: use call_the_household
      - use shove at a
      - wait 4
      - expect: [log has "broken off", count(foes on floor) = 2]
  a gaze is broken by getting out of sight:
    map: |
      .#....
      .#....
      @...a.
    legend: {a: dark_sorcerer}
    rig: {checks: pass}
    steps: [a: use instil_fear, move north 2 times, wait, expect: self is not afraid]

  a Large Spider's strand slows:
    {extends: afar, legend: {a: large_spider}, steps: [a: use web_shot, wait, expect: speed = 50]}
  a Great Spider's web halves your attack:
    {extends: afar, legend: {a: great_spider}, steps: [a: use spin_web, wait 2, expect: [self is on web, accuracy = 2]]}
  a Giant Bat wakes its neighbours:
    map: "@a.b"
    legend: {a: giant_bat, b: {monster: orc_warrior, asleep: true}}
    set: {stealth: 30}
    steps: [a: use screech, wait, expect: b is asleep, wait, expect: b is not asleep]
  a Half-orc drinks its potion, throws fire and opens locks:
    map: "@...ad"
    legend: {a: half_orc, d: locked_door}
    set: {a.max_hp: 60, a.hp: 10}
    steps:
      - a: use swig
      - wait
      - a: use fire_pot
      - wait 2
      - a: move east
      - expect: [a.hp = 35, a has no potion_of_healing, self is on flames, self took fire, d is not locked_door]
  the Warchief calls guards, and at bay it cleaves:
    extends: close
    legend: {a: orc_warchief}
    steps:
      - a: use rally
      - wait 2
      - expect: count(foes on floor) = 3
      - set: {a.hp: 10}
      - wait
      - expect: log has "flings down its whip"
      - a: use cleave
      - wait
      - expect: self took 12
  the Broodmother hatches spiders and spits, and weakens with each egg sac:
    map: "@..a.e"
    legend: {a: broodmother, e: egg_sac}
    steps:
      - a: use hatch
      - wait 2
      - expect: [view shows mirkwood_spider, a is rooted]
      - a: use spit_venom
      - wait
      - expect: self is poisoned
      - slay: e
      - expect: a.melee fell by 1

  a Zombie's arms hold you:
    {extends: close, legend: {a: zombie}, steps: [a: use grave_grip, wait, expect: [self took 12, self is entangled]]}
  a Mirk-Troll's sweep hurls you back:
    {map: "..@a", legend: {a: mirk_troll}, steps: [a: use club_sweep, wait, expect: [self took 16, distance to a = 3]]}
  a Skeleton Warrior that rushes past you is open:
    extends: close
    legend: {a: skeleton_warrior}
    steps: [a: use shield_rush, move west, expect: [self took nothing, a.defense = 2]]
  a Champion's lunge reaches one who steps back:
    {extends: close, legend: {a: easterling_champion}, steps: [a: use lunge, move west, expect: self took 16]}
  the Torturer's hook drags you in:
    {extends: afar, legend: {a: master_torturer}, steps: [a: use hook, wait, expect: [distance to a = 1, self is bleeding]]}
  the Troll Chieftain throws boulders until it is hurt, and a boulder is cover:
    map: "b..o@...a"
    legend: {a: troll_chieftain, b: troll_chieftain, o: boulder}
    steps:
      - b: use hurl_boulder
      - wait
      - expect: self took nothing
      - a: use hurl_boulder
      - wait
      - expect: [self took 21, self is stunned]
      - set: {a.hp: 10}
      - wait
      - expect: [a.attack_time = 65, a.move_time = 100, log has "roars"]
  a Dark Acolyte heals the undead:
    map: "@.ab"
    legend: {a: dark_acolyte, b: zombie}
    set: {b.hp: 1}
    steps: [a: use dark_prayer, wait, expect: b.hp rose by 7]
  a Dark Sorcerer casts darkness, fear and a hex:
    extends: afar
    hero: {wears: torch}
    legend: {a: dark_sorcerer}
    steps: [a: use hex, wait 2, a: use gather_dark, wait, a: use instil_fear, wait 2, expect: [self is afraid, evasion fell by 1, self is dark]]

  a Ghast's reek poisons and stuns:
    {extends: close, legend: {a: ghast}, steps: [a: use retch, wait, expect: [self is poisoned, self is stunned]]}
  an Olog-hai's hammer takes a side off armor:
    {extends: close, hero: {wears: mail}, legend: {a: olog_hai}, steps: [a: use crushing_blow, wait, expect: [self took 22, log has "2d3"]]}
  a Barrow-wight drains a stat:
    {extends: afar, legend: {a: barrow_wight}, steps: [a: use barrow_curse, wait 2, expect: str fell by 1]}
  an Adept raises bones, unless they are trampled:
    map: "@b.c.a"
    legend: {a: necromancer_adept, b: bone_pile, c: bone_pile}
    steps: [move east, a: use raise_dead, wait 2, expect: [view shows skeleton, view shows no bone_pile]]
  a Black Númenórean's bolt strikes its own servants too:
    {map: "@.b.a", legend: {a: black_numenorean, b: olog_hai}, steps: [a: use dark_bolt, wait, expect: [self took 12 sorcery, b took 12 sorcery]]}
  a Werewolf lands where you were:
    map: ".@...a"
    legend: {a: werewolf}
    steps: [a: use pounce, move west, expect: [self took nothing, distance to a = 1]]
  a Crypt Lord summons skeletons and commands them, and they fall with it:
    extends: afar
    legend: {a: crypt_lord}
    steps:
      - a: use call_the_household
      - wait 3
      - name: {s: 1 nearest foe on floor where it is skeleton}
      - expect: s.accuracy = 10
      - slay: a
      - expect: count(foes on floor) = 0
  a Nazgûl's thrust can leave a Morgul-wound:
    {map: "@a", legend: {a: lesser_nazgul}, rig: {chance: 25}, steps: [a: use morgul_thrust, wait, expect: [self took 22, self is morgul_wound]]}

  a Greater Werewolf calls and commands wolves:
    extends: afar
    legend: {a: greater_werewolf}
    steps: [a: use howl, wait 2, name: {w: 1 nearest foe on floor where it is warg}, expect: [w is hunting, w.accuracy = 10]]
  a Wraith's grasp chills and slows:
    {extends: close, legend: {a: wraith}, steps: [a: use deathly_grasp, wait, expect: [self took 14 cold, self is slowed]]}
  a Fell Spirit takes over bones:
    map: "@a.b"
    legend: {a: fell_spirit, b: bone_pile}
    set: {a.hp: 2}
    steps: [a: use possess, wait 2, expect: [a is at b, a.hp = a.max_hp, a is embodied, view shows no bone_pile]]
  a Shadow Lord puts out your light:
    extends: close
    hero: {wears: lantern}
    legend: {a: shadow_lord}
    steps: [a: use snuff, wait 2, expect: [light = 0, a is not visible]]
  a Maia Thrall's power comes out at random:
    extends: afar
    legend: {a: maia_thrall}
    steps: [a: use corrupted_power, wait 2, expect: self took 17 fire, wait 4, rig: {choice: 3}, a: use corrupted_power, wait 2, expect: self is confused]
  Khamûl fades from sight and summons wraiths:
    map: "@.....a"
    legend: {a: khamul}
    steps: [a: use call_wraith, wait 8, expect: [view shows wraith, view shows no khamul], wait 4, expect: view shows khamul]
  Sauron's fire falls where you stood, and his will binds:
    map: "@....a"
    hero: {wears: galadriels_phial}
    legend: {a: sauron}
    rig: {checks: pass}
    steps:
      - apply: pursued
      - a: use dark_fire
      - wait 2
      - expect: [self took fire, self is on flames]
      - a: use fetter
      - wait 2
      - expect: log has "unable to move"
  from his throne Sauron spares a sneak whose Stealth holds:
    map: "@......a"
    hero: {wears: galadriels_phial}
    legend: {a: sauron}
    rig: {monsters: act, chance: always}
    steps: [sneak, wait, choose "pillars", wait 4, expect: [self is sneaking, hp is unchanged]]
  when it fails he ends the sneaking, and sneaking again is no shelter:
    map: "@......a"
    hero: {wears: galadriels_phial}
    legend: {a: sauron}
    rig: {checks: pass, scenes: false}
    steps:
      - sneak
      - a: wait
      - expect: [self is not sneaking, self is descried]
      - sneak
      - a: use dark_fire
      - wait 2
      - expect: self took fire
  an archer in the dark is given away by its shots:
    map: "@....a"
    dark: true
    legend: {a: orc_archer}
    steps:
      - expect: view shows no orc_archer
      - a: shoot
      - expect: view shows orc_archer
      - wait 4
      - expect: view shows no orc_archer
      - rig: {attacks: miss}
      - a: shoot
      - expect: view shows orc_archer
  a Shadow Lord is felt from four tiles, and seen by a lantern at arm's length:
    map: "@....a"
    dark: true
    hero: {wears: lantern}
    legend: {a: shadow_lord}
    steps:
      - expect: view shows no shadow_lord
      - move east
      - expect: [view shows shadow_lord, a is not visible]
      - move east 3 times
      - expect: a is visible
