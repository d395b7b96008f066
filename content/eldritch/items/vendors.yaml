defaults:
  vendors:
    sells_at: max(1, amount * (10 + depth) * prices / 1000)
    # Of the list price, or goods bought near the top could be sold at a profit further down.
    buys_at: 25% of amount

vendors:
  shop:
    name: Shop
    flavor: The rent is very reasonable, and nobody ever returns anything.
    terrain: shop_counter
    accepts: [eldritch_gold, gold]
    if: depth = 5 or depth = 10 or depth = 15 or depth = 20
    stock:
      - 3 healing_potion
      - 3 mana_potion
      - 3 sanity_potion
      - 3 elixir_of_calm
      - sanctified_water
      - 36 arrow
      - 36 bullet
      - 4 tactical
      - graving_needle
      - 2 fine_weapon
      - 2 branded_weapon
      - fine_armor
      - branded_armor
      - 3 scroll
      - {draw: lockpick_set, if: self has no lockpick_set}
      - {draw: lantern, if: self has no lantern}
  black_market:
    name: Black Market
    flavor: Illegal where, you ask, and she points straight up.
    terrain: market_curtain
    accepts: [eldritch_gold, gold]
    if: chance 20%
    stock: [4 contraband, cursed_weapon, cursed_armor, artifact with cursed, forbidden_tome]
  wandering_merchant:
    name: Wandering Merchant
    flavor: He took a wrong turn years ago and passes the cost on to the customer.
    terrain: merchant_cart
    accepts: [eldritch_gold, gold]
    if: chance 10%
    sells_at: max(1, amount * (10 + depth) * prices / 1000 * 3 / 2)
    stock: [healing_potion, sanctified_water, 2 risky_remedy, 2 shots, 3 tactical, branded_weapon, branded_armor, scroll, kit_tool]
  cultist_fence:
    name: Cultist Fence
    flavor: The end is nigh, so everything must go.
    terrain: fence_shrine
    accepts: [{meter: eldritch_gold, worth: 2}, gold]
    # Every third floor, and each of the last, whose monsters carry fortunes. The Fence there knows it.
    if: depth >= 8 and depth / 3 * 3 + 2 = depth or depth >= 24
    sells_at: max(1, amount * (10 + depth) * prices / 1000 * max(1, depth - 19))
    stock:
      - 2 artifact
      - 4 scroll
      - {draw: bone_dagger, if: depth < 14}
      - {draw: harpoon, if: depth < 14}
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with eelskin
      - 2 deep_one_whiskey
      - {draw: 2 weapons tier 7..9, if: depth >= 14}
      - {draw: healing_potion, if: depth >= 20}
      - {draw: 3 sanctified_water, if: depth >= 20}

terrain:
  stall: {abstract: true, fixed: true, glow: 2, tags: [stall]}
  shop_counter: {extends: stall, name: shop, color: white, glyph: "]", flavor: A bell on the counter and a mat that says welcome.}
  market_curtain: {extends: stall, name: black market, color: purple, glyph: "]", flavor: Sweet smoke leaks around a curtain.}
  merchant_cart: {extends: stall, name: merchant's cart, color: tan, glyph: "]", flavor: Nobody knows how he got it down the stairs.}
  fence_shrine: {extends: stall, name: fence's shrine, color: teal, glyph: "]", flavor: The offerings have price tags.}
