monsters:
  giant: {name: Giant, glyph: G, hp: 40, damage: 120}
