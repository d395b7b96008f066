monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules: [{when: hit, if: other.might > 10, do: [{damage: 2 physical, to: other}]}]
