monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    mods: [add: {elusion: 25}]
