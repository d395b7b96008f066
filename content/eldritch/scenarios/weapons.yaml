# The specials of weapons.
scenarios:
  sparring:
    abstract: true
    hero: {has: [30 arrow, 30 bullet]}
    map: "@a"
    legend: {a: orc, b: orc, c: orc, x: floor}
    set: {might: 100, a.max_hp: 5000, a.max_sanity: 5000, a.armor: 0}

  a dagger adds half to a blow from behind:
    extends: sparring
    hero: {wears: dagger}
    legend: {a: {monster: orc, asleep: true}}
    set: {might: 400}
    steps:
      - hit a
      - expect: [a.hp fell, a is not asleep]
      - hit a
      - expect: a.hp fell by last * 2 / 3

  weapons are very fast, fast, normal or slow:
    extends: sparring
    hero: {has: [rapier, dagger, shortsword, battleaxe]}
    steps:
      - equip battleaxe
      - expect: attack_time > 100
      - hit a 12 times
      - expect: turn rose by more than 12
      - equip shortsword
      - expect: attack_time = 100
      - hit a 12 times
      - expect: turn rose by 12
      - equip dagger
      - expect: attack_time < 100
      - hit a 12 times
      - expect: turn rose by less than last
      - equip rapier
      - expect: attack_time fell
      - hit a 12 times
      - expect: turn rose by less than 9

  a longsword parries for 1:
    hero: {has: longsword}
    steps:
      - equip longsword
      - expect: defense rose by 1

  a battleaxe pierces 5 armor:
    extends: sparring
    hero: {wears: battleaxe}
    set: {might: 400, a.armor: 5}
    steps:
      - hit a
      - expect: a.hp fell by 60
      - set: {a.armor: 6}
      - hit a
      - expect: a.hp fell by less than 60

  a musket's high damage pierces armor:
    extends: sparring
    hero: {wears: musket}
    map: "@..a"
    set: {a.armor: 5}
    steps:
      - shoot a
      - expect: a.hp fell by 22

  a mace and a star-metal blade ignore armor:
    extends: sparring
    hero: {wears: mace, has: star_metal_blade}
    set: {a.armor: 30}
    steps:
      - hit a
      - expect: a.hp fell by 10
      - equip star_metal_blade
      - hit a
      - expect: a.hp fell by 35

  a spear is set against a charge:
    extends: sparring
    hero: {wears: spear}
    map: "@..a"
    steps:
      - a: move west
      - expect: a took nothing
      - a: move west
      - expect: [a took 10 physical, turn is unchanged]

  a warhammer's concussion costs a foe its turn:
    extends: sparring
    hero: {wears: warhammer}
    rig: {chance: always, monsters: act}
    steps:
      - hit a
      - expect: [log has "stunned", self took nothing]
      - wait 2
      - expect: self took physical

  a thunder hammer can stun:
    extends: sparring
    hero: {wears: thunder_hammer}
    steps:
      - hit a
      - expect: log lacks "stunned"
      - rig: {chance: always}
      - hit a
      - expect: log has "stunned"

  a halberd hooks a foe closer:
    extends: sparring
    hero: {wears: halberd}
    map: "@xa"
    steps:
      - hit a
      - expect: a is at x

  a longbow's volley also hits a neighbor:
    extends: sparring
    hero: {wears: longbow}
    map: "@...ab.c"
    steps:
      - shoot a
      - expect: [a took 8 physical, b took physical, c took nothing]

  a crossbow is precise:
    hero: {has: crossbow}
    steps:
      - equip crossbow
      - expect: accuracy rose

  a bow uses up arrows:
    hero: {wears: shortbow, has: 2 arrow}
    map: "@..a"
    legend: {a: ogre}
    steps:
      - shoot a 2 times
      - shoot a
      - expect: [refused "no arrow", self has no arrow]

  a sling needs nothing to shoot:
    hero: {wears: sling}
    map: "@..a"
    legend: {a: ogre}
    steps:
      - shoot a
      - expect: a took physical

  a flintlock misfires one time in ten, and a clockwork pistol never:
    extends: sparring
    hero: {wears: flintlock_pistol, has: clockwork_pistol}
    map: "@..a"
    rig: {chance: 11}
    steps:
      - shoot a
      - expect: a took 20 physical
      - rig: {chance: 10}
      - shoot a
      - expect: [a took nothing, log has "misfire"]
      - equip clockwork_pistol
      - rig: {chance: always}
      - shoot a
      - expect: a took 28 physical

  a blunderbuss spreads its shot:
    extends: sparring
    hero: {wears: blunderbuss}
    map: |
      ....b
      c@..a
    steps:
      - shoot a
      - expect: [a took 25 physical, b took 25 physical, c took nothing]

  a pepperbox reloads faster than a flintlock:
    extends: sparring
    hero: {wears: flintlock_pistol, has: pepperbox}
    map: "@..a"
    steps:
      - shoot a
      - expect: a.hp fell
      - reload
      - expect: turn rose
      - equip pepperbox
      - shoot a
      - expect: a took 18
      - reload
      - expect: turn rose by less than last

  a bayonet on a musket takes no time to bring to bear:
    extends: sparring
    hero: {wears: [musket, sabre], has: bayonet}
    steps:
      - expect: swap_time > 0
      - equip bayonet
      - expect: swap_time = 0
      - hit a
      - shoot a
      - expect: [turn rose by 2, a took 14 + 22 physical]

  three grenades hurt all around the target, the thrower too:
    extends: sparring
    hero: {wears: grenade}
    map: "x@....ab.c"
    steps:
      - shoot b
      - expect: refused "out of range"
      - shoot a
      - expect: [a took 30 physical, b took 30 physical, c took nothing, self took nothing]
      - shoot x
      - expect: [self took 30 physical, self has grenade]
      - shoot a
      - expect: self has no grenade

  a grenade is thrown and not shot:
    extends: sparring
    hero: {wears: grenade}
    map: "x..@..a"
    steps:
      - shoot a
      - expect: [log has "You throw a Grenade", log has "You hit the Orc", log lacks "shoot"]
      - rig: {attacks: miss}
      - shoot a
      - shoot x
      - expect: [log has "You miss the Orc", log lacks "shot"]

  a grenade that kills its thrower still hits the target:
    extends: sparring
    hero: {wears: grenade}
    set: {hp: 5}
    steps:
      - shoot a
      - expect: [a took 30 physical, run ended in death]

  an alchemical bomb spares its thrower:
    extends: sparring
    hero: {wears: alchemical_bomb}
    steps:
      - shoot a
      - expect: [a took 50, self took nothing]

  three alchemical bombs burst with an element:
    extends: sparring
    hero: {wears: alchemical_bomb}
    map: "@.....ab"
    steps:
      - shoot b
      - expect: refused "out of range"
      - shoot a
      - expect: [a took 50, a took no physical, b took 50]
      - shoot a 2 times
      - expect: self has no alchemical_bomb

  a sword-cane adds 5 charisma, and its first blow is a surprise:
    extends: sparring
    hero: {has: sword_cane}
    steps:
      - equip sword_cane
      - hit a
      - expect: [cha rose by 5, a.hp fell by 16]
      - hit a
      - expect: a.hp fell by 8

  a steam-cannon is slow, and cannot be fired on the move:
    extends: sparring
    hero: {wears: steam_cannon}
    map: "@...a"
    steps:
      - move east
      - shoot a
      - expect: [refused, attack_time > 100]
      - wait
      - shoot a
      - expect: a took 45 physical

  a voltaic staff takes 5 mana a shock:
    extends: sparring
    hero: {wears: voltaic_staff}
    map: "@..a"
    set: {max_mana: 9}
    steps:
      - shoot a
      - expect: [mana fell by 5, a took 25 lightning]
      - shoot a
      - expect: refused "too little"

  gyrojet rounds explode:
    extends: sparring
    hero: {wears: gyrojet_rifle}
    map: "@...ab.c"
    steps:
      - shoot a
      - expect: [a took 35 physical, b took physical, c took nothing]

  an automaton fist comes off only at a stall:
    hero: {wears: automaton_fist}
    map: "@v"
    legend: {v: {vendor: shop}}
    steps:
      - drop automaton_fist
      - expect: refused "will not come off"
      - move east
      - unequip automaton_fist
      - expect: self wears no automaton_fist

  a chemthrower sets its target alight:
    extends: sparring
    hero: {wears: chemthrower}
    map: "@..a"
    steps:
      - shoot a
      - expect: a is burning
      - wait
      - expect: a took fire

  a bone dagger drains 15 sanity:
    extends: sparring
    hero: {wears: bone_dagger}
    set: {sanity: 80}
    steps:
      - hit a
      - expect: [a took 15 sanity, sanity rose]

  a dream whip deals 50 sanity:
    extends: sparring
    hero: {wears: dream_whip}
    steps:
      - hit a
      - expect: a took 50 sanity

  shoggoth slime burns for 5 a turn:
    extends: sparring
    hero: {wears: shoggoth_slime}
    steps:
      - hit a
      - expect: a is corroding
      - wait
      - expect: [a took 5 acid, a.hp fell by 5]

  an ichor spear poisons for 10 a turn:
    extends: sparring
    hero: {wears: ichor_spear}
    steps:
      - hit a
      - expect: a is poisoned
      - wait
      - expect: [a took 10 poison, a.hp fell by 10]

  a forbidden tome casts a known spell on a hit, for nothing:
    extends: sparring
    hero: {wears: forbidden_tome, knows: magic_bolt}
    rig: {chance: always}
    steps:
      - hit a
      - expect: [a took 10 physical, a took 10 magic, mana is unchanged]

  a star-visor shows the invisible and adds 20 sanity damage:
    extends: sparring
    hero: {has: star_visor, wears: shortsword}
    map: "s..@a"
    legend: {s: shadow}
    steps:
      - expect: view shows no shadow
      - equip star_visor
      - hit a
      - expect: [view shows shadow, a took 20 sanity]

  the added blades and clubs deal their own kinds of damage:
    extends: sparring
    hero: {has: [club, greatsword, sabre, trench_knife, piston_maul, blessed_flail, elder_sign_mace, void_scythe, yellow_sceptre]}
    steps:
      - equip club
      - hit a
      - expect: a took physical
      - equip greatsword
      - hit a
      - expect: [a took physical, attack_time > 100]
      - equip sabre
      - hit a
      - expect: [a took physical, defense rose]
      - equip trench_knife
      - hit a
      - expect: [a took physical, attack_time < 100]
      - equip piston_maul
      - hit a
      - expect: [a took physical, attack_time > 100]
      - equip blessed_flail
      - hit a
      - expect: a took holy
      - equip elder_sign_mace
      - hit a
      - expect: a took holy
      - equip void_scythe
      - hit a
      - expect: a took void
      - equip yellow_sceptre
      - hit a
      - expect: [a took physical, a took sanity]

  the added guns and bows deal their own kinds of damage:
    extends: sparring
    hero: {has: [revolver, flare_pistol, frost_projector, drum_gun, mi_go_arc_gun, faceless_rifle, leng_bow]}
    map: "@..a"
    steps:
      - equip revolver
      - shoot a
      - expect: a took physical
      - equip flare_pistol
      - shoot a
      - expect: a took light
      - equip frost_projector
      - shoot a
      - expect: a took cold
      - equip drum_gun
      - shoot a
      - expect: [a took physical, attack_time < 100]
      - equip mi_go_arc_gun
      - shoot a
      - expect: a took lightning
      - equip faceless_rifle
      - shoot a
      - expect: [a took physical, accuracy rose]
      - equip leng_bow
      - shoot a
      - expect: [a took physical, a is poisoned]

  a harpoon and dagon's trident hook:
    extends: sparring
    hero: {wears: harpoon, has: dagons_trident}
    map: "b.@.a"
    set: {b.max_hp: 500}
    steps:
      - hit a
      - equip dagons_trident
      - hit b
      - expect: [distance to a = 1, distance to b = 1]
