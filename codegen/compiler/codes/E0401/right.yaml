monsters:
  wyrm: {name: Wyrm, glyph: w, hp: 9, depth: 2..3, drops: [fang]}
items:
  fang: {name: Fang, flavor: Still sharp., glyph: "*", frequency: 0}
