monsters:
  thief: {name: Thief, glyph: t, hp: 6, drops: [loot]}
tables:
  loot:
    items: [sword, {draw: 2 sword, if: depth > 5}]
