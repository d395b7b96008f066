# A piece's first tier is its level. Weights are in tenths of a pound.
weapons:
  arm: {abstract: true, glyph: ")", color: silver, tags: [gear], mods: [{add: {accuracy: power}, describe: "Each +1 adds 1 to attack."}]}
  plain_arm: {abstract: true, extends: arm, tags: [plain]}
  dagger: {extends: plain_arm, name: Dagger, tier: 1..8, damage: 1d5, weight: 5, frequency: 5, flavor: Light enough to find the gaps.}
  longsword: {extends: plain_arm, name: Longsword, tier: 4..20, damage: 2d5, weight: 30, tags: [sword], traits: [guard 1], flavor: It has seen three owners out.}
  spear:
    extends: plain_arm
    name: Spear
    tier: 1..20
    damage: 1d9
    weight: 30
    color: tan
    tags: [polearm]
    traits: [hand_and_a_half]
    flavor: The oldest idea there is.
  battle_axe:
    extends: plain_arm
    name: Battle Axe
    tier: 4..20
    damage: 3d4
    weight: 45
    tags: [axe]
    traits: [hand_and_a_half]
    mods: [add: {accuracy: -3}]
    flavor: It is not subtle, and neither are orcs.
  greatsword:
    extends: plain_arm
    name: Greatsword
    tier: 4..20
    damage: 3d5
    weight: 60
    frequency: 5
    blocks: off_hand
    tags: [sword]
    traits: [guard 1]
    mods: [add: {accuracy: -2}]
    flavor: Mind the ceiling.
  quarterstaff:
    extends: plain_arm
    name: Quarterstaff
    plural: Quarterstaves
    tier: 1..12
    damage: 2d5
    weight: 50
    color: brown
    blocks: off_hand
    tags: [blunt]
    traits: [guard 2]
    flavor: Nobody is ever asked to leave one at the door.
  # The `shot_range` stat shortens this to dice times sides times 3/2.
  launcher: {abstract: true, extends: arm, glyph: "}", color: brown, ammo: arrow, range: 20, tags: [bow]}
  shortbow: {extends: launcher, name: Shortbow, tier: 1..10, damage: 1d7, weight: 15, frequency: 4, tags: [plain], flavor: Made for woods and passages.}
  longbow: {extends: launcher, name: Longbow, tier: 6..20, damage: 2d4, weight: 30, frequency: 5, tags: [plain], flavor: As tall as you are.}

armor:
  garment: {abstract: true, glyph: "[", color: silver, tags: [gear], mods: [{add: {evasion: power}, describe: "Each +1 adds 1 to Evasion."}]}
  leather:
    extends: garment
    name: Leather Armor
    article: a suit of
    plural: Suits of Leather Armor
    slot: body
    tier: 1..12
    weight: 70
    color: brown
    frequency: 20
    tags: [plain, plated]
    mods: [add: {evasion: -1}, {protect: 1d4, if: event is not elemental}]
    flavor: Boiled hard, and not recently.
  mail:
    extends: garment
    name: Mail Corslet
    slot: body
    tier: 5..20
    weight: 270
    tags: [plain, plated]
    mods: [add: {accuracy: -1, evasion: -3}, {protect: 2d4, if: event is not elemental}]
    flavor: It jingles.
  shield:
    extends: garment
    name: Shield
    slot: off_hand
    tier: 3..20
    weight: 50
    frequency: 15
    tags: [plain, plated]
    mods:
      - {protect: 1d3, if: event is not poison}
      - {protect: 1d3, if: self is blocking and self is not moving and event is not poison}
    flavor: Somebody else's device has been scraped off it.
  helm:
    extends: garment
    name: Helm
    slot: head
    tier: 3..20
    weight: 50
    tags: [plain]
    mods: [add: {evasion: -1}, {protect: 1d2, if: event is not elemental}]
    flavor: The dent is on the outside, which is the idea.

items:
  arrow: {name: Arrow, glyph: "(", color: brown, tier: 1..20, stacks: true, bundle: 15, survives: 90, weight: 1, flavor: One in ten breaks.}

  trinket: {abstract: true, color: gold, tier: 1..20, weight: 1, tags: [gear, jewel], mods: [{add: {evasion: power}, describe: "Each +1 adds 1 to Evasion."}]}
  plain_ring: {extends: trinket, name: Ring, glyph: "=", slot: finger, flavor: "A lesser ring, an essay in the craft."}
  plain_amulet: {extends: trinket, name: Amulet, glyph: '"', slot: neck, flavor: It hangs where an arrow would want to go.}

  lamp: {abstract: true, glyph: "~", color: yellow, slot: lamp}
  torch: {extends: lamp, name: Torch, stacks: true, fuel: 2000, weight: 10, mods: [add: {light: 1}], flavor: Pitch and rag.}
  lantern: {extends: lamp, name: Lantern, color: gold, stacks: true, fuel: 3000, weight: 20, mods: [add: {light: 2}], flavor: It has a shutter that no longer shuts.}

  ration: {abstract: true, glyph: "%", stacks: true, verb: eat, uses: 1, weight: 5, tags: [provision]}
  bread: {extends: ration, name: Loaf of Bread, plural: Loaves of Bread, color: brown, use: [adjust: {food: 1500}], flavor: Better not to ask what grain.}
  lembas: {extends: ration, name: Wafer of Lembas, color: lime, weight: 1, use: [adjust: {food: 3000}], flavor: Still in its leaf.}

  cell_key: {name: Cell Key, glyph: "-", color: gray, stacks: true, weight: 1, flavor: "The locks are all alike, and keep the key."}

traits:
  guard:
    name: Guard
    mods: [add: {evasion: power}, {add: {evasion: power}, if: self is parry}]
  hand_and_a_half:
    name: Hand and a half
    mods: [{add: {damage_sides: 2}, if: self wears no shield}]
  cursed:
    name: Cursed
    mods: [{flag: stuck, if: self is not curse_breaking, describe: It cannot be taken off without Curse Breaking.}]

templates:
  enchanted: {abstract: true, hidden: true, color: cyan, tags: [potent]}
  orc_slaying: {extends: enchanted, name: "{base} of Gondolin", mods: [{add: {damage_dice: 1}, if: other is orc}]}
  undead_slaying: {extends: enchanted, name: "{base} of Westernesse", mods: [{add: {damage_dice: 1}, if: other is undead}]}
  flaming: {extends: enchanted, name: "Flaming {base}", mods: [{add: {damage_dice: 1}, if: other.resist_fire = 0}]}
  keen: {extends: enchanted, name: "Keen {base}", mods: [add: {accuracy: 2}]}
  fireproof: {extends: enchanted, name: "{base} of the Hearth", mods: [add: {resist_fire: 1}]}
  frostproof: {extends: enchanted, name: "{base} of the North", mods: [add: {resist_cold: 1}]}
  warding: {extends: enchanted, name: "{base} of Warding", mods: [protect: 1d2]}
  nimble: {extends: enchanted, name: "{base} of the Wren", mods: [add: {evasion: 1, stealth: 1}]}
  resolute: {extends: enchanted, name: "{base} of Resolve", mods: [add: {will: 2}]}
  accursed: {name: "Cursed {base}", hidden: true, traits: [cursed], mods: [add: {accuracy: -1, evasion: -1}]}
