# A tactic with `for` goes on that long once it is chosen.
monsters:
  weasel: {extends: rat, name: Weasel, glyph: l, tactics: [{do: flee, if: self is attacking, for: 2}]}

scenarios:
  a weasel bites, runs and comes back:
    map: "@w....."
    legend: {w: weasel}
    rig: {monsters: act}
    steps:
      - wait 3
      - expect: [self took 2 physical, distance to w = 3]
      - wait 3
      - expect: self took 2 physical
