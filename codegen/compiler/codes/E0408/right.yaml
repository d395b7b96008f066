classes:
  archer: {name: Archer, flavor: Keeps a distance., kit: [bow, 20 arrow]}
weapons:
  bow: {name: Bow, flavor: Yew., glyph: "}", damage: 1d6, range: 6, ammo: arrow}
items:
  arrow: {name: Arrow, flavor: Straight., glyph: (, stacks: true}
