monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules: [{when: turn, do: [adjust: {hp: 25%}]}]
