monsters:
  wolf: {name: Wolf, glyph: w}
