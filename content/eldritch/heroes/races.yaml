races:
  human:
    name: Human
    flavor: Brief, curious, and quite unprepared.
  elf:
    name: Elf
    flavor: Old enough to have heard the stories from those who were there.
    mods:
      - add: {str: -1, dex: 2, con: -1, int: 1}
      - scale: {vitality: -10%, max_mana: 20%}
  dwarf:
    name: Dwarf
    flavor: Your people dug this deep once, and bricked it up again.
    mods:
      - add: {str: 2, dex: -1, con: 2, cha: -1}
      - scale: {vitality: 30%, max_mana: -20%, max_sanity: 10%}
  halfling:
    name: Halfling
    flavor: The abyss gazes back, and you wonder what there is for supper.
    mods:
      - add: {str: -2, dex: 2, cha: 1}
      - scale: {vitality: -20%, max_mana: 10%, max_sanity: 30%}
  orc:
    name: Orc
    flavor: You have never met a thing that could not be hit. You are about to.
    mods:
      - add: {str: 3, dex: -1, con: 2, int: -2, wis: -1, cha: -1}
      - scale: {vitality: 40%, max_mana: -40%, max_sanity: -30%}
  deep_one_hybrid:
    name: Deep One Hybrid
    flavor: You have your grandmother's eyes. Lately they do not close.
    mods:
      - add: {str: 1, dex: 1, con: 1, cha: -1, resist: 10}
      - scale: {vitality: 10%, max_sanity: -50%}
  half_mad:
    name: Half-Mad
    flavor: The asylum let you go because the other patients were listening.
    mods:
      - add: {con: -1, int: 2, wis: -1, resist: 30}
      - scale: {vitality: -10%, max_mana: 30%, max_sanity: -70%}
  serpent_folk:
    name: Serpent Folk
    flavor: Heir to an empire that fell before the first ape stood up.
    mods:
      - add: {dex: 1, int: 1}
      - scale: {max_mana: -10%, max_sanity: -20%}
