abilities:
  spite: {name: Spite, cost: {hp: 10}, aim: {range: 4}, do: [damage: 3]}
monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    grant: [spite]
