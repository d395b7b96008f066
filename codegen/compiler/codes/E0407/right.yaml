weapons:
  wand: {name: Wand, flavor: It hums., glyph: /, tier: 2, damage: "12 / max(1, might)"}
