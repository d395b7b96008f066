# Special rooms. `#` is wall, `.` floor and `+` a door; a corridor may join at any door on the edge.
vaults:
  landmark_plan: {abstract: true, extends: room_plan, tags: [landmark]}
  room_plan:
    abstract: true
    legend:
      "~": shallow_water
      W: deep_water
      "8": statue
      "0": brazier
      ^: trap
      C: locked_chest
      m: {monster: denizens}
      "!": {item: floor_loot}
      "*": {item: treasure}
      $: {item: (10 + 3 * depth) gold}

  wine_cellar:
    extends: landmark_plan
    name: Wine Cellar
    flavor: Someone sat here and drank steadily, facing the door.
    depth: 1..4
    map: |
      #############
      #,,#.,#,.#b,#
      #,.#..#..#,,#
      +...........+
      #.,#r.#..#,.#
      #b,#,,#r,#,,#
      #############
    legend:
      ",": straw
      b: {item: sanity_potion}
      r: {monster: rat}
  goblin_kitchen:
    extends: landmark_plan
    name: Goblin Kitchen
    flavor: The stew has a boot in it, and the boot has not been emptied.
    depth: 1..4
    map: |
      #####+#####
      #,,.....,,#
      #,..g....!#
      #....0....#
      #$....g..,#
      #,,.....,,#
      #####+#####
    legend:
      ",": straw
      g: {monster: goblin}
  kobold_workshop:
    extends: landmark_plan
    name: Kobold Workshop
    flavor: The floor is suspiciously well swept.
    depth: 1..5
    map: |
      #############
      #...^...#..k#
      +.^...^...^C#
      #...^...#...#
      #########+###
    legend: {k: {monster: kobold}}
  cistern:
    extends: landmark_plan
    name: Cistern
    flavor: The town drank from this for years, and wondered about the children.
    depth: 1..9
    map: |
      ######+######
      #...........#
      #.~~~~~~~~~.#
      #.~WW~~~WW~.#
      +.~WW~*~WW~.+
      #.~WW~~~WW~.#
      #.~~~~~~~~~.#
      #...........#
      #############
  spider_larder:
    extends: landmark_plan
    name: Spider Larder
    flavor: Some of the bundles are wearing good equipment.
    depth: 2..6
    dark: true
    map: |
      #############
      ##::.:::.s:##
      #:..::.:::!:#
      +..:..::.:::#
      #:..::.S::!:#
      ##::.:::::.##
      ######+######
    legend:
      ":": cobweb
      s: {monster: cave_spider}
      S: {monster: giant_spider}
  ossuary:
    extends: landmark_plan
    name: Ossuary
    flavor: Most of the bones are lying down.
    depth: 3..7
    dark: true
    map: |
      ###############
      #z#,#$#,#z#,#*#
      #,,,,,,,,,,,,,#
      +....,...,....+
      #,,,,,,,,,,,,,#
      #,#$#,#z#,#,#,#
      ###############
    legend:
      ",": bones
      z: {monster: skeleton}
  painters_studio:
    extends: landmark_plan
    name: Painter's Studio
    flavor: The canvases are horrible, and clearly done from life.
    depth: 4..8
    dark: true
    map: |
      ###########
      #.8..8..8.#
      +.......z.#
      #..,~~,...#
      #.z,~~,.*.#
      #.........#
      #####+#####
    legend:
      ",": bones
      z: {monster: ghoul}
  reading_room:
    extends: landmark_plan
    name: Reading Room
    flavor: A sign asks for silence, and gives reasons.
    depth: 3..18
    map: |
      ###############
      #.............#
      #.===.===.===.#
      +..?...m...?..+
      #.===.===.===.#
      #......0......#
      ###############
    legend:
      "=": bookshelf
      "?": {item: scroll}
  summoning_circle:
    extends: landmark_plan
    name: Summoning Circle
    flavor: You have come in at a delicate point in the proceedings.
    depth: 5..11
    map: |
      ######+######
      ##0.......0##
      #....'.'....#
      #..c'.*.'c..#
      #....'.'....#
      ##0.......0##
      ######+######
    legend:
      "'": star_tile
      c: {monster: dark_cultist}
  opium_den:
    extends: landmark_plan
    name: Opium Den
    flavor: The couches are still dented, and the dents still breathe.
    depth: 5..16
    dark: true
    map: |
      #############
      #o,#,,#,m#,o#
      #,.#..#..#.,#
      +.....0.....+
      #############
    legend:
      ",": straw
      o: {item: contraband}
  fairy_ring:
    extends: landmark_plan
    name: Fairy Ring
    flavor: The mushrooms have grown in the outline of someone lying down.
    depth: 6..10
    dark: true
    map: |
      ######+######
      ###..,,,..###
      #..,,,.,,,..#
      +.,,..*..,,.+
      #..,,,m,,,..#
      ###..,,,..###
      #############
    legend: {",": fungus}
  spawning_pool:
    extends: landmark_plan
    name: Spawning Pool
    flavor: The water is thick with eggs, and they all turn to look.
    depth: 9..12
    map: |
      ###############
      #..~~~~~~~~~..#
      +.~~WWWdWWW~~.#
      #.~WWW~~~WWW~C#
      #.~~WWWdWWW~~.#
      #s.~~~~~~~~~.s#
      #######+#######
    legend:
      d: {terrain: deep_water, monster: deep_one}
      s: {item: 10..30 strange_coin}
  brain_archive:
    extends: landmark_plan
    name: Brain Archive
    flavor: Rows of bright cylinders. One of them says your name, hopefully.
    depth: 10..16
    map: |
      ###############
      #.8.8.8.8.8.#*#
      +.....M.....+.#
      #.8.8.8.8.8.#?#
      ###############
    legend:
      M: {monster: mi_go}
      "?": {item: scroll}
  last_camp:
    extends: landmark_plan
    name: Last Camp
    flavor: The final entry in the log is a long, level line.
    depth: 7..22
    map: |
      #####+#####
      #:.......:#
      #.,h...a,.#
      #....0....#
      #.,!...w,.#
      #:...^...:#
      #####+#####
    legend:
      ":": rubble
      ",": bones
      h: {item: healing_potion}
      a: {item: shots}
      w: {item: sanctified_water}
  boiler_room:
    extends: landmark_plan
    name: Boiler Room
    flavor: The fire got out of the furnace some time ago, and has been made foreman.
    depth: 13..17
    map: |
      ###############
      #,,,..###..,,,#
      +.,,..0F0..,,.+
      #..,,,,,,,,,..#
      #a.,,..C..,,.a#
      ###############
    legend:
      ",": oil
      F: {monster: fire_elemental}
      a: {item: bullet}
  armory:
    extends: landmark_plan
    name: Armory
    flavor: They were very well prepared, for something else.
    depth: 9..20
    map: |
      #############
      #.....#.w.a.#
      +..m..+^....#
      #.....#.w.s.#
      ###+#########
    legend:
      w: {item: floor_weapon}
      a: {item: fine_armor}
      s: {item: shots}
  shoggoth_pen:
    extends: landmark_plan
    name: Shoggoth Pen
    flavor: The bars were a courtesy, on both sides.
    depth: 16..23
    map: |
      ###############
      #....8,,,,,,,*#
      +....8,,,J,,,,#
      #....,,,,,,,,,#
      #....8,,,,,,,$#
      ##+############
    legend:
      ",": slime
      J: {monster: shoggoth}
  counts_crypt:
    extends: landmark_plan
    name: The Count's Crypt
    flavor: Velvet, candles and a single coffin. It is almost homely.
    depth: 15..21
    dark: true
    map: |
      ######+######
      #0....^....0#
      #..8.....8..#
      #.....V.....#
      #..8..C..8..#
      #$.........$#
      #############
    legend: {V: {monster: vampire_lord}}
  forbidden_stacks:
    extends: landmark_plan
    name: Forbidden Stacks
    flavor: One book has a whole room to itself, and has earned it.
    depth: 12..25
    dark: true
    map: |
      ###############
      #.....=.....=.#
      +.===.=.===.=T#
      #...=.^.=m..=.#
      #.=.=====.===.#
      #?=...........#
      #######+#######
    legend:
      "=": bookshelf
      "?": {item: scroll}
      T: {item: forbidden_tome}
  wrong_angles:
    extends: landmark_plan
    name: Hall of Wrong Angles
    flavor: The corners add up to more than you would like.
    depth: 19..25
    map: |
      ###+###########
      #....#...#...*#
      #.#...#.m.#...#
      #..#...#...#..#
      #...#...^...#.#
      #!...#...#....#
      ###########+###
