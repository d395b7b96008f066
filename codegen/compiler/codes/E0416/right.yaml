monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules: [{when: hit, do: [{push: 2, to: other}]}]
