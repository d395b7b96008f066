campaign:
  name: The Crypt
  flavor: Two floors, with one of everything.
  opening: Go down and kill the Lich.
  floors: 2
  persistent: true
  exit: gate
  attributes: [might, wits]
  hud: [hp, mana]
  corpse: corpse
  throw_range: 6
  creation:
    steps: [race, class, roll, name]
    roll: {dice: 4, sides: 6, drop: 1, min_total: 20, min_each: 6}
    race: human
    class: knight
    names: [Ash, Briar]
  levels: {xp: 10 * amount * amount, train_every: 2}
  combat:
    attack_die: 20
    unarmed: 1d3
    damage_type: physical
    soak: max(1, amount - other.armor)
    check: 1d20 + amount >= 10 + difficulty
  hero:
    mods:
      - add: {accuracy: might, max_hp: 40 + 8 * level, max_mana: 3 * wits}
  pantheon: {max: 100, favor_per_floor: 7, fade: 20, rearm: 20}

stats:
  might: {name: Might, flavor: Makes your blows land., range: 0..30, base: 3, shown: true}
  wits: {name: Wits, flavor: Deepens your mana., range: 0..30, base: 3, shown: true}
  max_mana: {name: Maximum mana, range: 0..100}
  defense: {base: 10}

meters:
  hp: {refill: 150}
  mana: {name: Mana, range: 0..100, max: max_mana, shown: bar, color: blue, refill: 80}
  gold: {name: Gold, range: 0..10000, shown: number}

damage_types:
  physical: {name: physical}

endings:
  victory: {name: Victory, text: The Lich stays down., wins: true, needs: [kill lich]}

races:
  human: {name: Human, flavor: Nothing special.}
  dwarf: {name: Dwarf, flavor: Short and strong., mods: [add: {might: 2}]}

classes:
  knight:
    name: Knight
    flavor: Sworn to nobody.
    kit: [sword, coat, 2 potion, 30 gold]
    mods: [add: {might: 3}]
  witch:
    name: Witch
    flavor: Knows a thing or two.
    kit: [sword, coat]
    spells: [spark, fireball]
    mods: [add: {wits: 4}]
  sage:
    name: Sage
    flavor: Knows the odd things.
    spells: [scry, raise_dead, possess]
    mods: [add: {wits: 4}]

spells:
  spark:
    name: Spark
    flavor: Small and hot.
    color: orange
    cost: {mana: 3}
    aim: {range: 8}
    do: [damage: 2 physical]
  fireball:
    name: Fireball
    flavor: Large and hot.
    color: red
    cost: {mana: 5}
    aim: {range: 8, radius: 2, hits: all}
    do: [damage: 6 physical]
  scry:
    name: Scry
    flavor: It tells of every foe.
    badge: RARE
    cost: {mana: 1}
    do: [reveal: report]
  raise_dead:
    name: Raise Dead
    flavor: It needs a corpse.
    cost: {mana: 1}
    aim: {range: 6, shape: spot, at: count(items around it where it is corpse) > 0}
    do: [remove: 1 nearest item in area where it is corpse]
  possess:
    name: Possess
    flavor: Your body waits.
    cost: {mana: 1}
    aim: {range: 8, shape: gaze}
    do: [apply: puppet for 8]

statuses:
  puppet: {name: Controlled, state: under your control, floor_only: true, mods: [flag: controlled]}
  strong: {name: Unusually strong, state: strong, mods: [add: {might: power}]}
  clever: {name: Unusually clever, state: clever, mods: [add: {wits: 1}]}

gods:
  tide:
    name: Tide
    domain: The Sea
    flavor: It comes and goes.
    color: blue
    loves: [dummy]
    hates: [rat]
    rival: ember
    deeds: [{name: killing what it hates, when: kill, if: other is hated, favor: 2}]
    favor:
      10: {name: Buoyed, flavor: The water holds you up., mods: [add: {defense: 1}]}
  ember:
    name: Ember
    domain: The Hearth
    flavor: It smoulders.
    color: orange
    loves: [rat]
    hates: [dummy]
    rival: tide
    deeds: [{name: killing what it loves, when: kill, if: other is loved, anger: 2}]
