# A vault can be a whole floor, with its own stairs. Here the way down opens once both guards are dead.
terrain:
  hall_gate: {name: Gate, flavor: It opens when the hall is quiet., glyph: "=", solid: true}

regions:
  banquet: {name: The Banquet, flavor: You are late., depth: 11, vaults: [banquet_hall]}

vaults:
  banquet_hall:
    name: Banquet Hall
    flavor: Every place is laid.
    depth: 11
    whole_floor: true
    map: |
      #########################
      ####...............######
      #..#..#..#..#..#.g.##...#
      #<.+...............G..>.#
      #..#..#..#..#..#.g.##...#
      ####...............######
      #########################
    legend:
      G: hall_gate
      g: {monster: rat, when: die, changes: {G: floor}}

scenarios:
  the gate opens when both guards are dead:
    vault: banquet_hall
    depth: 11
    steps:
      - slay: g
      - expect: G is hall_gate
      - slay: monsters on floor
      - expect: G is floor
