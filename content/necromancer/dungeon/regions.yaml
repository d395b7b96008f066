defaults:
  regions:
    width: 60
    height: 30
    plots: 12..20
    loops: 60
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    features:
      - {draw: forge, if: depth = 2 or depth = 6 or depth = 10 or (self has upper_staff and self has lower_staff) or chance 10%}
      - {draw: inscription, if: self is not pursued}
      - {draw: scrawl, if: self is not pursued}
      - {draw: alarm_wire, if: depth >= 2 and chance 50%}
      - {draw: pit, if: chance 40%}
      - {draw: secret_door, if: chance 40%}
      - {draw: locked_door, if: chance 30% and self is not pursued}
      - {draw: sealed_shaft, if: depth >= 3 and self is not pursued and chance 50%}
      - {draw: open_shaft, if: depth >= 3 and self is pursued and chance 50%}
      - {draw: barred_stairs, if: depth >= 2 and self is pursued}
    monsters:
      - 5 denizen
      - {draw: (depth / 6) denizen, if: self is not pursued}
    items:
      - 8 loot
      - {draw: supplies, if: chance 70%}
      - {draw: lights, if: chance 60%}
      - {draw: upper_staff, if: depth >= 8}
      - {draw: lower_staff, if: depth >= 14}

regions:
  outer_pits:
    name: The Outer Pits
    flavor: The forest has broken in here.
    depth: 1..3
    wall_color: olive
    rooms: [cavern, cavern, plain, round]
    doors: 35
    dark: 30
    patches:
      - {terrain: web, count: 1..3, size: 3..7}
      - {terrain: poisoned_stream, count: 0..2, size: 5..10}
    vaults: [{draw: warg_kennels, if: depth >= 3 and chance 20%}]
    features:
      - 3 fallen_tree
      - 1d2 barricade
      - nest
    items: [{draw: leather, if: depth = 1 and self is not pursued}, {draw: common_gear, if: depth <= 3}]
  # The last two floors of a tier warn of the next, and are as dark as it is.
  outer_pits_edge:
    extends: outer_pits
    flavor: The roots give out here, and the daylight with them.
    depth: 4..5
    dark: 50
    features: &warnings [2 old_corpse]
  dark_halls:
    name: The Dark Halls
    flavor: Hammers beat in the dark, and between the strokes someone is crying.
    depth: 6..8
    wall_color: brown
    rooms: [plain, plain, cross, cavern]
    doors: 70
    dark: 50
    vaults:
      - {draw: sorcerers_study, if: depth = 8}
      - {draw: warg_kennels, if: depth <= 7 and chance 30%}
    features:
      - 2 torture_rack
      - 4 boulder
      - alchemist_table
      - pit_trap
      - dark_cell
      - {draw: smiths_cell, if: depth = 6 or (depth = 10 and chance 50%)}
      - {draw: rangers_cell, if: depth = 7 or (depth = 9 and chance 50%)}
      - {draw: scouts_cell, if: depth = 8}
    items: [cell_key]
  dark_halls_edge:
    extends: dark_halls
    flavor: No one comes this deep to fill the lamps.
    depth: 9..10
    dark: 70
    features: *warnings
  necropolis:
    name: The Necropolis
    flavor: Here he keeps his dead, and none of them is at rest.
    depth: 11..13
    wall_color: silver
    floor_color: slate
    rooms: [plain, pillared, cross]
    doors: 80
    dark: 70
    patches: [{terrain: bone_pile, count: 2..3, size: 1..3}]
    vaults:
      - {draw: ritual_chamber, if: depth = 12}
      - {draw: hall_of_the_dead, if: depth = 13}
      - {draw: crypt, if: depth != 12 and depth != 13 and chance 50%}
    features:
      - 2 sarcophagus
      - ritual_circle
      - 2 cursed_glyph
      - {draw: black_altar, if: chance 50%}
      - dark_cell
      - {draw: soldiers_cell, if: depth = 11 or depth = 14}
      - {draw: scouts_cell, if: depth = 12}
      - {draw: wretchs_cell, if: depth = 13 or depth = 15}
    items: [cell_key]
  necropolis_edge:
    extends: necropolis
    flavor: Even the grave-candles have been put out.
    depth: 14..15
    dark: 80
    features: *warnings
  sanctum:
    abstract: true
    wall_color: purple
    floor_color: slate
    rooms: [pillared, round, plain]
    doors: 70
    dark: 80
    patches:
      - {terrain: enchanted_darkness, count: 1..2, size: 6..12}
      - {terrain: the_shadow, count: 1..2, size: 8..16}
      - {terrain: bone_pile, count: 2, size: 1..2}
    features: [2 morgul_brazier, hidden_stairs, cursed_glyph]
  inner_sanctum:
    extends: sanctum
    name: The Inner Sanctum
    flavor: The halls are swept and silent. You are near the one they serve.
    depth: 16..19
    vaults: [{draw: numenorean_temple, if: depth = 17}]
    features:
      - {draw: dark_cell, if: depth != 18}
      - {draw: prophets_cell, if: depth = 16 or depth = 19}
      - {draw: wretchs_cell, if: depth = 17}
    items: [{draw: cell_key, if: depth != 18}]
  pits_of_despair:
    extends: sanctum
    name: The Pits of Despair
    flavor: A thousand feet down. Here are the king's pit and the Necromancer's throne.
    depth: 20
    width: 70
    height: 34
    wall_color: crimson
    vaults: [prison_pit]
