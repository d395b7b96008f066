# The smallest sound campaign. Each diagnostic's examples are added to it as one more file.
campaign:
  name: Tiny
  flavor: Three floors and a dragon.
  opening: The door shuts behind you.
  floors: 3
  persistent: true
  attributes: [might]
  hud: [hp]
  creation: {steps: [name], names: [Ash]}
  combat:
    attack_die: 20
    unarmed: 1d3
    damage_type: physical
    check: 1d20 + amount >= difficulty
  kit: [sword]
  hero:
    mods: [add: {accuracy: might}]

stats:
  might: {name: Might, range: 0..20, base: 3, shown: true}
  max_hp: {base: 100}
  defense: {base: 10}

damage_types:
  physical: {name: physical}
