# The `grid` layout sets rooms of one size in rows and columns. `plots` is the width of each, with its walls.
regions:
  storerooms:
    name: The Storerooms
    flavor: They all look alike.
    depth: 6
    layout: grid
    plots: 12
    loops: 60
    doors: 100

scenarios:
  a grid is mostly rooms:
    depth: 5
    map: "@>"
    steps:
      - move east
      - go down
      - expect: count(tiles on floor where it is indoors) > 4 * count(tiles on floor where it is open and it is not indoors)
