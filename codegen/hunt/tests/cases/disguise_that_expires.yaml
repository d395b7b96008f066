# A monster that vanishes takes its disguise with it, so that a loaded game shows the same.
terrain:
  stump: {name: Stump, flavor: It is old., glyph: ")"}
monsters:
  poser: {name: Poser, glyph: p, hp: 2, damage: 1, disguise: {as: stump}}
traits:
  staging: {name: Staging, rules: [{when: turn, do: {spawn: poser, for: 40}}]}
campaign: {extends: hunting_ground, hero: {traits: [staging]}}
