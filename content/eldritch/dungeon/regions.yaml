# Each region has a layout of its own, and a hazard from hazards.yaml.
defaults:
  regions:
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    loops: 55
    vaults:
      - {draw: dilemma, if: depth > 1}
      - {draw: temptation, if: [depth > 1, chance 70%]}
      - {draw: temple, if: [depth > 1, chance 50%]}
      - {draw: landmark, if: chance 60%}
    features: [3 trap, coffer]
    monsters:
      - (4 + depth / 6) denizens
      - {draw: (1 + depth / 12) bands, if: depth > 1}
    items:
      - journal_page
      - 7 floor_loot
      - {draw: graving_needle, if: chance 45%}
      - (10 + 5 * depth) gold
      - (10 + 5 * depth) gold

regions:
  upper: {abstract: true, width: 100, height: 50, plots: 16..30, rock: 40}
  middle: {abstract: true, width: 120, height: 60, plots: 18..34, rock: 70}
  lower: {abstract: true, width: 140, height: 70, plots: 20..38, rock: 80}

  # Straw everywhere, and braziers to kick into it.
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
      - {terrain: straw, count: 7..9, size: 12..26}
      - {terrain: shallow_water, count: 2..3, size: 5..12}
    features: [5 brazier]
    # The first floor has one of each thing that there is to learn, and a voice in a well.
    replace:
      monsters:
        - {draw: zombie, if: depth = 1}
        - {draw: kobold, if: depth = 1}
        - {draw: giant_bat, if: depth = 1}
        - {draw: 2 goblin, if: depth = 1}
        - {draw: rat, if: depth = 1}
        - {draw: 4 denizens, if: depth = 2}
        - {draw: bands, if: depth = 2}
    vaults:
      - {draw: lost_property, if: depth = 1}
      - {draw: well_room, if: depth = 1}
      - {draw: rat_run, if: [depth = 2, chance 35%]}

  # A grid of tombs with many ways round, and graves that hold the living.
  catacombs:
    extends: upper
    name: The Catacombs
    flavor: The dead are shelved here by a system that is not alphabetical.
    depth: 3..5
    wall_color: silver
    floor_color: slate
    layout: grid
    plots: 16
    rock: 55
    rooms: [plain, cross]
    patches:
      - {terrain: shallow_grave, count: 9..11, size: 2..5}
      - {terrain: bones, count: 4..6, size: 4..9}
      - {terrain: shallow_water, core: deep_water, count: 2..3, size: 8..18}
    features: [5 brazier]
    vaults:
      - {draw: captains_parlor, if: [depth = 3, chance 35%]}
      - {draw: dissecting_room, if: [depth = 4, chance 35%]}
      - {draw: north_end_cellar, if: [depth = 5, chance 35%]}

  # Open caves with few corridors to hide in, and spores that burn.
  fungal_warrens:
    extends: middle
    name: The Fungal Warrens
    flavor: Masonry gives way to something softer, which has its own light.
    depth: 6..8
    wall_color: olive
    floor_color: brown
    layout: caves
    dark: 30
    patches:
      - {terrain: fungus, count: 9..12, size: 10..28}
      - {terrain: shallow_water, core: deep_water, count: 2..4, size: 10..22}
    features: [22 puffball, 3 brazier]
    vaults:
      - {draw: garret, if: [depth = 7, chance 35%]}
      - {draw: cold_room, if: [depth = 8, chance 35%]}

  # Halls round great lakes, and flats that the tide covers.
  drowned_galleries:
    extends: middle
    name: The Drowned Galleries
    flavor: There is a tide here. It does not follow the moon.
    depth: 9..12
    wall_color: teal
    floor_color: slate
    rooms: [pillared, round, round, plain, plain]
    doors: 35
    dark: 30
    lakes: [{terrain: shallow_water, core: deep_water, width: 12..16, count: 1, bridge: causeway}]
    patches:
      - {terrain: tidal_flat, count: 7..9, size: 25..50}
      - {terrain: shallow_water, count: 3..4, size: 8..16}
    features: [3 crystal]
    vaults:
      - {draw: order_hall, if: [depth = 10, chance 35%]}
      - {draw: witch_loft, if: [depth = 11, chance 35%]}

  # A works laid out on a plan, with steam on a cycle.
  engine_halls:
    extends: middle
    name: The Engine Halls
    flavor: An expedition brought machines to pump the deeps dry. The machines are still trying.
    depth: 13..15
    wall_color: orange
    floor_color: gray
    layout: grid
    plots: 20
    rock: 75
    rooms: [plain]
    doors: 90
    dark: 25
    patches:
      - {terrain: steam_grate, count: 12..15, size: 3..7}
      - {terrain: oil, count: 6..9, size: 10..26}
      - {terrain: shallow_water, count: 3..4, size: 6..14}
    features: [4 brazier]
    vaults:
      - {draw: boarded_farmhouse, if: [depth = 13, chance 35%]}
      - {draw: attic_laboratory, if: [depth = 14, chance 35%]}

  # Round plazas with a road to every neighbor, glazed with ice.
  elder_city:
    extends: lower
    name: The Elder City
    flavor: Ramps, five-sided doors, and murals that end in the middle of a scene.
    depth: 16..18
    wall_color: sky
    floor_color: silver
    rooms: [round]
    loops: 100
    doors: 20
    dark: 20
    patches:
      - {terrain: black_ice, count: 9..11, size: 20..45}
      - {terrain: rubble, count: 4..6, size: 4..10}
    features: [6 crystal]
    vaults:
      - {draw: pawtuxet_vault, if: [depth = 16, chance 35%]}
      - {draw: banquet_of_nitocris, if: [depth = 18, chance 35%]}

  # Caves cut across by a gulf, with bridges to be pushed off.
  gulf_of_nkai:
    extends: lower
    name: The Gulf of N'kai
    flavor: The dark here is not the absence of anything.
    depth: 19..22
    wall_color: purple
    floor_color: slate
    layout: caves
    dark: 60
    rivers: [{terrain: chasm, width: 4..6, count: 2, bridge: causeway}]
    patches:
      - {terrain: slime, count: 5..7, size: 10..24}
      - {terrain: shallow_water, core: deep_water, count: 2..3, size: 14..30}
    features: [4 crystal]

  # Crooked halls with few roads between them, and angles that join far rooms.
  rlyeh:
    extends: lower
    name: R'lyeh
    flavor: The angles are all wrong, and every one of them points down.
    depth: 23..25
    wall_color: green
    floor_color: teal
    rooms: [cross, cross, cross, cavern]
    loops: 30
    doors: 30
    patches:
      - {terrain: shallow_water, core: deep_water, count: 5..7, size: 16..40}
      - {terrain: slime, count: 4..6, size: 8..18}
    features: [5 crystal, 12 wrong_angle]

tables:
  # A monster joins the dungeon by its `depth` alone. Some stray in from the floors above.
  denizens:
    monsters:
      - {draw: natives, weight: 75, if: depth < 19}
      - {draw: natives, weight: 35, if: depth >= 19}
      - {draw: any tier 1..2, weight: 25, if: depth >= 4 and depth <= 7}
      - {draw: any tier 3..4, weight: 25, if: depth >= 8 and depth <= 12}
      - {draw: dry_strays, weight: 25, if: depth >= 13 and depth <= 18}
      - {draw: any tier 7..8, weight: 65, if: depth >= 19}
  # Tiers 5 and 6 without the Deep Ones, who belong to the Drowned Galleries.
  dry_strays:
    monsters:
      - {draw: ghast, weight: 4}
      - {draw: byakhee, weight: 4}
      - {draw: wight, weight: 4}
      - {draw: mi_go, weight: 3}
      - {draw: phantom, weight: 3}
      - {draw: hunting_horror, weight: 3}
      - {draw: star_spawn_lesser, weight: 3}
  # Where a new set of monsters begins, only its lower tier appears.
  natives:
    monsters:
      - {draw: native tier 0..1, if: depth = 1}
      - {draw: native tier 0..3, if: depth = 4}
      - {draw: native tier 0..5, if: depth = 8}
      - {draw: native tier 0..7, if: depth = 13}
      - {draw: native tier 0..9, if: depth = 19}
      - {draw: native tier 0..10, if: [depth != 1, depth != 4, depth != 8, depth != 13, depth != 19]}

  # Groups are of tier 20, which keeps them out of the draws above.
  bands:
    monsters: [native tier 20]
