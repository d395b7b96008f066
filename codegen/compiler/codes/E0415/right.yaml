monsters:
  wyrm: {name: Wyrm, glyph: w, hp: 9, depth: 4, waive: {E0401: kept for a fourth floor}}
