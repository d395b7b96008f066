monsters:
  king: {name: King, glyph: K, hp: 20, depth: 2, unique: true, lair: hall}
  queen: {name: Queen, glyph: Q, hp: 20, depth: 2, unique: true, lair: hall}
vaults:
  hall:
    name: Hall
    flavor: Draughty.
    depth: 2
    map: |
      ############
      +.........@#
      #..........#
      ############
