monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules: [{when: hit, do: [{damage: 2 physical, to: other}]}]
