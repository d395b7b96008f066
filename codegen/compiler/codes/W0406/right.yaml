monsters:
  bat: {name: Bat, glyph: b, hp: 4}
