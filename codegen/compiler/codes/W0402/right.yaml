monsters:
  raven: {name: Raven, glyph: r, hp: 4, color: blue}
