# A slot's `count` is how many items it holds. A `limit` in an item's rules counts for that one item.
slots:
  finger: {name: Finger, count: 2}

items:
  life_ring:
    name: Ring of Second Chances
    flavor: It has one spark in it.
    glyph: "="
    slot: finger
    rules: [{when: dying, limit: once per run, do: [adjust: {hp: 10}]}]

scenarios:
  two rings are worn at once, and each saves you once:
    hero: {has: 3 life_ring}
    steps:
      - equip life_ring 3 times
      - expect: count(items in pack where it is equipped) = 2
      - damage: 5000 fire
      - damage: 5000 fire
      - expect: hp = 10
      - damage: 5000 fire
      - expect: run ended in death
