weapons:
  stick: {name: Stick, flavor: A stick., glyph: /, damage: 1d4, reach: 2}
