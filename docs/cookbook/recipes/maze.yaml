# The `maze` layout winds around a few small rooms. `loops` is the percent of its dead ends that are opened.
regions:
  labyrinth:
    name: The Labyrinth
    flavor: You should have brought string.
    depth: 5
    layout: maze
    height: 23 # A maze fills a floor best when both of its sides are odd.
    width: 63
    loops: 50

scenarios:
  a maze is mostly passages:
    depth: 4
    map: "@>"
    steps:
      - move east
      - go down
      - expect: count(tiles on floor where it is open and it is not indoors) > 2 * count(tiles on floor where it is indoors)
