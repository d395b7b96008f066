regions:
  # Nothing lives here, so that a walk is not disturbed.
  crypt:
    name: The Crypt
    flavor: The air is old.
    depth: 1
    width: 64
    height: 24
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    rooms: [plain]
    items: [2 potion]
  vault:
    extends: crypt
    name: The Vault
    depth: 2
    monsters: [rat, dummy, ogre, shade]
    items: [tonic]

terrain:
  wall: {name: Wall, flavor: Dry stone., glyph: "#", solid: true, opaque: true}
  floor: {name: Floor, flavor: Packed earth., glyph: .}
  door: {name: Door, flavor: Oak., glyph: +, color: brown, opaque: true, opens: open_door}
  open_door: {name: Open door, flavor: Oak., glyph: "'", color: brown, closes: door}
  stairs_up: {name: Stairs up, flavor: Worn steps., glyph: <, color: white, stairs: up, fixed: true}
  stairs_down: {name: Stairs down, flavor: Worn steps., glyph: ">", color: white, stairs: down, fixed: true}
  gate: {name: Gate, flavor: It is shut., glyph: "0", color: tan, fixed: true}
  gravel: {name: Gravel, flavor: It crunches., glyph: ",", rules: [{when: step, do: [noise: 5]}]}
  counter: {name: Counter, flavor: It has a bell., glyph: "1", color: white, fixed: true}
  altar: {name: Altar, flavor: Cold stone., glyph: _, color: violet, dedicated: true, actions: [smash]}
  statue: {name: Statue, flavor: It has no face., glyph: "&", color: gray, actions: [smash]}

abilities:
  smash:
    name: Smash it
    flavor: Somebody will mind.
    confirm: Really smash it?
    do: [{paint: floor, to: tile}]

vendors:
  shop:
    name: Shop
    flavor: No refunds.
    terrain: counter
    accepts: [gold]
    if: depth = 2
    sells_at: amount
    buys_at: 25% of amount
    stock: [3 potion, long_blade]

monsters:
  rat: {name: Rat, flavor: Well fed., glyph: r, color: brown, depth: 1..2, hp: 5, damage: 1d3, xp: 8}
  dummy: {name: Dummy, flavor: Stuffed with straw., glyph: d, depth: 1..2, hp: 500, damage: 1, xp: 1}
  ogre: {name: Ogre, flavor: One blow is enough., glyph: O, depth: 2, hp: 500, damage: 300, xp: 1}
  shade:
    name: Shade
    flavor: It will not stay down.
    glyph: S
    depth: 2
    hp: 5
    damage: 1
    xp: 1
    rules: [{when: dying, do: [adjust: {hp: 1}]}]
  lich:
    name: Lich
    flavor: Frail by now.
    glyph: L
    depth: 2
    unique: true
    hp: 1
    damage: 1
    xp: 60
    rules: [{when: die, do: [finish: victory]}]

slots:
  body: Body

weapons:
  sword: {name: Sword, flavor: Plain steel., glyph: ")", damage: 1d8 + 1, price: 20}
  long_blade: {name: Blade of the Long Night, flavor: Hard to fit anywhere., glyph: ")", damage: 2d8, price: 90}

armor:
  coat: {name: Coat, flavor: Turns rain., glyph: "[", slot: body, price: 12, mods: [add: {armor: 1}]}

items:
  potion:
    name: Potion
    flavor: It tastes of nettles.
    glyph: "!"
    color: red
    price: 10
    stacks: true
    verb: drink
    uses: 1
    use: [adjust: {hp: 25}]
  tonic:
    name: Tonic
    flavor: It does two things.
    glyph: "!"
    verb: drink
    uses: 1
    use: [{apply: strong for 20, power: 2}, apply: clever for 20]
  gold: {name: gold piece, flavor: Round., glyph: $, color: gold, currency: gold, frequency: 0}
  corpse: {name: "{monster} corpse", flavor: Finished., glyph: "%", frequency: 0}

vaults:
  chapel:
    name: Chapel
    flavor: Tests choose its god.
    depth: 1
    frequency: 0
    temple: true
    waive: {E0401: No floor has it.}
    map: |
      #####
      +...#
      #####
