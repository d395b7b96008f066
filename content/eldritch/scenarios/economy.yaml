# Coins and the four vendors.
scenarios:
  gold and old coins cost no sanity:
    map: "@"
    legend: {"@": {items: [7 gold, 5 old_coin]}}
    steps:
      - take 2 times
      - expect: [gold rose by 12, sanity is unchanged]

  strange coins cost 1 sanity:
    map: "@"
    legend: {"@": 20 strange_coin}
    steps:
      - take
      - expect: [eldritch_gold rose by 20, sanity fell by 1]

  eldritch coins cost 1d4 sanity, and the lesser sort 1 to 3:
    map: "@ab"
    legend: {"@": 20 eldritch_coin, a: 20 eldritch_coin, b: 20 cold_coin}
    rig: {dice: low}
    steps:
      - take
      - expect: [eldritch_gold rose by 20, sanity fell by 1]
      - rig: {dice: high}
      - move east
      - take
      - expect: sanity fell by 4
      - move east
      - take
      - expect: sanity fell by 3

  shopping:
    abstract: true
    map: "@v"
    set: {gold: 10000}
    steps: [move east]

  the shop sells weapons, armor, potions and scrolls:
    extends: shopping
    legend: {v: {vendor: shop}}
    depth: 5
    steps:
      - expect:
          - stock has weapon
          - count(items on floor) = 0
          - stock has healing_potion
          - stock has mana_potion
          - stock has remedy
          - stock has scroll
      - buy healing_potion
      - expect: [gold fell, self has healing_potion]
      - sell healing_potion
      - expect: [gold rose by less than last, self has no healing_potion]

  what cannot be paid for is not sold:
    extends: shopping
    legend: {v: {vendor: shop}}
    set: {gold: 1}
    steps:
      - buy healing_potion
      - expect: [refused "cannot afford", gold is unchanged]

  charisma lowers prices:
    extends: shopping
    legend: {v: {vendor: shop}}
    steps:
      - buy healing_potion
      - expect: gold fell
      - set: {cha: 18}
      - buy healing_potion
      - expect: gold fell by less than last

  the black market sells drugs, cursed goods and forbidden tomes:
    extends: shopping
    legend: {v: {vendor: black_market}}
    steps:
      - expect: [stock has remedy, stock has cursed, stock has forbidden_tome, stock has no healing_potion]

  the wandering merchant is dearer than the shop:
    extends: shopping
    map: "@vw"
    legend: {v: {vendor: shop}, w: {vendor: wandering_merchant}}
    steps:
      - buy healing_potion
      - expect: gold fell
      - move east
      - buy healing_potion
      - expect: gold fell by more than last

  the fence sells artifacts, scrolls and deep one gear:
    extends: shopping
    legend: {v: {vendor: cultist_fence}}
    depth: 8
    steps:
      - expect: [stock has artifact, stock has scroll, stock has bone_dagger, stock has eelskin]

  eldritch coins are worth double at the fence:
    extends: shopping
    legend: {v: {vendor: cultist_fence, items: 2 healing_potion}}
    steps:
      - buy healing_potion
      - expect: gold fell
      - set: {gold: 0, eldritch_gold: 1000}
      - buy healing_potion
      - expect: eldritch_gold fell by (last + 1) / 2

  eldritch coins are worth their face elsewhere:
    extends: shopping
    legend: {v: {vendor: shop}}
    steps:
      - buy healing_potion
      - expect: gold fell
      - set: {gold: 0, eldritch_gold: 1000}
      - buy healing_potion
      - expect: eldritch_gold fell by last

  # The hero goes down from `depth` to a floor that is made as in play.
  new floor:
    abstract: true
    map: "@"
    legend: {"@": {vendor: shop}}
    set: {gold: 10000, max_sanity: 10000}

  prices rise with depth:
    extends: new floor
    depth: 4
    steps:
      - buy healing_potion
      - expect: gold fell
      - travel: 16
      - teleport: 1 nearest tile on floor where it is shop_counter
      - buy healing_potion
      - expect: gold fell by more than last

  shops stand on floors 5, 10, 15 and 20:
    extends: new floor
    depth: 4
    steps:
      - travel: 1
      - expect: count(tiles on floor where it is shop_counter) = 1
      - travel: 1
      - expect: count(tiles on floor where it is stall) = 0
      - travel: 4
      - expect: count(tiles on floor where it is shop_counter) = 1
      - travel: 5
      - expect: count(tiles on floor where it is shop_counter) = 1
      - travel: 5
      - expect: count(tiles on floor where it is shop_counter) = 1

  the fence comes no higher than floor 8:
    extends: new floor
    depth: 4
    steps:
      - travel: 1
      - expect: count(tiles on floor where it is fence_shrine) = 0
      - travel: 3
      - expect: count(tiles on floor where it is fence_shrine) = 1

  the fence is on the last two floors as well:
    extends: new floor
    depth: 21
    steps:
      - travel: 1
      - expect: count(tiles on floor where it is fence_shrine) = 0
      - travel: 2
      - expect: count(tiles on floor where it is fence_shrine) = 1
      - travel: 1
      - expect: count(tiles on floor where it is fence_shrine) = 1

  a floor has the black market one time in five, and the merchant one in ten:
    extends: new floor
    rig: {chance: 21}
    steps:
      - travel: 1
      - expect: count(tiles on floor where it is stall) = 0
      - rig: {chance: 20}
      - travel: 1
      - expect: [count(tiles on floor where it is market_curtain) = 1, count(tiles on floor where it is merchant_cart) = 0]
      - rig: {chance: 10}
      - travel: 1
      - expect: count(tiles on floor where it is merchant_cart) = 1

  the heart of cthulhu is worth as much as any legend:
    hero: {has: [faceless_rifle, heart_of_cthulhu]}
    legend: {"@": {vendor: shop}}
    map: "@."
    steps:
      - sell faceless_rifle
      - expect: gold rose
      - sell heart_of_cthulhu
      - expect: gold rose by last
