monsters:
  wolf: {name: Wolf, glyph: w, hp: 9}
  dire_wolf: {extends: wolf, name: Dire Wolf}
