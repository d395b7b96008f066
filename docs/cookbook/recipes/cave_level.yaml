# The `caves` layout has no rooms or doors, only caverns and the tunnels between them. To look at some, run
# `eldritch-content --content docs/cookbook floor --depth 4 --seed 1 --count 3`.
regions:
  grotto:
    name: The Grotto
    flavor: Nobody built this.
    depth: 4
    layout: caves
    wall_color: brown
    patches: [{terrain: water, count: 3, size: 6..12}]

scenarios:
  a cave level has no doors:
    depth: 3
    map: "@>"
    steps:
      - move east
      - go down
      - expect: [depth = 4, count(tiles on floor where it is door) = 0, count(tiles on floor where it is stairs_down) = 1]
