monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules: [{when: miss, if: event is critical, do: [noise: 3]}]
