campaign:
  name: The Trial
  flavor: Points to spend, and skills to buy.
  opening: Kill the Judge.
  floors: 1
  depth_in: {name: feet, per_floor: 50}
  attributes: [grace, grit]
  hud: [hp]
  creation:
    steps: [buy, name]
    buy: {points: 4, costs: [1, 3]}
    names: [Cedar]
  skills: {stats: [fencing], point: 100 * amount, talent: 500 * amount}
  combat:
    attack_die: 20
    unarmed: 1d3
    damage_type: physical
    soak: max(1, amount - other.armor)
    check: 1d20 + amount >= 10 + difficulty
  hero:
    mods: [add: {max_hp: 20 + 5 * grit, accuracy: grace + fencing}]

stats:
  grace: {name: Grace, flavor: Makes your blows land., range: 0..20, shown: true}
  grit: {name: Grit, flavor: Keeps you standing., range: 0..20, shown: true}
  fencing: {name: Fencing, flavor: The art of the point., range: 0..20}

talents:
  parry: {name: Parry, skill: fencing, level: 2, flavor: Not there., mods: [add: {defense: 2}]}

damage_types:
  physical: {name: physical}

endings:
  victory: {name: Acquitted, text: You may go., wins: true, needs: [kill judge]}

regions:
  court:
    name: The Court
    flavor: All rise.
    depth: 1
    width: 64
    height: 24
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    rooms: [plain]

terrain:
  wall: {name: Wall, flavor: Marble., glyph: "#", solid: true, opaque: true}
  floor: {name: Floor, flavor: Marble., glyph: .}
  door: {name: Door, flavor: Oak., glyph: +, opaque: true, opens: open_door}
  open_door: {name: Open door, flavor: Oak., glyph: "'", closes: door}
  stairs_up: {name: Stairs up, flavor: Steps., glyph: <, stairs: up, fixed: true}
  stairs_down: {name: Stairs down, flavor: Steps., glyph: ">", stairs: down, fixed: true}

monsters:
  judge:
    name: Judge
    flavor: Has decided already.
    glyph: J
    depth: 1
    unique: true
    hp: 10
    damage: 1
    xp: 10
    rules: [{when: die, do: [finish: victory]}]
