# Locks and secret doors stand only inside these rooms, with nothing behind them but treasure.
defaults:
  vaults:
    depth: 1..8
    dark: true
    legend:
      _: inner_floor
      "*": {terrain: inner_floor, item: treasure}
      S: secret_door
      "0": sconce
      "8": pillar

vaults:
  draughty_room:
    name: Draughty Room
    flavor: A draught comes from a wall that has no business with one. It may bear inspecting.
    tags: [secret_room]
    map: |
      ###+#####
      #0...#__#
      +....S_*#
      #....#__#
      ###+#####
  scuffed_room:
    name: Scuffed Room
    flavor: Footprints lead up to a wall and do not come back. It may bear inspecting.
    tags: [secret_room]
    map: |
      #########
      #_*_#_*_#
      ##S###W##
      +...0...+
      ####+####
    legend:
      W: false_wall
      "*": {terrain: inner_floor, item: floor_loot}
  counting_room:
    name: Counting Room
    flavor: Somebody thought that this was worth a lock.
    tags: [strongroom]
    map: |
      ###+#####
      #0...#_*#
      +....L__#
      #....#_*#
      ###+#####
    legend: {L: locked_door}

  cell:
    name: Cell
    flavor: A hoarse voice asks whether you happen to have a key.
    frequency: 0
    map: |
      #######
      #..P..#
      +.....+
      #.....#
      ###+###
    legend: {P: prisoner}
  stall:
    name: Peddler's Pitch
    flavor: "\"Two for one! Drop any two things by me, and take what you get.\""
    frequency: 0
    map: |
      #######
      #..P..#
      +.....+
      #.....#
      ###+###
    legend: {P: peddler}
  chapel:
    name: Chapel
    flavor: Somebody has swept in here.
    frequency: 0
    map: |
      #######
      #0.P.0#
      +.....+
      #.....#
      ###+###
    legend: {P: priest}

  barrow:
    name: The Barrow
    flavor: "Scratched over the door, in large letters: MY LIFE IS NOT IN A URN."
    depth: 4
    frequency: 0
    map: |
      #########
      #0.....0#
      +...@...#
      #.8...8.#
      #########
  ossuary:
    name: The Ossuary
    flavor: The skulls are stacked in threes.
    depth: 8
    frequency: 0
    map: |
      #############
      #0.........0#
      #..8.....8..#
      +.......@...#
      #..8.....8..#
      #0.........0#
      #############
