# A floor's tier is 1 + 2 * depth / 5. Gear lying about is of that tier or up to three lower.
tables:
  floor_loot:
    items:  # the weights come to about 100 for everyone
      # Healing is found near the top and bought further down, or neither it nor gold would be worth having.
      - draw: healing_potion
        weight: max(1, 8 - depth / 2)
      - {draw: tactical, weight: 24}
      - {draw: mana_potion, weight: 6}
      # The safe remedy is rare, so that the others tempt.
      - {draw: sanctified_water, weight: 1}
      - {draw: risky_remedy, weight: 11}
      - {draw: shots, weight: 17}
      - {draw: floor_weapon, weight: 11}
      - {draw: floor_armor, weight: 7}
      - {draw: scroll, weight: 5}
      - {draw: scroll, weight: 8, if: self is caster}
      - {draw: oddment, weight: 6}
      - {draw: oddment, weight: 8, if: self is not caster}

  risky_remedy:
    items:
      - {draw: sanity_potion, weight: 30}
      - {draw: elixir_of_calm, weight: 30}
      - {draw: contraband, weight: 40}
  contraband:
    items:
      - {draw: deep_one_whiskey, weight: 35}
      - {draw: mindcrust, weight: 35}
      - {draw: cultist_opium, weight: 20}
      - {draw: void_essence, weight: 10}
  shots:
    items:
      - arrow
      - bullet
      - {draw: arrow, weight: 40, if: self has bow}
      - {draw: bullet, weight: 40, if: self has gun}
  oddment:
    items:
      - {draw: (10 + 3 * depth) gold, weight: 60}
      - {draw: kit_tool, weight: 24}
      - {draw: artifact, weight: 8}
      - {draw: artifact with cursed, weight: 2}
      - {draw: forbidden_tome, weight: 6, if: depth >= 6}
  kit_tool:
    items: [lockpick_set, chalk, notebook, magnifying_glass]

  floor_weapon:
    items:
      - {draw: weapons tier (2 * depth / 5 - 2)..(2 * depth / 5 + 1), weight: 65}
      - {draw: branded_weapon, weight: 25}
      - {draw: cursed_weapon, weight: 10}
  floor_armor:
    items:
      - {draw: armor tier (2 * depth / 5 - 2)..(2 * depth / 5 + 1), weight: 65}
      - {draw: branded_armor, weight: 25}
      - {draw: cursed_armor, weight: 10}
  # A curse is bait, so it sits on better gear than the floor deserves.
  cursed_weapon:
    items: [weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 3) with cursed]
  cursed_armor:
    items: [armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 3) with cursed]
  fine_weapon:
    items: [weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2)]
  fine_armor:
    items: [armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2)]

  # For locked chests and guarded rooms.
  treasure:
    items:
      - {draw: branded_weapon, weight: 22}
      - {draw: branded_armor, weight: 18}
      - draw: healing_potion
        weight: max(2, 14 - depth)
      - {draw: 2 tactical, weight: 18}
      - {draw: sanctified_water, weight: 5}
      - {draw: scroll, weight: 12}
      - {draw: artifact, weight: 7}
      - {draw: forbidden_tome, weight: 3, if: depth >= 6}
