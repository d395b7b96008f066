# Items that share a `looks` tag are dealt its names afresh in each run. Drinking one identifies it if something happens.
tags:
  potion: {name: a potion, looks: [Murky Potion, Fizzy Potion, Amber Potion]}

items:
  potion: {abstract: true, flavor: The label has come off., glyph: "!", looks: potion, stacks: true, verb: drink, uses: 1}
  healing_potion: {extends: potion, name: Potion of Healing, use: [adjust: {hp: 30}]}
  haste_potion: {extends: potion, name: Potion of Haste, use: [apply: hasted for 20]}

scenarios:
  a potion is known once it has been seen to work:
    map: "@ab"
    legend: {a: healing_potion, b: haste_potion}
    set: {hp: 10}
    steps:
      - move to a
      - take
      - expect: log lacks "Healing"
      - use healing_potion
      - expect: [hp rose by 30, log has "It is a Potion of Healing"]
      - move to b
      - take
      - use haste_potion
      - expect: self is hasted
