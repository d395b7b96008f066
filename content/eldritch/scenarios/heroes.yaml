scenarios:
  the attributes of the human:
    hero: {race: human}
    steps:
      - expect: [str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10, max_sanity = 100]

  the attributes of the elf:
    hero: {race: elf}
    steps:
      - expect: [str = 9, dex = 12, con = 9, int = 11, wis = 10, cha = 10, max_sanity = 100]

  the attributes of the dwarf:
    hero: {race: dwarf}
    steps:
      - expect: [str = 12, dex = 9, con = 12, int = 10, wis = 10, cha = 9, max_sanity = 110]

  the attributes of the halfling:
    hero: {race: halfling}
    steps:
      - expect: [str = 8, dex = 12, con = 10, int = 10, wis = 10, cha = 11, max_sanity = 130]

  the attributes of the orc:
    hero: {race: orc}
    steps:
      - expect: [str = 13, dex = 9, con = 12, int = 8, wis = 9, cha = 9]

  the attributes of the deep one hybrid:
    hero: {race: deep_one_hybrid}
    steps:
      - expect: [str = 11, dex = 11, con = 11, int = 10, wis = 10, cha = 9, max_sanity = 50]

  the attributes of the half mad:
    hero: {race: half_mad}
    steps:
      - expect: [str = 10, dex = 10, con = 9, int = 12, wis = 9, cha = 10]

  the attributes of the serpent folk:
    hero: {race: serpent_folk}
    steps:
      - expect: [str = 10, dex = 11, con = 10, int = 11, wis = 10, cha = 10, max_sanity = 80]

  the kit of the warrior:
    hero: {class: warrior, fresh: true}
    steps:
      - expect: [gold = 50, self wears longsword, self wears chainmail, self has healing_potion]

  the kit of the mage:
    hero: {class: mage, fresh: true}
    steps:
      - expect: [gold = 30, self wears robe, self has spellbook, self has mana_potion]

  the kit of the rogue:
    hero: {class: rogue, fresh: true}
    steps:
      - expect: [gold = 75, self wears shortbow, self has lockpick_set]

  the kit of the cultist:
    hero: {class: cultist, fresh: true}
    steps:
      - expect: [gold = 25, self wears bone_dagger, self has chalk]

  the kit of the gunslinger:
    hero: {class: gunslinger, fresh: true}
    steps:
      - expect: [gold = 40, self wears flintlock_pistol, self has bullet]

  the kit of the investigator:
    hero: {class: investigator, fresh: true}
    steps:
      - expect: [gold = 60, self wears revolver, self has notebook, self has magnifying_glass]

  a gunslinger fires from the hip while stepping off a mark:
    extends: toe to toe
    hero: {class: gunslinger, wears: flintlock_pistol}
    legend: {m: zombie}
    rig: {monsters: idle}
    steps:
      - move north
      - expect: m took nothing
      - m: use heavy_blow
      - move west
      - expect: [m took 10 physical, self took nothing]

  an investigator sees the weak point of a foe that winds up:
    extends: toe to toe
    hero: {class: investigator}
    legend: {m: zombie}
    rig: {monsters: idle}
    steps:
      - move north
      - expect: m is not exposed
      - m: use heavy_blow
      - move west
      - expect: m is exposed
