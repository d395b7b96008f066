monsters:
  bat: {name: Bat, glyph: b, hp: 4}
  toad: {name: Toad, glyph: t, hp: 6}
  newt: {name: Newt, glyph: n, hp: 5, xp: 5}
