# Things that an automatic action must not do unasked, and names that are hard to put in a sentence.
campaign:
  extends: plain
  name: Perilous
  hud: [mana, nerve]
  hero:
    grant: [gills, brief_gills, venom, mild_venom, hex, hobble, vanish]
    rules:
      - {when: take, if: item is grave_coin, do: [adjust: {nerve: -1d4}]}
      - {when: step, do: [adjust: {food: -1}]}
      - {when: turn, if: self is on doormat, do: [{paint: door, to: tiles within 1 where it is open_door}]}

stats:
  swimming: {name: Swimming, range: 0..9}
  max_mana: {name: Maximum mana, range: 0..99, base: 6}
  max_nerve: {name: Maximum nerve, range: 0..99, base: 50}

meters:
  mana: {name: Mana, range: 0..99, max: max_mana, shown: bar, refill: 5000}
  nerve: {name: Nerve, range: 0..99, max: max_nerve, shown: bar, low: 20}
  food: {name: Food, range: 0..9999, start: 9999, shown: sheet, quiet: true}
  purse: {name: Purse, range: 0..9999, shown: number}

classes:
  witch: {name: Witch, flavor: She casts., spells: [spark], fights_with: [spark]}

spells:
  spark: {name: Spark, cost: {mana: 3}, aim: {range: 5}, do: [damage: 3]}

abilities:
  gills: {name: Gills, do: [apply: gilled for 90]}
  brief_gills: {name: Brief gills, do: [apply: gilled for 6]}
  venom: {name: Venom, do: [{apply: envenomed for 10, power: 9}]}
  mild_venom: {name: Mild venom, do: [{apply: envenomed for 3, power: 1}]}
  hex: {name: Hex, do: [apply: hexed for 10]}
  hobble: {name: Hobble, do: [apply: hobbled for 90]}
  vanish: {name: Vanish, do: [apply: hiding for 90]}

statuses:
  gilled: {name: Gills, tone: good, mods: [add: {swimming: 1}]}
  envenomed: {name: Envenomed, state: envenomed, rules: [{when: turn, do: [damage: power poison]}]}
  hexed: {name: Hexed, hidden: true, rules: [{when: turn, do: [damage: 9 poison]}]}
  hobbled: {name: Hobbled, rules: [{when: step, do: [damage: 1 poison]}]}
  hiding:
    name: Hiding
    tone: good
    rules: [{when: act, if: self is not moving and self is not waiting, past: 1 per run, do: [cure: hiding]}]

terrain:
  lake: {name: Lake, flavor: Deep., glyph: "~", hazard: true, spares: self.swimming > 0, rules: [{when: turn, do: [damage: 5]}]}
  flames: {name: Flames, flavor: Hot., glyph: ^, hazard: true, lasts: 3000, rules: [{when: turn, do: [damage: 5 fire]}]}
  gravel: {name: Gravel, flavor: Loud., glyph: ",", rules: [{when: step, do: [noise: 5]}]}
  barricade: {name: Barricade, flavor: Planks., glyph: "#", solid: true, opaque: true, opens: floor, rules: [{when: touch, do: [noise: 5]}]}
  paper_wall: {name: Paper wall, flavor: Thin., glyph: "#", solid: true, opaque: true, opens: floor}
  doormat: {name: Doormat, flavor: It shuts the door., glyph: _, waive: {E0401: Tests place it.}}
  trapped_door: {extends: door, name: Trapped door, disguise: door, rules: [{when: touch, do: [noise: 1]}]}

weapons:
  leech_blade: {name: Leech Blade, damage: 5, cost: {nerve: 1}}
  thorn_whip: {name: Thorn Whip, damage: 5, traits: [thorny]}
  bomb: {name: Bomb, damage: 20, range: 6, thrown: true, stacks: true, bundle: 3}
  black_arrow: {name: the Black Arrow, proper: true, damage: 9}

traits:
  thorny: {name: Thorny, rules: [{when: hit, do: [damage: 1]}]}

items:
  grave_coin: {name: grave coin, currency: purse}
  salt: {name: Salt, plural: pinches of Salt, article: a pinch of, stacks: true}
  crown: {name: Iron Crown, unique: true}

monsters:
  wolf: {name: Wolf, glyph: w, hp: 5, damage: 1}
  hive: {name: Hive, glyph: H, hp: 5, damage: 0, rules: [{when: turn, every: 50, limit: 3 per run, do: [spawn: wolf]}]}
  smoulderer: {name: Smoulderer, glyph: S, hp: 5, damage: 0, rules: [{when: turn, do: [{damage: 1 fire, to: foes within 2}]}]}

templates:
  echo: {name: "Echo of {base}"}
  lich: {name: "{base} Lich"}
  frost: {name: "{base} of Frost"}
  cursed: {name: "Cursed {base}"}
  larva: {name: "{base} Larva", plural: "{base} Larvae"}
