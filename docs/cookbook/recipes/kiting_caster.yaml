# `keep range` backs away from a nearer foe. It shoots between steps, and when it has nowhere left to go.
monsters:
  warlock: {extends: rat, name: Warlock, glyph: h, tactics: [keep range 4], grant: [spark]}

abilities:
  spark: {name: Spark, magic: true, chance: 50%, aim: {range: 6}, do: [damage: 3 fire]}

scenarios:
  a warlock backs off to four tiles:
    map: "@w......"
    legend: {w: warlock}
    rig: {monsters: act}
    steps:
      - wait 6
      - expect: [distance to w = 4, self took nothing]
  a cornered warlock casts instead of brawling:
    map: "@w"
    legend: {w: warlock}
    rig: {monsters: act}
    steps:
      - wait
      - expect: [self took 3 fire, self took no physical]
