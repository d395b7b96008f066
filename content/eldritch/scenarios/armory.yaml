# The weapon tables, row by row: damage, critical hits, range and magazine.
scenarios:
  # The target `a` stands at the weapon's full range, and `b` one tile beyond.
  armory row:
    abstract: true
    hero: {has: [30 arrow, 30 bullet]}
    legend: {a: orc, b: orc}
    set: {max_mana: 100, might: 100, accuracy: 20, a.max_hp: 5000, a.max_sanity: 5000, a.armor: 0}
    steps:
      - {damage: 1 physical, to: a}
      - expect: a is harmed

  the row of the dagger:
    extends: armory row
    hero: {wears: dagger}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 17}
      - hit a
      - expect: [a took 4 physical, log lacks "critical"]
      - rig: {attacks: 18}
      - hit a
      - expect: a.hp fell by 2 * 4

  the row of the shortsword:
    extends: armory row
    hero: {wears: shortsword}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 18}
      - hit a
      - expect: [a took 8 physical, log lacks "critical"]
      - rig: {attacks: 19}
      - hit a
      - expect: a.hp fell by 2 * 8

  the row of the longsword:
    extends: armory row
    hero: {wears: longsword}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 18}
      - hit a
      - expect: [a took 12 physical, log lacks "critical"]
      - rig: {attacks: 19}
      - hit a
      - expect: a.hp fell by 2 * 12

  the row of the battleaxe:
    extends: armory row
    hero: {wears: battleaxe}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 15 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 3 * 15

  the row of the mace:
    extends: armory row
    hero: {wears: mace}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 10 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 2 * 10

  the row of the spear:
    extends: armory row
    hero: {wears: spear}
    map: "b..@.a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 10 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 2 * 10

  the row of the warhammer:
    extends: armory row
    hero: {wears: warhammer}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 14 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 3 * 14

  the row of the halberd:
    extends: armory row
    hero: {wears: halberd}
    map: "b..@.a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 18}
      - hit a
      - expect: [a took 14 physical, log lacks "critical"]
      - rig: {attacks: 19}
      - hit a
      - expect: a.hp fell by 2 * 14

  the row of the longbow:
    extends: armory row
    hero: {wears: longbow}
    map: "b..........@.........a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 8 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 3 * 8

  the row of the crossbow:
    extends: armory row
    hero: {wears: crossbow}
    map: "b...............@..............a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 18}
      - shoot a
      - expect: [a took 12 physical, log lacks "critical"]
      - rig: {attacks: 19}
      - shoot a
      - expect: a.hp fell by 2 * 12

  the row of the flintlock pistol:
    extends: armory row
    hero: {wears: flintlock_pistol}
    map: "b........@.......a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 20 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 2 * 20
      - rig: {attacks: miss}
      - shoot a 4 times
      - shoot a
      - expect: refused "empty"

  the row of the blunderbuss:
    extends: armory row
    hero: {wears: blunderbuss}
    map: "b....@...a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 25 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 2 * 25
      - rig: {attacks: miss}
      - shoot a 2 times
      - shoot a
      - expect: refused "empty"

  the row of the musket:
    extends: armory row
    hero: {wears: musket}
    map: "b............@...........a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 22 physical, log lacks "critical"]
      - reload
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 2 * 22
      - shoot a
      - expect: refused "empty"

  the row of the rapier:
    extends: armory row
    hero: {wears: rapier}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 17}
      - hit a
      - expect: [a took 10 physical, log lacks "critical"]
      - rig: {attacks: 18}
      - hit a
      - expect: a.hp fell by 3 * 10

  the row of the bayonet:
    extends: armory row
    hero: {wears: bayonet}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 14 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 2 * 14

  the row of the pepperbox:
    extends: armory row
    hero: {wears: pepperbox}
    map: "b........@.......a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 18 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 2 * 18
      - rig: {attacks: miss}
      - shoot a 4 times
      - shoot a
      - expect: refused "empty"

  the row of the sword cane:
    extends: armory row
    hero: {wears: sword_cane}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 8 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 2 * 8

  the row of the clockwork pistol:
    extends: armory row
    hero: {wears: clockwork_pistol}
    map: "b..........@.........a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 28 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 3 * 28
      - rig: {attacks: miss}
      - shoot a 6 times
      - shoot a
      - expect: refused "empty"

  the row of the steam cannon:
    extends: armory row
    hero: {wears: steam_cannon}
    map: "b......@.....a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 45 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 2 * 45
      - shoot a
      - expect: refused "empty"

  the row of the voltaic staff:
    extends: armory row
    hero: {wears: voltaic_staff}
    map: "b....@...a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 25 lightning, log lacks "critical"]
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 2 * 25

  the row of the gyrojet rifle:
    extends: armory row
    hero: {wears: gyrojet_rifle}
    map: "b...............@..............a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - shoot a
      - expect: [a took 35 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - shoot a
      - expect: a.hp fell by 3 * 35
      - rig: {attacks: miss}
      - shoot a 3 times
      - shoot a
      - expect: refused "empty"

  the row of the automaton fist:
    extends: armory row
    hero: {wears: automaton_fist}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 40 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 2 * 40

  the row of the chemthrower:
    extends: armory row
    hero: {wears: chemthrower}
    map: "b......@.....a"
    steps:
      - shoot b
      - expect: refused "out of range"
      - shoot a
      - expect: a took more than 29 fire
      - rig: {attacks: miss}
      - shoot a 3 times
      - shoot a
      - expect: refused "empty"

  the row of the thunder hammer:
    extends: armory row
    hero: {wears: thunder_hammer}
    map: "b..@.a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 35 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 3 * 35

  the row of the bone dagger:
    extends: armory row
    hero: {wears: bone_dagger}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 20 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 3 * 20

  the row of the star metal blade:
    extends: armory row
    hero: {wears: star_metal_blade}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 18}
      - hit a
      - expect: [a took 35 physical, log lacks "critical"]
      - rig: {attacks: 19}
      - hit a
      - expect: a.hp fell by 3 * 35

  the row of the dream whip:
    extends: armory row
    hero: {wears: dream_whip}
    map: "b...@..a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 15 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 4 * 15

  the row of the shoggoth slime:
    extends: armory row
    hero: {wears: shoggoth_slime}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 30 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 60..70

  the row of the forbidden tome:
    extends: armory row
    hero: {wears: forbidden_tome}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 10 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 2 * 10

  the row of the ichor spear:
    extends: armory row
    hero: {wears: ichor_spear}
    map: "b..@.a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 28 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 56..66

  the row of the heart of cthulhu:
    extends: armory row
    hero: {wears: heart_of_cthulhu}
    map: "b.@a"
    steps:
      - hit b
      - expect: refused "out of range"
      - rig: {attacks: 19}
      - hit a
      - expect: [a took 100 physical, log lacks "critical"]
      - rig: {attacks: 20}
      - hit a
      - expect: a.hp fell by 5 * 100
