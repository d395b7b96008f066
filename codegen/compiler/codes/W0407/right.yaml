meters:
  grudge: {name: Grudge, range: 0..9}
monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    mods: [add: {accuracy: grudge}]
    rules: [{when: hurt, do: [adjust: {grudge: 1}]}]
