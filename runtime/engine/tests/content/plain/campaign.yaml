# A small dungeon with one attack die. The other campaigns of the fixture extend it.
campaign:
  extends: base
  name: Plain
  flavor: Three small floors.
  opening: Kill the boss.
  floors: 3
  persistent: true
  attributes: [might]
  hud: [hp]
  throw_range: 6
  creation: {steps: [name], names: [Ash]}
  kit: [sword]
  combat:
    attack_die: 20
    unarmed: 1d3
    damage_type: physical
    soak: max(1, amount - other.armor)
    check: 1d10 + amount > 1d10 + difficulty
  hero:
    grant: [undo, quake, call, announce, halve, estimate, pray]

defaults:
  monsters: {flavor: A monster., depth: 1..3, xp: 1, waive: {E0401: Tests place it.}}
  weapons: {flavor: A weapon., glyph: ")", waive: {E0401: Tests give it.}}
  armor: {flavor: Armor., glyph: "[", waive: {E0401: Tests give it.}}
  items: {flavor: An item., glyph: "!", waive: {E0401: Tests give it.}}

stats:
  might: {name: Might, range: 0..30, base: 3}
  max_hp: {base: 60}
  defense: {base: 10}

meters:
  secret: {name: Secret, range: 0..100, shown: hidden}
  input: {name: Input, range: -100..100, shown: number}
  output: {name: Output, range: -10000..10000, shown: number}

abilities:
  undo: {name: Undo, cost: {input: 1}, do: [rewind: player]}
  quake:
    name: Quake
    do: [{paint: wall, to: 60 random tiles on floor where it is bare}]
  call: {name: Call, do: [{spawn: 3 ogre, side: foe}]}
  announce: {name: Announce, do: [spawn: herald]}
  halve: {name: Halve, do: [adjust: {output: input / 2}]}
  estimate:
    name: Estimate
    do: [adjust: {output: 2d6 + input + secret + count(foes on floor) + explored}]
  pray:
    name: Pray
    do: [{adjust: {output: 1}, if: self passes might vs 20}]

endings:
  victory: {name: Victory, text: It is over., wins: true, needs: [kill boss]}

regions:
  cellar:
    name: Cellar
    flavor: It is lit, and nothing lives here.
    depth: 1..2
    width: 48
    height: 20
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    rooms: [plain, round, cross]
    dark: 0
    items: [3 pebble]
  crypt:
    extends: cellar
    name: Crypt
    depth: 3
    height: 40
    dark: 100
    doors: 100
    loops: 100
    features: [3 iron_door, 3 secret_door]
    items: [iron_key]

terrain:
  iron_door: {extends: door, name: Iron door, key: iron_key}

statuses:
  collapsed: {name: Collapsed, mods: [flag: helpless], rules: [{when: dying, do: [adjust: {hp: max_hp}]}]}

monsters:
  revenant: {name: Revenant, glyph: R, hp: 9, damage: 1, frequency: 0, rules: [{when: start, do: [apply: collapsed]}]}
  ogre: {name: Ogre, glyph: O, hp: 500, damage: 2d4, mods: [add: {armor: 2, accuracy: 3}]}
  dummy: {name: Dummy, glyph: d, hp: 500, damage: 1}
  herald: {name: Herald, glyph: h, hp: 5, damage: 1, wields: [bell]}
  boss:
    name: Boss
    glyph: B
    depth: 3
    unique: true
    hp: 30
    damage: 1
    rules: [{when: die, do: [finish: victory]}]

slots:
  neck: Neck

weapons:
  sword: {name: Sword, damage: 1d6}
  axe: {name: Axe, damage: 1d10, crit: 19-20x3}
  sling: {name: Sling, damage: 2d3, range: 6}

armor:
  bell:
    name: Bell
    slot: neck
    rules: [{when: start, do: [{adjust: {output: 1}, to: player}]}]
  blindfold: {name: Blindfold, slot: neck, mods: [{add: {accuracy: -7}}, {scale: {accuracy: -50%}}]}

items:
  pebble: {name: Pebble}
  iron_key: {name: Iron key}
