# The edges of the rules of play: what happens in a crowd, at a limit, or where two rules meet.
campaign:
  extends: base
  name: Edges
  flavor: Where rules meet.
  opening: Go on.
  floors: 3
  persistent: true
  attributes: [might]
  creation: {steps: [class], class: plain, names: [Ann]}
  levels: {table: [10, 25], xp: 100 * amount, train_every: 2}
  combat: {attack_die: 20, unarmed: 2, damage_type: physical, soak: amount - other.armor, check: 1d20 + amount >= difficulty}
  hero: {mods: [add: {max_hp: 100, accuracy: might}]}

stats:
  might: {name: Might, range: 0..20, base: 1, shown: true}

classes:
  plain: {name: Plain, flavor: Plain.}

monsters:
  rat: {name: Rat, flavor: Small., glyph: r, depth: 1..3, hp: 10, damage: 1, xp: 5}
  king: {extends: rat, name: King, glyph: K, depth: 3, unique: true, rules: [{when: die, do: [finish: victory]}]}
  queen: {extends: rat, name: Queen, glyph: Q, depth: 2, unique: true, rules: [{when: die, do: [{say: The queen is dead., to: player}]}]}

regions:
  cave:
    name: Cave
    flavor: Dark.
    depth: 1..3
    width: 60
    height: 24
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    monsters: [2 native]
    items: [2 any]

endings:
  victory: {name: Victory, text: Won., wins: true, needs: [kill king]}

scenarios:
  a king whom the ending needs is never turned into a rat:
    map: "@k"
    legend: {k: king}
    steps:
      - {morph: rat, to: k}
      - expect: [k is king, log has "unaffected"]
      - {morph: rat, for: 9, to: k}
      - expect: [k is king, log has "unaffected"]
      - slay: k
      - expect: run ended in victory
  a queen who dies as a rat dies as a queen:
    map: "@q"
    legend: {q: queen}
    steps:
      - {morph: rat, to: q}
      - expect: [q is queen, log has "unaffected"]
      - {morph: rat, for: 9, to: q}
      - expect: q is rat
      - slay: q
      - expect: log has "The queen is dead"
  levels come from the table, and then from the formula:
    steps:
      - adjust: {xp: 24}
      - expect: level = 2
      - adjust: {xp: 375}
      - expect: level = 3
      - adjust: {xp: 1}
      - expect: level = 4
  a level that is won back brings no second attribute point:
    steps:
      - adjust: {xp: 10}
      - train might
      - raise: {level: -5}
      - expect: [level = 1, xp = 0]
      - adjust: {xp: 10}
      - expect: level = 2
      - train might
      - expect: refused
