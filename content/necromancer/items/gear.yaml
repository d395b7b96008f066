# A piece's first tier is its level. Weights are in tenths of a pound.
weapons:
  arm: {abstract: true, glyph: ")", color: silver, tags: [gear], mods: [{add: {accuracy: power}, describe: "Each +1 adds 1 to attack."}]}
  plain_arm: {abstract: true, extends: arm, tags: [plain]}
  dagger: {extends: plain_arm, name: Dagger, tier: 1..8, damage: 1d5, weight: 5, frequency: 5, flavor: Light enough to find the gaps.}
  longsword: {extends: plain_arm, name: Longsword, tier: 4..20, damage: 2d5, weight: 30, tags: [sword], traits: [guard 1], flavor: It has outlasted three owners.}
  spear:
    extends: plain_arm
    name: Spear
    tier: 1..20
    damage: 1d9
    weight: 30
    color: tan
    tags: [polearm]
    traits: [hand_and_a_half]
    flavor: Ash, with a long leaf of iron.
  battle_axe:
    extends: plain_arm
    name: Battle Axe
    tier: 4..20
    damage: 3d4
    weight: 45
    tags: [axe]
    traits: [hand_and_a_half]
    mods: [add: {accuracy: -3}]
    flavor: Bearded, after the fashion of the Dwarves.
  # The one blunt weapon that leaves a hand for a shield, against the Skeletons.
  war_hammer:
    extends: plain_arm
    name: War Hammer
    tier: 3..20
    damage: 2d5
    weight: 50
    frequency: 6
    tags: [blunt]
    mods: [add: {accuracy: -1}]
    flavor: It was made to break helms, and will do for bones.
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
    flavor: It needs both hands, and room.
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
    flavor: A traveller's weapon, shod at both ends.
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
    frequency: 3
    tags: [plain, plated]
    mods: [add: {evasion: -1}, {protect: 1d4, if: event is not elemental}]
    flavor: Boiled hard, and stained by its last wearer.
  mail:
    extends: garment
    name: Mail Corslet
    slot: body
    tier: 5..20
    weight: 270
    tags: [plain, plated]
    mods: [add: {accuracy: -1, evasion: -3}, {protect: 2d4, if: event is not elemental}]
    flavor: Good against the blade, and heard a long way off.
  shield:
    extends: garment
    name: Shield
    slot: off_hand
    tier: 3..20
    weight: 50
    frequency: 5
    tags: [plain, plated]
    mods:
      - {protect: 1d3, if: event is not poison}
      - {protect: 1d3, if: self is blocking and self is not moving and event is not poison, describe: "With Blocking it stops {protect} more, unless you have just moved."}
    flavor: Its device has been scraped away.
  helm:
    extends: garment
    name: Helm
    slot: head
    tier: 3..20
    weight: 50
    tags: [plain]
    mods: [add: {evasion: -1}, {protect: 1d2, if: event is not elemental}]
    flavor: An iron cap, with a guard for the nose.
  cloak:
    extends: garment
    name: Cloak
    slot: cloak
    glyph: "("
    color: olive
    tier: 1..20
    weight: 20
    mods: [add: {stealth: 1}]
    flavor: Grey wool, that does not catch the light.
  boots:
    extends: garment
    name: Pair of Boots
    plural: Pairs of Boots
    slot: feet
    color: brown
    tier: 1..20
    weight: 20
    mods: [{protect: 1, if: event is not elemental}]
    flavor: They have come a long way, and may go further.

items:
  arrow: {name: Arrow, glyph: "(", color: brown, tier: 1..20, stacks: true, bundle: 15, survives: 90, weight: 1, flavor: One in ten breaks.}

  trinket: {abstract: true, color: gold, tier: 1..20, weight: 1, tags: [gear, jewel], mods: [{add: {evasion: power}, describe: "Each +1 adds 1 to Evasion."}]}
  plain_ring: {extends: trinket, name: Ring, glyph: "=", slot: finger, flavor: "One of the lesser rings, made for practice."}
  plain_amulet: {extends: trinket, name: Amulet, glyph: '"', slot: neck, flavor: "A stone on a cord, worn smooth."}

  lamp: {abstract: true, glyph: "~", color: yellow, slot: lamp}
  torch: {extends: lamp, name: Torch, stacks: true, fuel: 2000, weight: 10, mods: [add: {light: 1}], flavor: Pitch and rag.}
  lantern: {extends: lamp, name: Lantern, color: gold, stacks: true, fuel: 3000, weight: 20, mods: [add: {light: 2}], flavor: "Brass and horn, and a steady flame."}

  ration: {abstract: true, glyph: "%", stacks: true, verb: eat, uses: 1, weight: 5, tags: [provision]}
  bread: {extends: ration, name: Loaf of Bread, plural: Loaves of Bread, color: brown, use: [adjust: {food: 1500}], flavor: "Black and hard, from the gaolers' store."}
  lembas: {extends: ration, name: Wafer of Lembas, color: lime, weight: 1, use: [adjust: {food: 3000}], flavor: Still in its leaf.}

  smoke_pot:
    name: Smoke-pot
    glyph: "!"
    color: gray
    tier: 1..20
    stacks: true
    uses: 1
    weight: 10
    verb: break
    flavor: The orcs use them to drive prisoners out of hiding.
    use:
      describe: Fills the ground within {within} tiles with smoke, which blocks sight and so breaks a gaze. Foes within {within 2} that are not beside you lose track of you.
      do:
        - {paint: smoke, to: tiles within 2}
        - {rouse: -3 - it.wariness, to: foes near 8 where it is not unaware and it is not hunting and distance > 1}

  cell_key: {name: Cell Key, glyph: "-", color: gray, stacks: true, weight: 1, flavor: "The locks are all alike, and keep the key."}

terrain:
  smoke: {name: smoke, flavor: Nothing can be seen through it., glyph: "%", color: gray, opaque: true, layer: gas, lasts: 8}

traits:
  guard:
    name: Guard
    mods: [add: {evasion: power}, {add: {evasion: power}, if: self is parry, describe: Parry doubles that.}]
  hand_and_a_half:
    name: Hand and a half
    mods: [{add: {damage_sides: 2}, if: self wears no shield}]
  cursed:
    name: Cursed
    mods: [{flag: stuck, if: self is not curse_breaking, describe: It cannot be taken off without Curse Breaking.}]

templates:
  enchanted: {abstract: true, hidden: true, color: cyan, tags: [potent, runed]}
  orc_slaying: {extends: enchanted, name: "{base} of Gondolin", mods: [{add: {damage_dice: 1}, if: other is orc}]}
  undead_slaying: {extends: enchanted, name: "{base} of Westernesse", mods: [{add: {damage_dice: 1}, if: other is undead}]}
  flaming: {extends: enchanted, name: "Flaming {base}", mods: [{add: {damage_dice: 1}, if: other.resist_fire = 0, describe: One more die of damage unless the foe resists fire.}]}
  keen: {extends: enchanted, name: "Keen {base}", mods: [add: {accuracy: 2}]}
  fireproof: {extends: enchanted, name: "{base} of the Hearth", mods: [add: {resist_fire: 1}]}
  frostproof: {extends: enchanted, name: "{base} of the North", mods: [add: {resist_cold: 1}]}
  warding: {extends: enchanted, name: "{base} of Warding", mods: [protect: 1d2]}
  nimble: {extends: enchanted, name: "{base} of the Wren", mods: [add: {evasion: 1, stealth: 1}]}
  resolute: {extends: enchanted, name: "{base} of Resolve", mods: [add: {will: 2}]}
  watchful:
    extends: enchanted
    name: "{base} of the Watch"
    rules: [{when: turn, every: 2, describe: "You sense the orcs and undead within {within} tiles, even through walls.", do: [{apply: overheard for 3, to: foes near 6 where it is not visible and (it is orc or it is undead)}]}]
  hushing:
    extends: enchanted
    name: "{base} of Silence"
    mods: [add: {stealth: 1}]
    flavor: A kill with it adds nothing to Alertness.
  felling:
    extends: enchanted
    name: "{base} of the Ram"
    rules: [{when: hit, if: other is winding and other is not unique, describe: "A hit on a foe that is winding up drives it back and breaks its stroke, unless it is a lord.", do: [{push: 1, to: other}]}]
  shadowed: {extends: enchanted, name: "{base} of Twilight", mods: [{add: {stealth: 3, evasion: 1}, if: light <= 1, describe: "+{stealth} Stealth and +{evasion} Evasion while your light is no brighter than a torch."}]}
  sure_footed: {extends: enchanted, name: "{base} of the Marshes", immune: [entangled, slowed]}
  accursed: {name: "Cursed {base}", hidden: true, traits: [cursed], mods: [add: {accuracy: -1, evasion: -1}]}
