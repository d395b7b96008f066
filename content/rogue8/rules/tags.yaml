tags:
  unholy: undead or a demon
  blood_drinker: a vampire
  kin: a Koblin
  affliction: an affliction
  spell_of_eight: a spell
  page: a page of the Book

  melee_weapon: a melee weapon
  launcher: a ranged weapon
  ammunition: ammunition
  trinket: a magic trinket
  potion: a potion
  keepsake: worthless in trade

  doorway: a shut door
  coffer: a chest
  trap: a trap
  nozzle: a trap's mouth
  urn_like: an urn
  secret_room: a room with a secret
  strongroom: a locked room

damage_types:
  physical: {name: physical}
  fire: {name: fire, color: orange}
  holy: {name: holy, color: gold, ignores_armor: true}
  force: {name: force, color: violet}
  poison: {name: poison, color: green, ignores_armor: true}
  disease: {name: disease, color: crimson, ignores_armor: true}
  water: {name: water, color: blue, ignores_armor: true}

slots:
  head: Head
  chest: Chest
  hands: Hands
  feet: Feet
  waist: Waist
  neck: Neck
  finger: Finger
  quiver: Quiver
  wand: Wand
  light: Light
