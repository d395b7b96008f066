# The campaign that random content is a mod of. It has a little of everything for that content to name, and a hero who
# lives long enough to set it off.
campaign:
  extends: base
  name: Hunting ground
  flavor: Three small floors.
  opening: Kill the boss.
  floors: 3
  persistent: true
  attributes: [might, wits]
  hud: [hp, mana]
  pack: 40
  corpse: corpse
  throw_range: 6
  kit: [sword, bow, 20 arrow, 2 potion, 300 gold]
  creation: {steps: [race, class, name], names: [Ash]}
  levels: {xp: 10 * amount * amount, train_every: 2}
  skills: {stats: [lore], point: amount, talent: amount}
  pantheon: {favor_per_floor: 50, fade: 20, rearm: 5}
  combat:
    attack_die: 20
    unarmed: 1d3
    damage_type: physical
    soak: max(1, amount - other.armor)
    check: 1d20 + amount >= 10 + difficulty
  hero:
    mods: [add: {accuracy: might, max_hp: 400, max_mana: 60}]
    rules: [{when: start, do: [adjust: {xp: 30}]}]

defaults:
  monsters: {flavor: A monster., depth: 1..3, xp: 5}
  items: {flavor: An item., glyph: "!", price: 5}
  weapons: {flavor: A weapon., glyph: ")", price: 5}
  armor: {flavor: Armor., glyph: "[", price: 5}

stats:
  might: {name: Might, range: 0..30, base: 3}
  wits: {name: Wits, range: 0..30, base: 3}
  lore: {name: Lore, range: 0..30}
  max_mana: {name: Maximum mana, range: 0..200}
  defense: {base: 10}

meters:
  hp: {refill: 100}
  mana: {name: Mana, range: 0..200, max: max_mana, shown: bar, refill: 20}
  purse: {name: Gold, range: 0..10000, shown: number}

tags: {arcane: arcane, dry: dry}
slots: {body: Body, finger: Finger}

races:
  human: {name: Human, flavor: Plain.}
classes:
  mage: {name: Mage, flavor: Wise., spells: [spark]}
talents:
  knack: {name: Knack, flavor: Odd., skill: lore, level: 0, mods: [add: {accuracy: 1}]}

spells:
  spark: {name: Spark, tags: [arcane], magic: true, cost: {mana: 2}, aim: {range: 6}, do: [damage: 1d6 fire]}

gods:
  sun:
    name: The Sun
    domain: Light
    flavor: Bright.
    loves: [rat]
    hates: [ghoul]
    relic: ring
    deeds: [{name: slaying the undead, when: kill, if: other is undead, favor: 2}]

endings:
  victory: {name: Victory, text: It is over., wins: true, needs: [kill boss]}

regions:
  upper:
    name: The Cellar
    flavor: It is damp.
    depth: 1..2
    width: 36
    height: 18
    plots: 10..16
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    patches: [{terrain: water, count: 1, size: 8}, {terrain: straw, count: 1, size: 8}]
    vaults: [shrine]
    monsters: [rat, ghoul, 2 native]
    items: [coat, ring, wand, 4 any]
  lower: {extends: upper, name: The Crypt, depth: 3}

vaults:
  shrine:
    name: Shrine
    flavor: It is quiet.
    depth: 1..3
    temple: true
    map: |
      #####
      #...+
      #####

terrain:
  straw: {name: Straw, flavor: Dry., glyph: '"', tags: [dry]}
  stall: {name: Stall, flavor: It has a bell., glyph: "1", fixed: true}
  flames:
    name: Flames
    flavor: Hot.
    glyph: ^
    hazard: true
    lasts: 4
    spreads: {chance: 40, fuel: dry, leaves: floor}
    rules: [{when: turn, do: [damage: 2 fire]}]

vendors:
  shop: {name: Shop, flavor: No refunds., terrain: stall, if: depth >= 1, accepts: [purse], sells_at: amount, buys_at: amount / 4, stock: [3 any]}

monsters:
  rat: {name: Rat, glyph: r, hp: 6, damage: 1d3}
  ghoul: {name: Ghoul, glyph: z, hp: 14, damage: 1d4, traits: [undead], drops: [potion]}
  boss: {name: Boss, glyph: B, depth: 3, unique: true, hp: 60, damage: 2d4, rules: [{when: die, do: [finish: victory]}]}

templates:
  cursed: {name: "Cursed {base}", mods: [add: {accuracy: -1}]}

weapons:
  sword: {name: Sword, damage: 1d8}
  bow: {name: Bow, damage: 1d6, range: 7, ammo: arrow}

armor:
  coat: {name: Coat, slot: body, mods: [protect: 1d2]}
  ring: {name: Ring, slot: finger, mods: [add: {defense: 1 + power}]}

items:
  arrow: {name: Arrow, stacks: true, bundle: 5, survives: 50}
  potion: {name: Potion, unknown: murky potion, stacks: true, uses: 1, use: [adjust: {hp: 25}]}
  wand: {name: "Wand of {spell}", holds: arcane, casts: true, uses: 5}
  gold: {name: gold piece, currency: purse, frequency: 0, price: 0}
  corpse: {name: "{monster} corpse", frequency: 0, price: 0}
