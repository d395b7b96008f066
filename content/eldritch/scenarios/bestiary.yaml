# The monster tables, row by row: health, damage, sanity, experience and gold.
scenarios:
  # The monster on the map carries the most gold that it can, at just the listed chance.
  bestiary row:
    abstract: true
    map: "@m"
    set: {max_sanity: 10000}
    rig: {dice: high, checks: pass}
    steps:
      - m: hit

  the row of the rat:
    extends: bestiary row
    legend: {m: rat}
    rig: {chance: 5}
    steps:
      - expect: [m.max_hp = 5, self took 2, m.horror = 0]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 10, gold rose by 3]

  the row of the giant bat:
    extends: bestiary row
    legend: {m: giant_bat}
    rig: {chance: 5}
    steps:
      - expect: [m.max_hp = 8, self took 3, m.horror = 0]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 15, gold rose by 3]

  the row of the goblin:
    extends: bestiary row
    legend: {m: goblin}
    rig: {chance: 80}
    steps:
      - expect: [m.max_hp = 15, self took 5, m.horror = 0]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 25, gold rose by 15]

  the row of the kobold:
    extends: bestiary row
    legend: {m: kobold}
    rig: {chance: 80}
    steps:
      - expect: [m.max_hp = 12, self took 4, m.horror = 0]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 20, gold rose by 10]

  the row of the skeleton:
    extends: bestiary row
    legend: {m: skeleton}
    rig: {chance: 15}
    steps:
      - expect: [m.max_hp = 20, self took 8, m.horror = 2]
      - slay: m
      - move east
      - take old_coin
      - expect: [xp rose by 35, gold rose by 6]

  the row of the zombie:
    extends: bestiary row
    legend: {m: zombie}
    rig: {chance: 15}
    steps:
      - expect: [m.max_hp = 25, self took 6, m.horror = 1]
      - slay: m
      - move east
      - take old_coin
      - expect: [xp rose by 30, gold rose by 10]

  the row of the giant spider:
    extends: bestiary row
    legend: {m: giant_spider}
    rig: {chance: 5}
    steps:
      - expect: [m.max_hp = 18, self took 5, m.horror = 3]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 40, gold rose by 3]

  the row of the cave spider:
    extends: bestiary row
    legend: {m: cave_spider}
    rig: {chance: 5}
    steps:
      - expect: [m.max_hp = 12, self took 3, m.horror = 2]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 30, gold rose by 3]

  the row of the orc:
    extends: bestiary row
    legend: {m: orc}
    rig: {chance: 80}
    steps:
      - expect: [m.max_hp = 35, self took 12, m.horror = 0]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 75, gold rose by 30]

  the row of the dark elf:
    extends: bestiary row
    legend: {m: dark_elf}
    rig: {chance: 80}
    steps:
      - expect: [m.max_hp = 30, self took 14, m.horror = 2]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 80, gold rose by 40]

  the row of the ghoul:
    extends: bestiary row
    legend: {m: ghoul}
    rig: {chance: 15}
    steps:
      - expect: [m.max_hp = 40, self took 10, m.horror = 5]
      - slay: m
      - move east
      - take old_coin
      - expect: [xp rose by 90, gold rose by 15]

  the row of the ogre:
    extends: bestiary row
    legend: {m: ogre}
    rig: {chance: 80}
    steps:
      - expect: [m.max_hp = 60, self took 18, m.horror = 3]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 100, gold rose by 50]

  the row of the dark cultist:
    extends: bestiary row
    legend: {m: dark_cultist}
    rig: {chance: 90}
    steps:
      - expect: [m.max_hp = 35, self took 10, m.horror = 8]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 100, gold rose by 45]

  the row of the worm:
    extends: bestiary row
    legend: {m: worm}
    rig: {chance: 5}
    steps:
      - expect: [m.max_hp = 25, self took 15, m.horror = 4]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 85, gold rose by 3]

  the row of the fire vampire:
    extends: bestiary row
    legend: {m: fire_vampire}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 25, self took 15, m.horror = 5]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 95, gold rose by 25]

  the row of the shadow:
    extends: bestiary row
    legend: {m: shadow}
    rig: {chance: 15}
    steps:
      - expect: [m.max_hp = 20, self took 8, m.horror = 10]
      - slay: m
      - move east
      - take old_coin
      - expect: [xp rose by 110, gold rose by 10]

  the row of the deep one:
    extends: bestiary row
    legend: {m: deep_one}
    rig: {chance: 40}
    steps:
      - expect: [m.max_hp = 50, self took 18, m.horror = 15]
      - slay: m
      - move east
      - take strange_coin
      - expect: [xp rose by 200, eldritch_gold rose by 30]

  the row of the mi go:
    extends: bestiary row
    legend: {m: mi_go}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 55, self took 20, m.horror = 20]
      - slay: m
      - move east
      - take eldritch_coin
      - expect: [xp rose by 220, eldritch_gold rose by 40]

  the row of the ghast:
    extends: bestiary row
    legend: {m: ghast}
    rig: {chance: 15}
    steps:
      - expect: [m.max_hp = 45, self took 22, m.horror = 12]
      - slay: m
      - move east
      - take old_coin
      - expect: [xp rose by 200, gold rose by 15]

  the row of the wight:
    extends: bestiary row
    legend: {m: wight}
    rig: {chance: 15}
    steps:
      - expect: [m.max_hp = 60, self took 15, m.horror = 15]
      - slay: m
      - move east
      - take old_coin
      - expect: [xp rose by 210, gold rose by 20]

  the row of the phantom:
    extends: bestiary row
    legend: {m: phantom}
    rig: {chance: 15}
    steps:
      - expect: [m.max_hp = 35, self took 12, m.horror = 25]
      - slay: m
      - move east
      - take old_coin
      - expect: [xp rose by 230, gold rose by 10]

  the row of the byakhee:
    extends: bestiary row
    legend: {m: byakhee}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 50, self took 18, m.horror = 10]
      - slay: m
      - move east
      - take eldritch_coin
      - expect: [xp rose by 200, eldritch_gold rose by 30]

  the row of the hunting horror:
    extends: bestiary row
    legend: {m: hunting_horror}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 40, self took 25, m.horror = 30]
      - slay: m
      - move east
      - take cold_coin
      - expect: [xp rose by 250, eldritch_gold rose by 60]

  the row of the star spawn lesser:
    extends: bestiary row
    legend: {m: star_spawn_lesser}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 70, self took 25, m.horror = 20]
      - slay: m
      - move east
      - take eldritch_coin
      - expect: [xp rose by 250, eldritch_gold rose by 60]

  the row of the elder thing:
    extends: bestiary row
    legend: {m: elder_thing}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 80, self took 30, m.horror = 25]
      - slay: m
      - move east
      - take eldritch_coin
      - expect: [xp rose by 400, eldritch_gold rose by 80]

  the row of the shoggoth:
    extends: bestiary row
    legend: {m: shoggoth}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 100, self took 35, m.horror = 35]
      - slay: m
      - move east
      - take cold_coin
      - expect: [xp rose by 450, eldritch_gold rose by 60]

  the row of the high cultist:
    extends: bestiary row
    legend: {m: high_cultist}
    rig: {chance: 90}
    steps:
      - expect: [m.max_hp = 70, self took 25, m.horror = 30]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 380, gold rose by 120]

  the row of the chthonian:
    extends: bestiary row
    legend: {m: chthonian}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 90, self took 28, m.horror = 20]
      - slay: m
      - move east
      - take cold_coin
      - expect: [xp rose by 400, eldritch_gold rose by 60]

  the row of the fire elemental:
    extends: bestiary row
    legend: {m: fire_elemental}
    rig: {chance: 5}
    steps:
      - expect: [m.max_hp = 70, self took 35, m.horror = 5]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 350, gold rose by 3]

  the row of the vampire lord:
    extends: bestiary row
    legend: {m: vampire_lord}
    rig: {chance: 15}
    steps:
      - expect: [m.max_hp = 120, self took 30, m.horror = 25]
      - slay: m
      - move east
      - take old_coin
      - expect: [xp rose by 450, gold rose by 150]

  the row of the flying polyp:
    extends: bestiary row
    legend: {m: flying_polyp}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 80, self took 25, m.horror = 40]
      - slay: m
      - move east
      - take eldritch_coin
      - expect: [xp rose by 480, eldritch_gold rose by 60]

  the row of the serpent of nkai:
    extends: bestiary row
    legend: {m: serpent_of_nkai}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 95, self took 32, m.horror = 35]
      - slay: m
      - move east
      - take eldritch_coin
      - expect: [xp rose by 500, eldritch_gold rose by 100]

  the row of the high priest:
    extends: bestiary row
    legend: {m: high_priest}
    rig: {chance: 90}
    steps:
      - expect: [m.max_hp = 150, self took 45, m.horror = 50]
      - slay: m
      - move east
      - take gold
      - expect: [xp rose by 1000, gold rose by 400]

  the row of the star spawn greater:
    extends: bestiary row
    legend: {m: star_spawn_greater}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 180, self took 55, m.horror = 60]
      - slay: m
      - move east
      - take eldritch_coin
      - expect: [xp rose by 1200, eldritch_gold rose by 200]

  the row of the dagons avatar:
    extends: bestiary row
    legend: {m: dagons_avatar}
    rig: {chance: 100}
    steps:
      - expect: [m.max_hp = 200, self took 50, m.horror = 55]
      - slay: m
      - slay: m
      - remove: foes on floor
      - {teleport: 1 nearest item on floor, to: self}
      - take eldritch_coin
      - expect: [xp rose by 1300, eldritch_gold rose by 300]

  the row of the hasturs avatar:
    extends: bestiary row
    legend: {m: hasturs_avatar}
    rig: {chance: 100}
    steps:
      - expect: [m.max_hp = 220, self took 60, m.horror = 70]
      - slay: m
      - slay: m
      - remove: foes on floor
      - {teleport: 1 nearest item on floor, to: self}
      - take eldritch_coin
      - expect: [xp rose by 1400, eldritch_gold rose by 300]

  the row of the nyarlathoteps avatar:
    extends: bestiary row
    legend: {m: nyarlathoteps_avatar}
    rig: {chance: 100}
    steps:
      - expect: [m.max_hp = 250, self took 65, m.horror = 75]
      - slay: m
      - slay: m
      - remove: foes on floor
      - {teleport: 1 nearest item on floor, to: self}
      - take eldritch_coin
      - expect: [xp rose by 1500, eldritch_gold rose by 400]

  the row of the shoggoth elder:
    extends: bestiary row
    legend: {m: shoggoth_elder}
    rig: {chance: 25}
    steps:
      - expect: [m.max_hp = 300, self took 70, m.horror = 80]
      - slay: m
      - move east
      - take cold_coin
      - expect: [xp rose by 1800, eldritch_gold rose by 60]

  the row of the great old one:
    extends: bestiary row
    legend: {m: great_old_one}
    rig: {chance: 100}
    steps:
      - expect: [m.max_hp = 500, self took 100, m.horror = 100]
      - slay: m
      - slay: m
      - remove: foes on floor
      - {teleport: 1 nearest item on floor, to: self}
      - take eldritch_coin
      - expect: [xp rose by 5000, eldritch_gold rose by 1000]

  the row of cthulhu:
    extends: bestiary row
    legend: {m: cthulhu}
    steps:
      - expect: [m.max_hp = 666, self took 150, m.horror = 200, m has no eldritch_coin, m has no gold]

  gold is carried no more often than its chance:
    map: "@m"
    legend: {m: goblin}
    rig: {chance: 81}
    steps:
      - expect: m has no gold

  # The worst horrors wound the mind with a critical hit. Here is the least, and then the most.
  critical horror:
    abstract: true
    map: "@m"
    set: {max_sanity: 10000}
    rig: {attacks: crit, dice: low}
    steps:
      - m: hit

  the sanity that the deep one tears away:
    extends: critical horror
    legend: {m: deep_one}
    steps:
      - expect: self took 5 sanity
      - rig: {dice: high}
      - m: hit
      - expect: self took 15 sanity

  the sanity that the mi go tears away:
    extends: critical horror
    legend: {m: mi_go}
    steps:
      - expect: self took 10 sanity
      - rig: {dice: high}
      - m: hit
      - expect: self took 20 sanity

  the sanity that the shoggoth tears away:
    extends: critical horror
    legend: {m: shoggoth}
    steps:
      - expect: self took 25 sanity
      - rig: {dice: high}
      - m: hit
      - expect: self took 40 sanity

  the sanity that the elder thing tears away:
    extends: critical horror
    legend: {m: elder_thing}
    steps:
      - expect: self took 15 sanity
      - rig: {dice: high}
      - m: hit
      - expect: self took 25 sanity

  the sanity that the star spawn lesser tears away:
    extends: critical horror
    legend: {m: star_spawn_lesser}
    steps:
      - expect: self took 30 sanity
      - rig: {dice: high}
      - m: hit
      - expect: self took 50 sanity

  the sanity that the star spawn greater tears away:
    extends: critical horror
    legend: {m: star_spawn_greater}
    steps:
      - expect: self took 30 sanity
      - rig: {dice: high}
      - m: hit
      - expect: self took 50 sanity

  the sanity that the great old one tears away:
    extends: critical horror
    legend: {m: great_old_one}
    steps:
      - expect: self took 100 sanity
