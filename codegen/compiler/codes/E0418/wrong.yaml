traits:
  mending: {name: Mending, rules: [{when: turn, do: [adjust: {hp: power}]}]}
monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    traits: [mending]
