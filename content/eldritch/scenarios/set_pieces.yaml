# The machines, and each answer to each encounter.
scenarios:
  taking one prize of the lost property cages the others:
    vault: lost_property
    depth: 1
    set: {max_sanity: 10000}
    steps:
      - remove: foes on floor
      - teleport: b
      - take
      - expect: [a is cage, c is cage]

  taking one prize of the reliquary cages the others:
    vault: reliquary
    depth: 5
    set: {max_sanity: 10000}
    steps:
      - remove: foes on floor
      - teleport: b
      - take
      - expect: [a is cage, c is cage]

  taking one prize of the dispensary cages the others:
    vault: dispensary
    depth: 5
    set: {max_sanity: 10000}
    steps:
      - remove: foes on floor
      - teleport: b
      - take
      - expect: [a is cage, c is cage]

  the sluice lever lets out the water and what is in it:
    vault: sluice_room
    depth: 9
    set: {max_sanity: 10000}
    steps:
      - teleport: l
      - use pull_lever at l
      - expect: G is shallow_water

  the key of the study lies elsewhere:
    vault: locked_study
    depth: 4
    set: {max_sanity: 10000}
    steps:
      - move to k
      - take
      - move east 7 times
      - expect: self has no iron_key

  taking the bait opens the tombs:
    vault: baited_tomb
    depth: 4
    set: {max_sanity: 10000}
    steps:
      - teleport: a
      - take
      - expect: G is floor

  a plate opens the gate of the weighing room:
    vault: weighing_room
    depth: 4
    set: {max_sanity: 10000}
    steps:
      - teleport: p
      - wait
      - expect: G is floor

  the prize of the pit is for whoever is left:
    vault: fighting_pit
    depth: 8
    set: {max_sanity: 10000}
    steps:
      - teleport: p
      - wait
      - expect: [G is floor, H is portcullis]
      - slay: foes on floor
      - wait
      - expect: H is floor

  the prize of the magazine lights its fuse:
    vault: powder_magazine
    depth: 12
    set: {max_sanity: 10000}
    steps:
      - teleport: a
      - take
      - expect: self is marked
      - wait 6
      - expect: self took physical

  one lever opens the whole menagerie:
    vault: menagerie
    depth: 9
    set: {max_sanity: 10000}
    steps:
      - teleport: l
      - use pull_lever at l
      - expect: count(tiles on floor where it is portcullis) = 0

  the prize of the garden bursts the puffballs:
    vault: spore_garden
    depth: 7
    set: {max_sanity: 10000}
    steps:
      - teleport: a
      - take
      - expect: count(tiles on floor where it is spores) > 0

  the counterweight drops the floor into deep water:
    vault: counterweight
    depth: 18
    set: {max_sanity: 10000}
    steps:
      - teleport: a
      - take
      - expect: count(tiles on floor where it is deep_water) > 8

  curious:
    abstract: true
    map: |
      .....
      .@c..
      .....
    depth: 10
    rig: {scenes: true}
    set: {max_sanity: 10000, sanity: 7000, gold: 1000}

  the well trades a map for a name:
    extends: curious
    legend: {c: well}
    steps:
      - use visit_well at c
      - choose "your name"
      - expect: [sanity fell by 15, count(items on floor where it is tactical) > 0, c is dry_well]

  the well's rope brings up a weapon and its owner:
    extends: curious
    legend: {c: well}
    steps:
      - use visit_well at c
      - choose "Haul"
      - expect: [view shows zombie, count(items on floor where it is weapon) > 0]

  the ghoul takes a bite for good:
    extends: curious
    legend: {c: ghoul_table}
    steps:
      - use visit_ghoul_table at c
      - choose "arm"
      - expect: [vitality fell by 6, count(items on floor where it is graving_needle) > 0]

  the ghoul will settle for a potion:
    extends: curious
    legend: {c: ghoul_table}
    hero: {has: healing_potion}
    steps:
      - use visit_ghoul_table at c
      - choose "Potion"
      - expect: [self has no healing_potion, count(items on floor where it is tactical) > 0]

  the mirror gives strength and an affliction:
    extends: curious
    legend: {c: black_mirror}
    steps:
      - use visit_black_mirror at c
      - choose "strength"
      - expect: [str rose by 2, scene has "two others"]

  the mirror gives wits and an affliction:
    extends: curious
    legend: {c: black_mirror}
    steps:
      - use visit_black_mirror at c
      - choose "wits"
      - expect: [int rose by 2, scene has "two others"]

  the brain tells everything:
    extends: curious
    legend: {c: cylinder}
    steps:
      - use visit_cylinder at c
      - choose "Listen"
      - expect: [self is telepathic, sanity fell by 15]

  the brain can be switched off:
    extends: curious
    legend: {c: cylinder}
    steps:
      - use visit_cylinder at c
      - choose "switch"
      - expect: [sanity rose by 25, gloom rose]

  the forge enchants for gold:
    extends: curious
    legend: {c: forge}
    hero: {wears: longsword}
    steps:
      - use visit_forge at c
      - choose with longsword "Pay"
      - expect: [gold fell by 140, accuracy rose by 1]

  the forge enchants more for a curse:
    extends: curious
    legend: {c: forge}
    hero: {wears: longsword}
    steps:
      - use visit_forge at c
      - choose with longsword "Bleed"
      - expect: [might rose by 24, self wears cursed]

  a short sleep mends, and the dread gathers:
    extends: curious
    legend: {c: couch}
    steps:
      - use visit_couch at c
      - choose "seventy"
      - expect: [sanity rose, gloom rose by 60]

  a long sleep teaches a talent:
    extends: curious
    legend: {c: couch}
    steps:
      - use visit_couch at c
      - choose "seven hundred"
      - expect: [sanity fell by 2500, gloom rose by 90]

  the telephone sends things up:
    extends: curious
    legend: {c: telephone}
    steps:
      - use visit_telephone at c
      - choose "yes"
      - expect: [count(foes on floor) > 0, count(items on floor where it is any) > 0]

  the telephone tells of Warren:
    extends: curious
    legend: {c: telephone}
    steps:
      - use visit_telephone at c
      - choose "Warren"
      - expect: [xp rose by 600, sanity fell by 12]

  the surgeon puts in plates:
    extends: curious
    legend: {c: surgeon}
    steps:
      - use visit_surgeon at c
      - choose "plates"
      - expect: [armor rose by 4, dex fell by 2]

  the surgeon takes out worry:
    extends: curious
    legend: {c: surgeon}
    steps:
      - use visit_surgeon at c
      - choose "worry"
      - expect: [resist rose by 12, int fell by 2]

  the cats come along for a potion:
    extends: curious
    legend: {c: cats}
    hero: {has: healing_potion}
    steps:
      - use visit_cats at c
      - choose "Potion"
      - expect: count(allies on floor where it is cat) = 3
      - {spawn: ogre, side: foe}
      - rig: {monsters: act}
      - wait 4
      - expect: log has "scratches"

  the cats are restful:
    extends: curious
    legend: {c: cats}
    steps:
      - use visit_cats at c
      - choose "Sit"
      - expect: [sanity rose by 20, gloom rose by 40]

  the mural is an education:
    extends: curious
    legend: {c: mural}
    steps:
      - use visit_mural at c
      - choose "Read"
      - expect: [xp rose by 1500, sanity fell by 20]

  the mural's eyes have an owner:
    extends: curious
    legend: {c: mural}
    steps:
      - use visit_mural at c
      - choose "Pry"
      - expect: [count(foes on floor where it is elder_thing) = 1, count(items on floor where it is gold) > 0]

  the color makes the hero strong and brittle:
    extends: curious
    legend: {c: meteorite}
    steps:
      - use visit_meteorite at c
      - choose "Swallow"
      - expect: [might rose by 15, vitality fell by 10]

  the color gets into a weapon:
    extends: curious
    legend: {c: meteorite}
    hero: {wears: longsword}
    steps:
      - use visit_meteorite at c
      - choose with longsword "Break"
      - expect: self wears raving

  a potion puts the porter on his feet:
    extends: curious
    legend: {c: porter}
    hero: {has: healing_potion}
    steps:
      - use visit_porter at c
      - choose "Potion"
      - expect: count(allies on floor where it is survivor) = 1

  the porter's crate can be taken:
    extends: curious
    legend: {c: porter}
    steps:
      - use visit_porter at c
      - choose "crate"
      - expect: [sanity fell by 10, count(items on floor where it is tactical) > 0]

  the night-gaunt flies down a floor:
    extends: curious
    legend: {c: gaunt}
    steps:
      - use visit_gaunt at c
      - choose "Go down"
      - expect: depth = 11

  the night-gaunt shows the floor from above:
    extends: curious
    legend: {c: gaunt}
    steps:
      - use visit_gaunt at c
      - choose "look"
      - expect: self is flying

  watching the stars teaches where to stand:
    extends: curious
    legend: {c: window}
    steps:
      - use visit_window at c
      - choose "Watch"
      - expect: [defense rose by 2, sanity fell by 30]

  drawing the curtain is a relief:
    extends: curious
    legend: {c: window}
    steps:
      - use visit_window at c
      - choose "curtain"
      - expect: sanity = 10000

  the alienist talks the hero down:
    extends: curious
    legend: {c: alienist}
    steps:
      - use visit_alienist at c
      - choose "mother"
      - expect: [sanity = 10000, gold fell by 150]

  the alienist cures a young habit:
    extends: curious
    legend: {c: alienist}
    steps:
      - set: {addiction: 40}
      - use visit_alienist at c
      - choose "cure"
      - expect: addiction = 0
