# A hidden template lowers the plus and sticks the item to its wearer, until it is cured.
slots:
  body: Body

templates:
  cursed: {name: "cursed {base}", hidden: true, plus: -2, mods: [flag: stuck]}

armor:
  mail: {name: Mail Shirt, flavor: Cold., glyph: "[", slot: body, mods: [add: {armor: 3 + power}]}

items:
  holy_water: {name: Holy Water, plural: flasks of Holy Water, flavor: Wet., glyph: "!", uses: 1, use: [{cure: cursed, to: items in pack}]}

monsters:
  grave_robber: {extends: rat, name: Grave Robber, glyph: p, drops: [mail with cursed]}

scenarios:
  cursed mail is worse and stays on until it is blessed:
    hero: {has: holy_water}
    map: "@m"
    legend: {m: mail with cursed}
    steps:
      - move to m
      - take
      - equip mail
      - expect: [armor rose by 1, log has "cursed Mail Shirt -2"]
      - unequip mail
      - expect: refused "will not come off"
      - use holy_water
      - unequip mail
