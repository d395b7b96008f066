# Common, uncommon and rare monsters weigh 6, 3 and 1, and none comes more than two floors above its level.
# The last two floors of a tier draw a quarter of their monsters from the next.
tables:
  denizen:
    monsters:
      - {draw: outer_pits, weight: 75, if: depth <= 5}
      - {draw: dark_halls, weight: 25, if: depth >= 4 and depth <= 5}
      - {draw: dark_halls, weight: 75, if: depth >= 6 and depth <= 10}
      - {draw: necropolis, weight: 25, if: depth >= 9 and depth <= 10}
      - {draw: necropolis, weight: 75, if: depth >= 11 and depth <= 15}
      - {draw: inner_sanctum, weight: 25, if: depth >= 14 and depth <= 15}
      - {draw: inner_sanctum, weight: 75, if: depth >= 16}
  outer_pits:
    monsters:
      - {draw: mirkwood_spider, weight: 6}
      - {draw: orc_slave, weight: 6}
      - {draw: orc_scout, weight: 6}
      - {draw: giant_rat, weight: 6}
      - {draw: bat, weight: 6}
      - {draw: black_squirrel, weight: 6}
      - {draw: crebain, weight: 6}
      - {draw: orc_warrior, weight: 3}
      - {draw: orc_archer, weight: 3}
      - {draw: warg_pup, weight: 3}
      - {draw: large_spider, weight: 3}
      - {draw: giant_bat, weight: 3}
      - {draw: swamp_adder, weight: 3}
      - {draw: orc_patrol, weight: 1, if: depth >= 3}
      - {draw: great_spider, weight: 1, if: depth >= 3}
      - {draw: warg_litter, weight: 1, if: depth >= 3}
      - {draw: half_orc, weight: 1, if: depth >= 3}
  dark_halls:
    monsters:
      - {draw: orc_warrior, weight: 6}
      - {draw: orc_archer, weight: 6}
      - {draw: warg, weight: 6}
      - {draw: skeleton, weight: 6}
      - {draw: zombie, weight: 6}
      - {draw: hill_troll, weight: 6}
      - {draw: cave_spider, weight: 6}
      - {draw: orc_patrol, weight: 3}
      - {draw: mirk_troll, weight: 3, if: depth >= 6}
      - {draw: skeleton_warrior, weight: 3, if: depth >= 6}
      - {draw: ghoul, weight: 3, if: depth >= 6}
      - {draw: easterling_soldier, weight: 3, if: depth >= 6}
      - {draw: acolytes_flock, weight: 3, if: depth >= 6}
      - {draw: wight, weight: 1, if: depth >= 8}
      - {draw: half_troll, weight: 1, if: depth >= 8}
      - {draw: champions_guard, weight: 1, if: depth >= 8}
      - {draw: dark_sorcerer, weight: 1, if: depth >= 8}
      - {draw: corpse_candle, weight: 1, if: depth >= 8}
  necropolis:
    monsters:
      - {draw: mirk_troll, weight: 6}
      - {draw: skeleton_warrior, weight: 6}
      - {draw: wight, weight: 6}
      - {draw: easterling_warrior, weight: 6}
      - {draw: ghast, weight: 6}
      - {draw: olog_hai, weight: 3, if: depth >= 11}
      - {draw: barrow_wight, weight: 3, if: depth >= 11}
      - {draw: adepts_escort, weight: 3, if: depth >= 11}
      - {draw: vampire_thrall, weight: 3, if: depth >= 11}
      - {draw: black_numenorean, weight: 3, if: depth >= 11}
      - {draw: lost_traveler, weight: 1, if: depth >= 13}
      - {draw: vampire, weight: 1, if: depth >= 13}
      - {draw: phantom, weight: 1, if: depth >= 13}
      - {draw: shadow, weight: 1, if: depth >= 13}
      - {draw: crypt_lord, weight: 1, if: depth >= 13}
  inner_sanctum:
    monsters:
      - {draw: olog_hai, weight: 6}
      - {draw: phantom, weight: 6}
      - {draw: barrow_wight, weight: 6}
      - {draw: black_numenorean, weight: 6}
      - {draw: vampire_lord, weight: 3, if: depth >= 16}
      - {draw: wolf_pack, weight: 3, if: depth >= 16}
      - {draw: wraith, weight: 3, if: depth >= 16}
      - {draw: fell_spirit, weight: 3, if: depth >= 16}
      - {draw: shadow_lord, weight: 1, if: depth >= 18}
      - {draw: maia_thrall, weight: 1, if: depth >= 18}
