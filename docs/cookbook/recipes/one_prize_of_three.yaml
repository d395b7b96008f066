# Taking what lies on one `a` turns the other two into cages. The pedestal under you stays as it is.
terrain:
  pedestal: {name: Pedestal, flavor: Something hangs above it., glyph: _}
  cage: {name: Cage, flavor: You had your chance., glyph: "=", solid: true}

vaults:
  prize_room:
    name: Prize Room
    flavor: A sign says ONE EACH.
    depth: 1..3
    map: |
      #########
      +.a.a.a.#
      #.......#
      #########
    legend:
      a: {terrain: pedestal, item: weapons, when: take, changes: {a: cage}}

scenarios:
  taking one prize cages the rest:
    vault: prize_room
    steps:
      - move to a # A letter that is drawn several times names the first.
      - take
      - expect: [a is pedestal, count(tiles on floor where it is cage) = 2]
