# A monster that is moved leaves no likeness behind it.
terrain:
  stump: {name: Stump, flavor: It is old., glyph: ")"}
monsters:
  poser: {name: Poser, glyph: p, hp: 2, damage: 1, disguise: {as: stump}}
traits:
  staging:
    name: Staging
    rules: [{when: turn, every: 3, do: [spawn: poser]}, {when: turn, do: [{push: 1, to: all within 3}]}]
campaign: {extends: hunting_ground, hero: {traits: [staging]}}
