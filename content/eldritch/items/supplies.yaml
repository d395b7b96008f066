items:
  potion: {abstract: true, glyph: "!", stacks: true, uses: 1, verb: drink, price: 30}
  healing_potion:
    extends: potion
    name: Healing Potion
    flavor: Tastes of iron and cough drops.
    color: red
    use:
      do:
        - adjust:
            hp: max(25, 40% of max_hp)
  mana_potion:
    extends: potion
    name: Mana Potion
    flavor: Like swallowing a cold, bright idea.
    color: blue
    use:
      do:
        - adjust:
            mana: max(20, 40% of max_mana)

  ammunition: {abstract: true, glyph: "(", stacks: true, bundle: 12, price: 1}
  arrow: {extends: ammunition, name: Arrow, color: brown, flavor: Fletched from something that was nearly a goose.}
  bullet: {extends: ammunition, name: Bullet, color: silver, flavor: Lead is the same on every world.}

  scroll:
    name: Scroll of {spell}
    plural: Scrolls of {spell}
    unknown: unread scroll
    flavor: The ink leaves the page as it enters you.
    glyph: "?"
    color: white
    price: 8 * item.cost
    tags: [writing]
    holds: standard
    verb: read
    uses: 1
    use:
      time: 100 * study
      if: self is not threatened
      refusal: You cannot study with a foe in view.
      do: [learn: held]

  corpse:
    name: "{monster} corpse"
    flavor: Probably finished.
    glyph: "%"
    color: crimson
    frequency: 0
    fixed: true

  # What the last three cost to pick up stands in rules/nature.yaml.
  coin: {abstract: true, glyph: $, frequency: 0}
  gold:
    extends: coin
    name: gold piece
    flavor: Somebody brought it all this way for you.
    color: gold
    currency: gold
  old_coin:
    extends: coin
    name: old coin
    flavor: They were meant for the ferryman, who never came.
    color: tan
    currency: gold
  strange_coin:
    extends: coin
    name: strange coin
    flavor: Pale sea gold. The profile on it troubles the mind a little.
    color: teal
    currency: eldritch_gold
  cold_coin:
    extends: coin
    name: cold coin
    flavor: They went through something and came out unmelted. Handling them wears on the mind.
    color: sky
    currency: eldritch_gold
  eldritch_coin:
    extends: coin
    name: eldritch coin
    flavor: Each has three sides, and counting them costs sanity.
    color: violet
    currency: eldritch_gold
