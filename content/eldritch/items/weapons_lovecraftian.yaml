weapons:
  lovecraftian: {abstract: true, tier: 7..10, color: teal, tags: [magical]}
  # Never found or sold: each is taken from a boss.
  legend: {abstract: true, extends: lovecraftian, frequency: 0, color: magenta}

  bone_dagger:
    extends: lovecraftian
    name: Bone Dagger
    flavor: Carved from a Deep One, who is said to want it back.
    damage: 20
    crit: 20x3
    traits: [sanity_drain 15]
  star_metal_blade:
    extends: lovecraftian
    name: Star-Metal Blade
    flavor: It fell in a field where nothing has grown right since.
    damage: 35
    crit: 19-20x3
    traits: [ignores_armor]
  dream_whip:
    extends: lovecraftian
    name: Dream Whip
    flavor: The welts come up on the inside.
    damage: 15
    crit: 20x4
    reach: 3
    traits: [maddening 50]
  shoggoth_slime:
    extends: lovecraftian
    name: Shoggoth Slime
    article: a glob of
    flavor: It takes whatever shape you were afraid it would.
    damage: 30
    crit: 20x2
    traits: [caustic 5]
  forbidden_tome:
    extends: lovecraftian
    name: Forbidden Tome
    flavor: Heavy enough to do harm even shut.
    glyph: "?"
    color: crimson
    damage: 10
    crit: 20x2
    tags: [writing]
    traits: [spellbound]
    holds: super
    verb: read
    uses: 1
    use:
      time: 500 * study
      if: self is not threatened
      refusal: You cannot study with a foe in view.
      do:
        - learn: held
        - adjust: {sanity: -(10..30)}
  ichor_spear:
    extends: lovecraftian
    name: Ichor Spear
    flavor: The point is always wet.
    damage: 28
    crit: 20x2
    reach: 2
    traits: [venomous 10]
  elder_sign_mace:
    extends: lovecraftian
    name: Elder Sign Mace
    flavor: It leaves the same mark on everything, and they hate it.
    tier: 8
    color: gold
    damage: 42
    damage_type: holy
    crit: 20x2
    tags: [crushing]
  leng_bow:
    extends: lovecraftian
    name: Leng Bow
    flavor: Strung with silk from a purple spider, who was paid.
    tier: 8
    damage: 38
    crit: 20x2
    glyph: "}"
    range: 12
    ammo: arrow
    tags: [bow]
    traits: [venomous 10]
  mi_go_arc_gun:
    extends: lovecraftian
    name: Mi-Go Arc Gun
    flavor: The grip was meant for more fingers, or fewer.
    tier: 9
    color: pink
    damage: 46
    damage_type: lightning
    crit: 20x2
    glyph: "}"
    range: 8
    ammo: bullet
    magazine: 6
    tags: [gun]
  void_scythe:
    extends: lovecraftian
    name: Void Scythe
    flavor: The blade is the part where there is nothing.
    tier: 9
    color: purple
    damage: 48
    damage_type: void
    crit: 20x2

  dagons_trident:
    extends: legend
    name: Dagon's Trident
    proper: true
    flavor: What it catches comes in like the tide.
    tier: 10
    damage: 55
    crit: 20x2
    reach: 2
    traits: [hook]
  yellow_sceptre:
    extends: legend
    name: Yellow Sceptre
    article: the
    flavor: A stage prop, from a play in which the deaths are real.
    tier: 10
    color: yellow
    damage: 50
    crit: 20x2
    traits: [maddening 30]
  faceless_rifle:
    extends: legend
    name: Faceless Rifle
    article: the
    flavor: It bears no maker's mark, and witnesses can never describe it.
    tier: 10
    damage: 60
    crit: 20x2
    glyph: "}"
    range: 12
    ammo: bullet
    magazine: 6
    tags: [gun]
    traits: [precise]
  heart_of_cthulhu:
    extends: legend
    name: Heart of Cthulhu
    article: the
    flavor: He left it with an elder for safekeeping. It beats once an hour.
    tier: 10
    color: green
    damage: 100
    crit: 20x5
