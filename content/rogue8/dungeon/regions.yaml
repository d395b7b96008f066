defaults:
  regions:
    width: 60
    height: 30
    plots: 12..20
    dark: 100  # all light comes from sconces, torches and embers
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    features:
      - 3 traps
      - chests
      - fountain
      - 6 sconce
      - empty_sconce
      - {draw: secret_door, if: chance 50%}
      - {draw: locked_door, if: chance 30%}
      - {draw: mimics, if: depth >= 2 and chance 60%}
    asleep: max(40, 110 - 10 * depth)  # nothing on floor 1 comes looking for you
    # Five groups to a floor. Each region names those that it must have.
    monsters:
      - {draw: 2 denizens, if: depth > 1}
      - {draw: night_shift, if: depth >= 5}
      - {draw: household, if: depth >= 5}
    items:
      - 4 floor_loot
      - key
      - (4 * depth) gold
      - gem
      - artwork
      # Left to the loot table, arrows turn up on one floor in ten.
      - {draw: rock, if: self has sling}
      - {draw: arrow, if: self has bow}
      - {draw: bolt, if: self has crossbow}

regions:
  warrens:
    name: The Warrens
    flavor: Low ceilings, and a lot of giggling.
    depth: 1..2
    wall_color: tan
    rooms: [plain, plain, round, cross]
    loops: 40
    doors: 50
    # Floor 1 is not left to chance. With the Reading Room's Ogre, it has five groups like the rest.
    monsters:
      - {draw: 3 koblin_pair, if: depth = 1}
      - {draw: soup_kitchen, if: depth = 1}
      - {draw: book_club, if: depth = 2}
      - {draw: ogre, if: depth = 2}
      - {draw: denizens, if: depth = 2}
    patches: [{terrain: straw, count: 3..4, size: 4..9}]
    vaults:
      - {draw: reading_room, if: depth = 1}
      - {draw: strongroom, if: depth = 1}
      - {draw: lost_property, if: depth = 2}
      - {draw: cell, if: depth = 2}
      - secret_room
  crypt:
    name: The Crypt
    flavor: Everyone here was laid to rest, and some of it took.
    depth: 3..4
    wall_color: silver
    floor_color: slate
    rooms: [plain, cross, pillared]
    doors: 90
    monsters: [3 denizens]
    patches: [{terrain: bones, count: 3..5, size: 3..7}]
    vaults:
      - {draw: scriptorium, if: depth = 3}
      - {draw: stall, if: depth = 3}
      - {draw: strongroom, if: depth = 3}
      - {draw: chapel, if: depth = 4}
      - secret_room
    features: [{draw: 4 urn, if: depth = 4}]
  caves:
    name: The Caves
    flavor: Water runs everywhere, and some of the locals are careful to go round it.
    depth: 5..6
    wall_color: brown
    rooms: [cavern, cavern, round]
    doors: 25
    monsters: [fishing_party]
    # Wide enough that a vampire on the bank cannot reach the middle.
    rivers: [{terrain: running_water, width: 3, bridge: bridge}]
    patches: [{terrain: running_water, count: 2..3, size: 6..14}]
    vaults:
      - {draw: moated_study, if: depth = 5}
      - {draw: cell, if: depth = 5}
      - {draw: lost_property, if: depth = 6}
      - {draw: stall, if: depth = 6}
      - {draw: strongroom, if: depth = 6}
      - secret_room
  abyss:
    name: The Abyss
    flavor: It has been gazing at you for some time.
    depth: 7..8
    wall_color: crimson
    floor_color: purple
    rooms: [cavern, round, pillared]
    doors: 40
    patches: [{terrain: cinders, count: 3..5, size: 3..8}]
    vaults:
      - {draw: overhang, if: depth = 7}
      - {draw: chapel, if: depth = 7}
      - {draw: strongroom, if: depth = 7}
      - secret_room
    # Eight urns, with the one that the Lich adds.
    features: [{draw: 7 urn, if: depth = 8}]
    lakes: [{terrain: chasm, bridge: bridge, width: 14, count: 8 - depth}]
    # One to a floor, since every Demon comes for the hero at once.
    monsters: [demon, denizens]
