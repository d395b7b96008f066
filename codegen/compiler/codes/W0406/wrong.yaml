monsters:
  bat: {name: Bat, glyph: b, hp: 4, waive: {W0402: it is a kind of rat}}
