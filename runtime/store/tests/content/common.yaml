# What both releases of the fixture have. Nothing lives in the cave until a test puts it there.
campaign:
  extends: base
  name: The Cave
  flavor: Two small floors.
  opening: Kill the Troll.
  floors: 2
  persistent: true
  attributes: [might]
  hud: [hp]
  creation:
    steps: [race, class, name]
    names: [Ash]
  skills: {stats: [fencing], point: 100 * amount, talent: 500 * amount}
  combat:
    attack_die: 20
    unarmed: 1d3
    damage_type: physical
    soak: max(1, amount - other.armor)
    check: 1d20 + amount >= 10 + difficulty
  pantheon: {max: 100, favor_per_floor: 7, fade: 20, rearm: 20}

stats:
  might: {name: Might, flavor: Heavy blows., range: 0..30, base: 3, shown: true}
  fencing: {name: Fencing, flavor: Quick blows., range: 0..20}

meters:
  gold: {name: Gold, range: 0..100000, shown: number}

endings:
  victory: {name: Victory, text: It stays down., wins: true, needs: [kill troll]}

races:
  human: {name: Human, flavor: Nothing special.}

regions:
  cave:
    name: The Cave
    flavor: It drips.
    depth: 1..2
    width: 40
    height: 20
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    rooms: [plain]

terrain:
  counter: {name: Counter, flavor: It has a bell., glyph: "1", fixed: true}

monsters:
  troll:
    name: Troll
    flavor: One blow is enough.
    glyph: T
    depth: 2
    unique: true
    hp: 500
    damage: 300
    xp: 1
    rules: [{when: die, do: [finish: victory]}]

weapons:
  sword: {name: Sword, flavor: Plain steel., glyph: ")", damage: 1d8}

spells:
  spark: {name: Spark, flavor: Small and hot., aim: {range: 8}, do: [damage: 2 fire]}
