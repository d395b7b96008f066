# Any number of a region can be a formula of `depth`. Each floor of this one is wider, darker and busier than the last.
regions:
  depths:
    name: The Depths
    flavor: It only gets worse.
    depth: 9..10
    width: 20 * depth - 130
    dark: 50 * (depth - 8)
    monsters: [(2 * depth - 16) rat]

scenarios:
  the tenth floor is wider than the ninth, and wholly dark:
    depth: 8
    map: "@"
    steps:
      - travel: 1
      - expect: count(tiles on floor) = 48 * 22
      - travel: 1
      - expect: [count(tiles on floor) = 68 * 22, count(tiles on floor where it is not dark) = 0]
