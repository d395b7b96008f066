# A region gives some floors their size, look and population.
regions:
  barrow:
    name: The Barrow
    flavor: The air has been in here a long time.
    depth: 1..3
    width: 64
    height: 24
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    rooms: [plain, plain, round, pillared]
    dark: 20 # The percent of rooms that are unlit.
    monsters: [4..6 native] # `native` is any monster whose depth includes the floor.
    items: [3 any]

terrain:
  wall: {flavor: Stones that were laid without mortar.} # This changes one field of the base library's wall.
  barrow_door: {name: Barrow door, flavor: It will not open while the king walks., glyph: "0", color: tan, fixed: true}
