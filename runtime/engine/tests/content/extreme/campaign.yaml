# Every number is as large as the compiler allows, and the hero's `chaos` pushes them further each turn.
campaign:
  extends: plain
  name: Extreme
  corpse: corpse
  levels: {xp: 1000 * amount, train_every: 1}
  pantheon: {max: 10000, favor_per_floor: 10000, fade: 1, rearm: 10000}
  kit: [elixir, maul, cannon, plate, wand, wand, 1000000000 shot, 1000000000 coin]
  combat:
    attack_die: 100
    defense_die: 30
    soak: max(1, max(0, amount) - other.armor)
    check: amount > difficulty
  hero:
    traits: [chaos]
    grant: [hoard, blast, haunt]

stats:
  level: {range: 1..200}
  might: {range: -1000000..1000000}
  max_hp: {range: 1..1000000, base: 1000000}
  speed: {range: 10..1000000}
  move_time: {range: 0..1000000}
  accuracy: {range: -1000000..1000000}
  defense: {range: -1000000..1000000}
  light: {range: 1..1000000}
  sight: {range: 1..1000000}
  stealth: {range: -1000000..1000000}
  misfire: {range: -1000000..1000000}
  elusion: {range: -1000000..1000000}
  blast: {range: 0..1000000}
  shot_range: {range: 1..1000000}
  charges: {range: 1..1000000}

meters:
  hp: {range: 0..1000000000, refill: 1000000}
  gold: {name: Gold, range: 0..1000000000, shown: number}
  karma: {name: Karma, range: -1000000000..1000000000, shown: bar, low: 50}

traits:
  chaos:
    name: Chaos
    rules:
      - when: act
        do:
          - one_of:
              - {apply: marked for 999999999, power: 999999999}
              - {apply: marked for 999999999, power: -999999999}
              - {apply: blurred for 2, power: 999999999}
              - raise: {might: 999999999, accuracy: 999999999, light: 999999999, sight: 999999999}
              - raise: {might: -999999999, defense: -999999999, stealth: -999999999}
              - raise: {blast: 999999999, shot_range: 999999999, charges: 999999999}
              - adjust: {karma: 1000000000, gold: 1000000000, xp: 1000000000}
              - adjust: {karma: -1000000000, hp: 1000000000}
              - {improve: 999999999, to: items in pack}
              - {improve: -999999999, to: items in pack}
              - {temper: 999999999, to: items in pack}
              - {recharge: 999999999, to: items in pack}
              - {imbue: priceless, to: 1 random item in pack}
              - do: [create: 1000000000 shot, create: 1000000000 shot, seize: items within 0]
              - {morph: dummy, for: 999999999, to: 1 random foe on floor}
              - {push: 999999999, to: foes on floor}
              - {paint: fog, for: 65535, to: tiles within 1}
              - {rouse: -999999999, to: foes on floor}
              - noise: 999999999
              - {spawn: titan, side: foe, for: 999999999, if: count(foes on floor) < 4}
              - {travel: 999999999, if: chance 10%}
              - {travel: -999999999, if: chance 10%}
      - {when: turn, every: 999999999, do: [adjust: {karma: 1}]}
      - {when: step, limit: once per 1000000 turns, do: [adjust: {karma: 1}]}
      - {when: dying, do: [adjust: {hp: 1000000000}]}

statuses:
  marked:
    name: Marked
    state: marked
    mods: [{add: {might: power, accuracy: power, misfire: power, elusion: power}}, {scale: {might: power}}]
  blurred:
    name: Blurred
    state: blurred
    mods: [add: {speed: power, move_time: power}]
    rules: [{when: step, do: [cure: blurred]}]

templates:
  priceless: {name: "priceless {base}", worth: 10000}

abilities:
  hoard: {name: Hoard, cost: {gold: 1000000000}, do: [create: 1000000000 coin]}
  blast:
    name: Blast
    time: 1000
    aim: {range: 40, radius: 12, hits: all}
    do: [damage: 1000d1000000 fire, transfer: {karma: 1000000000}]
  haunt: {name: Haunt, do: [{illusion: titan, for: 999999999}]}

gods:
  greed:
    name: Greed
    domain: More
    flavor: It wants more.
    color: gold
    loves: [titan]
    hates: [dummy]
    deeds:
      - {name: moving, when: step, favor: 999999999}
      - {name: fighting, when: hit, favor: -999999999, anger: 999999999}
    favor:
      10000: {name: Gorged, mods: [add: {might: 1000000}]}

vendors:
  shop:
    name: Shop
    flavor: Nothing is cheap.
    terrain: counter
    accepts: [{meter: gold, worth: 1000}]
    if: depth > 0
    sells_at: 100 * max(0, min(amount, 20000000))
    buys_at: amount / 1000000
    stock: [1000000000 shot, maul with priceless, elixir]

terrain:
  counter: {name: Counter, flavor: It has a bell., glyph: "1", fixed: true}
  fog: {name: Fog, flavor: It stays., glyph: ":", lasts: 65535, cost: 1000}

regions:
  cellar: {width: 32, height: 18, monsters: [2 titan], items: [1000000000 coin, 1000000000 shot]}

monsters:
  titan:
    name: Titan
    glyph: T
    hp: 100000
    damage: 100d1000
    xp: 1000000
    drops: [1000000000 coin]
    mods: [add: {speed: 300, accuracy: 1000000, light: 1000000}]

slots:
  body: Body

weapons:
  maul: {name: Maul, damage: 100d1000, crit: 2-100x10, price: 10000000, weight: 10000}
  cannon: {name: Cannon, damage: 100d1000, range: 30, ammo: shot, magazine: 1000, price: 10000000}

armor:
  plate:
    name: Plate
    slot: body
    fuel: 1000000
    price: 10000000
    mods: [{protect: 10d1000}, {add: {defense: power}}]

items:
  elixir: {name: Elixir, uses: 1, price: 10000000, use: [{apply: marked for 999999999, power: 0}]}
  wand: {name: Wand, uses: 1000, price: 10000000, use: [adjust: {hp: 1000000000}]}
  shot: {name: Shot, stacks: true, bundle: 1000, weight: 10000, price: 10000000, survives: 100}
  coin: {name: Coin, currency: gold}
  corpse: {name: "{monster} corpse"}
