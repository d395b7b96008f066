# A small campaign for the tests to extend.
campaign:
  name: The Keep
  flavor: Three floors and a dragon.
  opening: The door shuts behind you.
  floors: 3
  persistent: true
  attributes: [might]
  hud: [hp]
  creation: {steps: [name], names: [Ash, Briar, Ash Tree]}
  combat:
    attack_die: 20
    unarmed: 1d3
    damage_type: physical
    soak: max(0, amount - other.armor)
    check: 1d20 + amount >= difficulty
  kit: [sword, 2 apple]
  throw_range: 5
  hero:
    mods: [add: {accuracy: might}]
  balance:
    - {measure: wins, within: 30..80}

stats:
  might: {name: Might, range: 0..20, base: 3, shown: true}
  max_hp: {base: 100}
  defense: {base: 10}

damage_types:
  physical: {name: physical}

scenarios:
  a rat has 5 health:
    map: "@r"
    legend: {r: rat}
    steps: [expect: r.hp = 5]
