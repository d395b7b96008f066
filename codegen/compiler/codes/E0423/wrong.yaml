monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    mods: [{add: {defense: 4}, if: chance 25%}]
