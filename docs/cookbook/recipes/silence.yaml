# A cover in the `zone` layer shares its tile with fire and gas.
terrain:
  silence: {name: silence, flavor: Not even your pulse., glyph: "-", color: slate, layer: zone, lasts: 8, mods: [flag: silenced]}

items:
  bell: {name: Mute Bell, flavor: It has no clapper., glyph: "(", verb: ring, use: {cooldown: 30, aim: {range: 6, radius: 1, shape: spot}, do: [paint: silence]}}

scenarios:
  fire does not end a silence, and the bell must rest:
    hero: {has: bell}
    map: "@...w"
    legend: {w: warlock}
    steps:
      - use bell at w
      - {paint: flames, to: w}
      - expect: [w is silenced, w is on flames]
      - use bell at w
      - expect: refused "again in 30 turns"
