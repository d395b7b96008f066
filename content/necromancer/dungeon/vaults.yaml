defaults:
  vaults:
    frequency: 0
    legend:
      "8": pillar
      $: {item: treasure}
      "*": {item: loot}

vaults:
  broodmothers_lair:
    name: Broodmother's Lair
    flavor: The walls are hung with grey silk, and at the far end something breathes.
    depth: 4
    dark: true
    map: |
      #############
      ##e.w...w.e##
      #..w.....w..#
      +...w.@.w..$#
      #..w.....w..#
      ##e.w.*.w.e##
      #############
    legend: {w: web, e: {monster: egg_sac}}
  orc_barracks:
    name: Orc Barracks
    flavor: Here the orcs of the gate sleep in heaps. Their armory lies beyond.
    depth: 5
    map: |
      ###############
      #.o.#...#..a.a#
      +.......+..@.$#
      #.o.#.r.#..a.a#
      ######+########
    legend: {o: {monster: orc_warrior}, r: {monster: orc_archer}, a: {item: common_gear}}
  warg_kennels:
    name: Warg Kennels
    flavor: Chains and foul straw, and bones that were not all those of beasts.
    depth: 3..7
    map: |
      #############
      #w#.,...,.#p#
      #...........#
      +.....o.....+
      #..,.....,..#
      #p#..*.*..#w#
      #############
    legend: {w: {monster: warg}, p: {monster: warg_pup}, o: {monster: orc_warrior}, ",": bone_pile}
  torturers_workshop:
    name: Torturer's Workshop
    flavor: Every tool is clean, and hangs in its place.
    depth: 9
    map: |
      #############
      #c..&...&..c#
      #.....@.....#
      #*..&...&..$#
      ######+######
    legend: {c: dark_cell, "&": torture_rack}
  troll_kings_cave:
    name: Troll King's Cave
    flavor: Boulders lie where they were thrown. They would stop another.
    depth: 10
    dark: true
    map: |
      ###############
      ###...0...0.###
      #...0....,...$#
      +.......0..@.$#
      #..0..,......*#
      ###....0..0.###
      ###############
    legend: {"0": boulder, ",": bone_pile}
  sorcerers_study:
    name: Sorcerer's Study
    flavor: The books are chained, and the lamp burns without oil.
    depth: 8
    map: |
      ###########
      #?.8.u.8./#
      #&...p...?#
      #?.8...8./#
      #####+#####
    legend:
      "?": {item: scroll tier depth}
      /: {item: wand tier depth}
      u: {item: upper_staff}
      p: {monster: dark_sorcerer}
      "&": alchemist_table
  crypt:
    name: Crypt
    flavor: A household was laid here together, and keeps watch together.
    depth: 11..15
    dark: true
    map: |
      #########
      #&.z.z.&#
      #...$...#
      #&..W..&#
      ####+####
    legend: {"&": sarcophagus, z: {monster: skeleton_warrior}, W: {monster: wight}}
  hall_of_the_dead:
    name: Hall of the Dead
    flavor: Two rows of stone lids, and at the far end one who has risen.
    depth: 13
    dark: true
    map: |
      ###############
      #.&.&.&.&.&..$#
      +....,...,..L.#
      #.&.&.&.&.&..*#
      ###############
    legend: {"&": sarcophagus, ",": bone_pile, L: {monster: crypt_lord}}
  ritual_chamber:
    name: Ritual Chamber
    flavor: The circles are fresh, and the chant has only paused.
    depth: 12
    map: |
      ###########
      ##,.....,##
      #..c.p.c..#
      +...._....+
      #..c...c..#
      ##,..$..,##
      ###########
    legend: {c: ritual_circle, _: black_altar, ",": bone_pile, p: {monster: necromancer_adept}}
  nazguls_quarters:
    name: Nazgûl's Quarters
    flavor: No bed, no hearth, no lamp. Only a rack of thin knives.
    depth: 15
    dark: true
    map: |
      ###########
      #...8.8..m#
      +.....@..$#
      #...8.8..*#
      ###########
    legend: {m: {item: morgul_blade}}
  numenorean_temple:
    name: Black Númenórean Temple
    flavor: They built one like it on their island, in the last days before the wave.
    depth: 17
    map: |
      #############
      #b..8.p.8..b#
      #....._....d#
      #$..8.p.8..$#
      ######+######
    legend: {b: morgul_brazier, _: black_altar, p: {monster: black_numenorean}, d: {item: dark_artifact}}
  khamuls_throne:
    name: Khamûl's Throne
    flavor: Silks of the far East, rotted to cobweb. The chair is not empty.
    depth: 18
    dark: true
    map: |
      ###############
      #..8..8..b...$#
      +.........@T..#
      #..8..8..b...$#
      ###############
    legend: {b: morgul_brazier, T: throne}
  prison_pit:
    name: The Prison Pit
    flavor: At the bottom of everything, a very old dwarf is talking to himself.
    depth: 20
    dark: true
    map: |
      ###########
      ##,.sss.,##
      +...sts...+
      ##,.sss.,##
      ###########
    legend: {s: pit_straw, t: thrain, ",": bone_pile}
  throne_room:
    name: Sauron's Throne Room
    flavor: Green fires burn between the pillars, and give no warmth.
    depth: 20
    dark: true
    map: |
      #################
      #b.8..8..8.xxx.$#
      #.........xxxxx.#
      +.........xx@Tx$#
      #.........xxxxx.#
      #b.8..8..8.xxx.$#
      #################
    legend: {b: morgul_brazier, T: throne, x: the_shadow}
