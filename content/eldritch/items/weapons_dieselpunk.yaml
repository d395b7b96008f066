weapons:
  dieselpunk: {abstract: true, tier: 5..7, color: orange}

  clockwork_pistol:
    extends: dieselpunk
    name: Clockwork Pistol
    flavor: It has never once failed, and ticks smugly.
    damage: 28
    crit: 20x3
    glyph: "}"
    range: 10
    ammo: bullet
    magazine: 8
    tags: [gun]
  steam_cannon:
    extends: dieselpunk
    name: Steam-Cannon
    flavor: Plant your feet, or it will choose where you stand.
    damage: 45
    crit: 20x2
    glyph: "}"
    range: 6
    ammo: bullet
    magazine: 2
    tags: [gun]
    traits: [slow, stationary]
  alchemical_bomb:
    extends: dieselpunk
    name: Alchemical Bomb
    flavor: No two batches have come out alike.
    damage: 50
    damage_type: [fire, cold, lightning, acid]
    glyph: "*"
    range: 6
    thrown: true
    stacks: true
    bundle: 3
    price: (20 + 10 * item.tier * item.tier) / 3
    traits: [explosive]
  voltaic_staff:
    extends: dieselpunk
    name: Voltaic Staff
    plural: Voltaic Staves
    flavor: The patent does not mention that you are the battery.
    color: cyan
    damage: 25
    damage_type: lightning
    crit: 20x2
    glyph: "}"
    range: 4
    cost: {mana: 5}
    tags: [magical]
  gyrojet_rifle:
    extends: dieselpunk
    name: Gyrojet Rifle
    flavor: Each round is a small rocket with a short career.
    damage: 35
    crit: 20x3
    glyph: "}"
    range: 15
    ammo: bullet
    magazine: 5
    tags: [gun]
    traits: [explosive]
  automaton_fist:
    extends: dieselpunk
    name: Automaton Fist
    flavor: The bolts go in further than you were told.
    damage: 40
    crit: 20x2
    tags: [crushing]
    traits: [arm_mounted]
  chemthrower:
    extends: dieselpunk
    name: Chemthrower
    flavor: Banned by a treaty that its inventor helped to draft.
    damage: 30
    damage_type: fire
    glyph: "}"
    range: 6
    ammo: bullet
    magazine: 4
    tags: [gun]
    traits: [incendiary]
  thunder_hammer:
    extends: dieselpunk
    name: Thunder Hammer
    flavor: Built to drive piles, and not fussy about what counts as one.
    damage: 35
    crit: 20x3
    reach: 2
    tags: [crushing]
    traits: [stun]
  trench_knife:
    extends: dieselpunk
    name: Trench Knife
    plural: Trench Knives
    flavor: It has been underground before.
    tier: 5
    damage: 18
    crit: 20x2
    traits: [fast]
  frost_projector:
    extends: dieselpunk
    name: Frost Projector
    flavor: A doctor built it to keep his rooms cool, and himself from spoiling.
    tier: 6
    color: sky
    damage: 28
    damage_type: cold
    crit: 20x2
    glyph: "}"
    range: 5
    ammo: bullet
    magazine: 4
    tags: [gun]
  piston_maul:
    extends: dieselpunk
    name: Piston Maul
    flavor: It hits, and then it hits.
    tier: 6
    damage: 42
    crit: 20x2
    tags: [crushing]
    traits: [slow]
  drum_gun:
    extends: dieselpunk
    name: Drum Gun
    flavor: The violin case is sold separately.
    tier: 7
    damage: 20
    crit: 20x2
    glyph: "}"
    range: 8
    ammo: bullet
    magazine: 20
    tags: [gun]
    traits: [very_fast]
