# `morph` takes any draw of monsters. The new shape keeps the old one's share of health.
tags:
  vermin: vermin

monsters:
  toad: {extends: rat, name: Toad, glyph: t, hp: 4, tags: [vermin]}
  bear: {extends: rat, name: Bear, glyph: B, hp: 40}

items:
  polymorph_wand: {name: Wand of Polymorph, flavor: It will not hold still., glyph: /, verb: zap, uses: 3..7, use: {aim: {range: 8}, do: [{morph: vermin, for: 10}]}}

scenarios:
  a half-dead bear becomes a half-dead toad, and then a bear again:
    hero: {has: polymorph_wand}
    map: "@..b"
    legend: {b: bear}
    set: {b.hp: 20}
    steps:
      - use polymorph_wand at b
      - expect: [b is toad, b.hp = 2, b.max_hp = 4, count(items in pack where it.uses = 4) = 1]
      - wait 10
      - expect: [b is bear, b.hp = 20, b.max_hp = 40]
