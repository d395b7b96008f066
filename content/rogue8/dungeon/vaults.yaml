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

  # One of three, so that the choice depends on what this hero lacks.
  lost_property:
    name: Lost Property
    flavor: A sign says ONE EACH. There are cages hanging over the other two, whichever those turn out to be.
    frequency: 0
    dark: false
    shuffle: [abc]
    map: |
      #########
      #.a.b.c.#
      +.......+
      ####+####
    legend:
      a: {terrain: plinth, item: magic_weapon, when: take, changes: {b: cage, c: cage}}
      b: {terrain: plinth, item: magic_armor, when: take, changes: {a: cage, c: cage}}
      c: {terrain: plinth, item: wand, when: take, changes: {a: cage, b: cage}}

  # A Lich is fought in its hall, so each has room to dodge, and walls to hide from a stare behind.
  barrow:
    name: The Barrow
    flavor: "Scratched over the door, in large letters: MY LIFE IS NOT IN A URN."
    depth: 4
    frequency: 0
    dark: false
    map: |
      ###########
      #0.......0#
      #...#.....#
      +.c....@d.#
      #...#.....#
      #0.......0#
      ###########
    legend: {c: petitioners_circle, d: lich_dais}
  ossuary:
    name: The Ossuary
    flavor: The skulls are stacked in threes, right up to the ceiling and some way across it.
    depth: 8
    frequency: 0
    dark: false
    map: |
      ###############
      #0...........0#
      #...#.....#...#
      #.............#
      +..c......@d..#
      #.............#
      #...#.....#...#
      #{...........{#
      ###############
    legend: {c: petitioners_circle, d: lich_dais, "{": fountain}
