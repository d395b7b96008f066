monsters:
  worm:
    name: Worm
    glyph: w
    hp: 8
    rules: [{when: die, if: self is not summoned, do: [spawn: 2 wormling]}]
  wormling: {extends: worm, name: Wormling, hp: 4}
