tags:
  # Creatures
  undead: undead
  lovecraftian: a thing from outside
  deep_kin: kin to the Deep Ones
  fiery: a creature of fire
  spider: a spider
  trapper: a trapper
  boss: a boss
  champion: a god's champion
  caster: a caster
  named: a named foe
  knack: a talent
  affliction: an affliction

  # Damage and magic
  crushing: crushing
  explosion: explosive
  alight: catching fire
  dot: damage over time
  bone: bone
  horror: horror
  conducted: carried by water
  standard: standard
  super: super
  fire_magic: fire magic
  holy_magic: holy magic

  # Statuses
  hold: holds

  # Items
  magical: magical
  bow: a bow
  gun: a gun
  remedy: a remedy
  drug: an addictive drug
  writing: a book or scroll
  artifact: an artifact
  tactical: "a flask, draught or charm"

  # Terrain and vaults
  water: water
  flammable: flammable
  masonry: masonry
  stairs: a staircase
  trap: a trap
  coffer: a chest
  stall: a vendor's stall
  temple: a temple
  landmark: a landmark
  dilemma: a room with a choice
  temptation: a temptation

  # Acts that are signalled to the gods
  desecration: the smashing of an altar
  lock_opened: the opening of a locked chest
  foe_trapped: a trap closing on a foe

damage_types:
  physical: {name: physical}
  magic: {name: magic, color: magenta}
  sanity: {name: sanity, color: violet, meter: sanity, ignores_armor: true}
  holy: {name: holy, color: gold}
  void: {name: void, color: purple}
  fire: {name: fire, color: orange}
  cold: {name: cold, color: sky}
  lightning: {name: lightning, color: cyan}
  poison: {name: poison, color: green}
  acid: {name: acid, color: lime}
  water: {name: water, color: blue}
  light: {name: light, color: yellow}

slots:
  body: Body
  head: Head
  amulet: Amulet
  lamp: Light
