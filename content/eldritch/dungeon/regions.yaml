defaults:
  regions:
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    vaults:
      - {draw: temple, if: chance 50%}
      - {draw: landmark, if: chance 80%}
    features: [3 trap, coffer]
    # Groups, which makes about 8 + depth / 2 monsters.
    monsters: [(5 + depth / 3) denizens]
    items:
      - 7 floor_loot
      - (10 + 5 * depth) gold
      - (10 + 5 * depth) gold

regions:
  upper: {abstract: true, width: 100, height: 50}
  middle: {abstract: true, width: 120, height: 60, plots: 18..36}
  lower: {abstract: true, width: 140, height: 70, plots: 22..42}

  cellars:
    extends: upper
    name: The Cellars
    flavor: They run on far beyond the house.
    depth: 1..2
    wall_color: tan
    floor_color: gray
    rooms: [plain, plain, plain, cross]
    doors: 80
    patches:
      - {terrain: straw, count: 3..5, size: 6..14}
      - {terrain: shallow_water, count: 2..3, size: 5..12}
    features: [2 brazier]
  catacombs:
    extends: upper
    name: The Catacombs
    flavor: The dead are shelved here by a system that is not alphabetical.
    depth: 3..5
    wall_color: silver
    floor_color: slate
    rooms: [plain, cross, cross, pillared]
    patches:
      - {terrain: bones, count: 4..6, size: 4..9}
      - {terrain: cobweb, count: 2..3, size: 3..6}
      - {terrain: shallow_water, core: deep_water, count: 2..3, size: 8..18}
    features: [3 brazier]
  fungal_warrens:
    extends: middle
    name: The Fungal Warrens
    flavor: Masonry gives way to something softer, which has its own light.
    depth: 6..8
    wall_color: olive
    floor_color: brown
    rooms: [cavern, cavern, cavern, round]
    doors: 15
    loops: 40
    patches:
      - {terrain: fungus, count: 7..10, size: 10..28}
      - {terrain: shallow_water, core: deep_water, count: 2..4, size: 10..22}
  drowned_galleries:
    extends: middle
    name: The Drowned Galleries
    flavor: There is a tide here. It does not follow the moon.
    depth: 9..12
    wall_color: teal
    floor_color: slate
    rooms: [pillared, round, plain, cavern]
    doors: 35
    patches:
      - {terrain: shallow_water, core: deep_water, count: 8..11, size: 16..40}
      - {terrain: rubble, count: 2..4, size: 3..7}
    features: [3 crystal]
  engine_halls:
    extends: middle
    name: The Engine Halls
    flavor: An expedition brought machines to pump the deeps dry. The machines are still trying.
    depth: 13..15
    wall_color: orange
    floor_color: gray
    rooms: [plain, plain, pillared]
    doors: 90
    dark: 25
    patches:
      - {terrain: oil, count: 6..9, size: 10..26}
      - {terrain: shallow_water, count: 2..3, size: 6..14}
    features: [4 brazier]
  elder_city:
    extends: lower
    name: The Elder City
    flavor: Ramps, five-sided doors, and murals that end in the middle of a scene.
    depth: 16..18
    wall_color: sky
    floor_color: silver
    rooms: [round, cross, pillared, pillared]
    doors: 40
    patches:
      - {terrain: rubble, count: 5..8, size: 4..10}
      - {terrain: slime, count: 3..4, size: 8..16}
      - {terrain: shallow_water, core: deep_water, count: 2..4, size: 12..26}
    features: [6 crystal]
  gulf_of_nkai:
    extends: lower
    name: The Gulf of N'kai
    flavor: The dark here is not the absence of anything.
    depth: 19..22
    wall_color: purple
    floor_color: slate
    rooms: [cavern, cavern, round]
    doors: 10
    dark: 60
    loops: 40
    patches:
      - {terrain: slime, count: 6..9, size: 10..24}
      - {terrain: bones, count: 2..4, size: 5..10}
      - {terrain: shallow_water, core: deep_water, count: 3..4, size: 14..30}
  rlyeh:
    extends: lower
    name: R'lyeh
    flavor: The angles are all wrong, and every one of them points down.
    depth: 23..25
    wall_color: green
    floor_color: teal
    rooms: [cross, pillared, round, cavern]
    doors: 30
    patches:
      - {terrain: shallow_water, core: deep_water, count: 7..10, size: 16..40}
      - {terrain: slime, count: 4..6, size: 8..18}
    features: [5 crystal]

tables:
  # A monster joins the dungeon by its `depth` alone. Some stray in from the floors above.
  denizens:
    monsters:
      - {draw: natives, weight: 75, if: depth < 19}
      - {draw: natives, weight: 35, if: depth >= 19}
      - {draw: any tier 1..2, weight: 25, if: depth >= 4 and depth <= 7}
      - {draw: any tier 3..4, weight: 25, if: depth >= 8 and depth <= 12}
      - {draw: any tier 5..6, weight: 25, if: depth >= 13 and depth <= 18}
      - {draw: any tier 7..8, weight: 65, if: depth >= 19}
  # Where a new set of monsters begins, only its lower tier appears.
  natives:
    monsters:
      - {draw: native tier 0..1, if: depth = 1}
      - {draw: native tier 0..3, if: depth = 4}
      - {draw: native tier 0..5, if: depth = 8}
      - {draw: native tier 0..7, if: depth = 13}
      - {draw: native tier 0..9, if: depth = 19}
      - {draw: native, if: [depth != 1, depth != 4, depth != 8, depth != 13, depth != 19]}
