monsters:
  wyrm: {name: Wyrm, glyph: w, hp: 9, waive: {E0407: it is fine}, damage: 9}
