monsters:
  thief: {name: Thief, glyph: t, hp: 6, drops: [loot]}
tables:
  loot:
    items: [{draw: sword, if: depth >= 1}]
