# Marks, layered covers, disguises and scenes, which automatic actions must mind.
monsters:
  giant: {name: Giant, glyph: G, hp: 500, damage: 1, grant: [boulder]}
  thief: {name: Thief, glyph: t, hp: 5, damage: 0, rules: [{when: hit, do: [{adjust: {purse: -1}, to: other}]}]}
  lurker: {name: Lurker, glyph: l, hp: 5, damage: 1, disguise: {as: doormat}, tactics: [lurk within 2]}
  changeling: {name: Changeling, glyph: c, hp: 90, damage: 30, disguise: {as: wolf}}
  hermit: {name: Hermit, glyph: h, hp: 5, damage: 0, rules: [{when: seen, do: [scene: alms]}]}

abilities:
  boulder: {name: Boulder, windup: 3, aim: {range: 9, shape: spot}, do: [damage: 9]}

scenes:
  alms:
    name: Alms
    text: The hermit holds out a bowl.
    options:
      - {name: Pay, cost: {purse: 5}, do: [adjust: {hp: 1}]}
      - {name: Give something, aim: {shape: carried, at: it is salt}, do: [{adjust: {hp: 1}, to: self}, remove: it]}
      - {name: Walk on}

terrain:
  cracks: {name: Cracks, flavor: Widening., glyph: '"', warning: true}
  sparks: {name: Sparks, flavor: Soon., glyph: "`", layer: zone, lasts: 50, warning: true}
  ashes: {name: Ashes, flavor: Cold., glyph: ":", lasts: 50}
  fumes: {name: Fumes, flavor: Sour., glyph: "%", gas: 400, rules: [{when: turn, if: power >= 10, do: [damage: 1 poison]}]}
  blight: {name: Blight, flavor: Gray., glyph: "-", layer: zone, lasts: 50, hazard: true, rules: [{when: turn, do: [damage: 1 poison]}]}

items:
  kindling: {name: Kindling, use: {aim: {range: 9, shape: spot}, do: [paint: sparks]}}
  censer: {name: Censer, use: {aim: {range: 9, shape: spot}, do: [paint: fumes, paint: ashes]}}
  dust: {name: Dust, use: {aim: {range: 9, shape: spot}, do: [paint: blight, paint: ashes]}}
