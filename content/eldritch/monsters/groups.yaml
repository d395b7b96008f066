# Monsters that are met together. In each group one member makes the others harder to answer.
defaults:
  groups: {tier: 20}

groups:
  # Floors 2 and 3
  goblin_raid: {depth: 2..4, leader: goblin with chief, followers: [3 goblin]}
  rat_catcher: {depth: 2..3, leader: kobold, followers: [4 rat]}
  trap_line: {depth: 2..3, leader: goblin with chief, followers: [2 kobold, goblin]}
  belfry: {depth: 2..3, leader: zombie, followers: [2 giant_bat]}
  spider_and_spinner: {depth: 2..4, leader: giant_spider, followers: [cave_spider]}
  grave_detail: {depth: 3..4, leader: skeleton, followers: [2 zombie]}
  webbed_dead: {depth: 3..4, leader: skeleton, followers: [2 cave_spider]}
  bone_patrol: {depth: 3..5, leader: skeleton with chief, followers: [2 skeleton]}

  # Floors 4 to 7
  press_gang: {depth: 4..6, leader: orc, followers: [3 goblin]}
  elf_and_spiders: {depth: 4..6, leader: dark_elf, followers: [2 cave_spider]}
  ghoul_and_leavings: {depth: 4..6, leader: ghoul, followers: [2 zombie]}
  sappers: {depth: 4..6, leader: worm, followers: [2 kobold]}
  ogre_and_goblins: {depth: 5..7, leader: ogre, followers: [3 goblin]}
  funeral: {depth: 5..8, leader: dark_cultist, followers: [2 ghoul]}
  lights_out: {depth: 5..8, leader: dark_elf, followers: [shadow]}
  war_party: {depth: 6..8, leader: orc with chief, followers: [2 orc]}
  candle_mass: {depth: 6..8, leader: dark_cultist, followers: [fire_vampire, skeleton]}
  siege_train: {depth: 7..9, leader: ogre, followers: [orc, dark_elf]}

  # Floors 8 to 12
  baptism: {depth: 9..11, leader: deep_one, followers: [2 dark_cultist]}
  shoal: {depth: 9..12, leader: deep_one with chief, followers: [2 deep_one]}
  barrow: {depth: 8..12, leader: wight, followers: [2 ghoul]}
  hoppers: {depth: 8..12, leader: ghast, followers: [ghoul, shadow]}
  air_cavalry: {depth: 9..13, leader: byakhee, followers: [byakhee, dark_elf]}
  field_survey: {depth: 9..13, leader: mi_go, followers: [2 ogre]}
  seance: {depth: 10..13, leader: phantom, followers: [wight, dark_cultist]}
  the_hunt: {depth: 10..14, leader: hunting_horror, followers: [2 ghast]}
  nursery: {depth: 11..12, leader: star_spawn_lesser, followers: [2 deep_one]}

  # Floors 13 to 18
  stokers: {depth: 13..16, leader: fire_elemental, followers: [2 fire_vampire]}
  chorus: {depth: 13..17, leader: high_cultist, followers: [2 byakhee]}
  excavation: {depth: 13..17, leader: chthonian, followers: [2 ghast]}
  household: {depth: 14..19, leader: vampire_lord, followers: [2 wight]}
  keeper_and_beast: {depth: 17..20, leader: elder_thing, followers: [shoggoth]}
  high_wind: {depth: 15..21, leader: flying_polyp, followers: [2 byakhee]}
  charmers: {depth: 15..21, leader: serpent_of_nkai, followers: [hunting_horror]}
  dissecting_party: {depth: 16..20, leader: elder_thing, followers: [2 mi_go]}

  # Floors 19 to 25
  synod: {depth: 19..25, leader: high_priest, followers: [2 high_cultist]}
  black_mass: {depth: 19..25, leader: high_priest, followers: [vampire_lord, fire_elemental]}
  royal_family: {depth: 20..25, leader: star_spawn_greater, followers: [2 star_spawn_lesser]}
  gale_and_serpents: {depth: 19..23, leader: flying_polyp, followers: [2 serpent_of_nkai]}
  undermining: {depth: 19..25, leader: chthonian with chief, followers: [chthonian, flying_polyp]}
  revolt: {depth: 22..25, leader: shoggoth_elder, followers: [shoggoth]}
