monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules: [{when: hit, if: other.might > 20, do: [{damage: 2 physical, to: other}]}]
