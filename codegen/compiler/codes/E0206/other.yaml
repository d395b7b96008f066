monsters:
  wolf: {name: Wolf, glyph: w, hp: 9}
