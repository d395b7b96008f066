tags:
  morgul_wounded: bearing a Morgul-wound
  orc: an orc
  spider: a spider
  wolf: a wolf
  troll_kind: a troll
  undead: undead
  easterling: an Easterling
  shade: a thing of shadow
  ringwraith: Sauron or a Nazgûl
  leader: a leader
  commander: a commander
  overlord: a lord of the dead
  alpha: a pack's leader
  fearless: fearless
  cunning: cunning
  reeking: foul-smelling
  prisoner: a freed prisoner

  sword: a sword
  axe: an axe
  polearm: a spear
  blunt: a blunt weapon
  bow: a bow
  plated: a shield or body armor
  gear: gear
  plain: plain gear
  jewel: a ring or amulet
  potent: an artifact, enchanted or a device
  runed: enchanted
  artifact: an artifact
  dark_artifact: a cursed artifact
  keepsake: needed for the quest
  device: a wand or staff
  provision: food
  workpiece: an unfinished piece
  healing_herb: a healing herb

  elemental: pure fire, cold or poison
  word: a word of Lore
  fear: fear
  hold: a hold
  bloodletting: bleeding
  dispellable: magical effects
  anvil: a forge
  stream: a stream
  warded: a glyph of warding
  shut: a locked door or barricade

  potion:
    name: a potion
    looks:
      - Smoky Potion
      - Amber Potion
      - Milky Potion
      - Brackish Potion
      - Silvery Potion
      - Thick Red Potion
      - Pale Green Potion
      - Oily Potion
      - Inky Potion
      - Honeyed Potion
      - Clear Potion
      - Rust-brown Potion
  herb:
    name: a herb
    looks: [Feathery Herb, Waxy Herb, Grey Herb, Bitter Herb, Trailing Herb, Spotted Herb, Downy Herb, Brittle Herb, Fragrant Herb]
  scroll:
    name: a scroll
    looks: [Singed Scroll, Vellum Scroll, Birchbark Scroll, Stained Scroll, Gilded Scroll, Tattered Scroll, Runic Scroll, Sealed Scroll, Faded Scroll]
  wand:
    name: a wand
    looks: [Bone Wand, Horn Wand, Copper Wand, Hazel Wand, Jet Wand, Glass Wand, Iron Wand, Willow Wand, Antler Wand]
  staff:
    name: a staff
    looks: [Ash Staff, Yew Staff, Blackthorn Staff, Rowan Staff, Holly Staff, Gnarled Staff, Iron-shod Staff, Beech Staff]

damage_types:
  physical: {name: physical}
  fire: {name: fire, color: orange, tags: [elemental]}
  cold: {name: cold, color: sky, tags: [elemental]}
  poison: {name: poison, color: green, tags: [elemental]}
  radiant: {name: light, color: yellow, ignores_armor: true}
  sorcery: {name: sorcerous, color: violet, ignores_armor: true}
  # What the counters deal has been through resistance already.
  toxin: {name: poison, color: green, ignores_armor: true}
  blood_loss: {name: bleeding, color: crimson, ignores_armor: true}
  hunger: {name: hunger, ignores_armor: true}

slots:
  body: Body
  off_hand: Off hand
  head: Head
  cloak: Cloak
  feet: Feet
  finger: Finger
  neck: Neck
  lamp: Light
