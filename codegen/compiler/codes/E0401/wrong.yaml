monsters:
  wyrm: {name: Wyrm, glyph: w, hp: 9, depth: 4..6, drops: [fang]}
items:
  fang: {name: Fang, flavor: Still sharp., glyph: "*", frequency: 0}
