# `keep to dark` keeps a monster out of the light of rooms and lamps. `light_color` tints that light.
monsters:
  shade: {extends: rat, name: Shade, glyph: S, mods: [flag: darkvision], tactics: [keep to dark], drops: [{draw: tinder, if: chance 50%}]}

terrain:
  campfire: {name: Campfire, flavor: A small comfort., glyph: "*", color: orange, glow: 2, light_color: orange}

items:
  tinder: {name: Tinder, flavor: Dry., glyph: "(", verb: light, uses: 1, use: [{paint: campfire, to: tile}]}

scenarios:
  a shade stops at the edge of the firelight:
    hero: {has: tinder}
    dark: true
    map: "@......s"
    legend: {s: shade}
    rig: {monsters: act}
    steps:
      - use tinder
      - wait 8
      - expect: distance to s = 3
