weapons:
  early_modern: {abstract: true, tier: 3..5, color: tan}

  flintlock_pistol:
    extends: early_modern
    name: Flintlock Pistol
    flavor: A click, a fizz, a short prayer and usually a bang.
    damage: 20
    crit: 20x2
    glyph: "}"
    range: 8
    ammo: bullet
    magazine: 6
    tags: [gun]
    traits: [misfire 10%]
  blunderbuss:
    extends: early_modern
    name: Blunderbuss
    plural: Blunderbusses
    flavor: For things that have no one place to aim at.
    damage: 25
    crit: 20x2
    glyph: "}"
    range: 4
    ammo: bullet
    magazine: 4
    tags: [gun]
    traits: [spread]
  musket:
    extends: early_modern
    name: Musket
    flavor: One loud remark, and a long pause for thought.
    damage: 22
    crit: 20x2
    glyph: "}"
    range: 12
    ammo: bullet
    magazine: 1
    tags: [gun]
    traits: [armor_pierce 5, attached]
  rapier:
    extends: early_modern
    name: Rapier
    flavor: It assumes that the enemy keeps its organs in the usual places.
    damage: 10
    crit: 18-20x3
    traits: [very_fast]
  bayonet:
    extends: early_modern
    name: Bayonet
    flavor: What a musket says when it has nothing left to say.
    damage: 14
    crit: 20x2
    traits: [attached]
  grenade:
    extends: early_modern
    name: Grenade
    flavor: An iron apple with no loyalties.
    damage: 30
    glyph: "*"
    range: 5
    thrown: true
    self_damage: true
    stacks: true
    bundle: 3
    price: (20 + 10 * item.tier * item.tier) / 3
    traits: [explosive]
  pepperbox:
    extends: early_modern
    name: Pepperbox
    plural: Pepperboxes
    flavor: A fistful of barrels, most of them pointing forward.
    damage: 18
    crit: 20x2
    glyph: "}"
    range: 8
    ammo: bullet
    magazine: 6
    tags: [gun]
    traits: [fast_reload]
  sword_cane:
    extends: early_modern
    name: Sword-Cane
    flavor: A gentleman is never seen to be armed.
    damage: 8
    crit: 20x2
    traits: [hidden_blade]
    mods: [add: {cha: 5}]
  revolver:
    extends: early_modern
    name: Revolver
    flavor: Police issue. The last owner saved one chamber.
    tier: 3
    damage: 14
    crit: 20x2
    glyph: "}"
    range: 8
    ammo: bullet
    magazine: 6
    tags: [gun]
    traits: [fast_reload]
  sabre:
    extends: early_modern
    name: Sabre
    flavor: It misses its horse.
    tier: 4
    damage: 18
    crit: 20x2
    traits: [parry 1]
  harpoon:
    extends: early_modern
    name: Harpoon
    flavor: From a whaler that struck something else.
    tier: 4
    damage: 20
    crit: 20x2
    reach: 2
    traits: [hook]
  flare_pistol:
    extends: early_modern
    name: Flare Pistol
    flavor: No help will come, but you will see what does.
    tier: 4
    color: yellow
    damage: 16
    damage_type: light
    crit: 20x2
    glyph: "}"
    range: 7
    ammo: bullet
    magazine: 1
    tags: [gun]
