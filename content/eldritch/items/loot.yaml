# A floor's tier is 1 + 2 * depth / 5. Gear lying about is of that tier or up to three lower.
tables:
  floor_loot:
    items:  # the weights come to about 100 for everyone
      # Healing is found near the top and bought further down, or neither it nor gold would be worth having.
      - draw: healing_potion
        weight: max(1, 11 - depth * 2 / 3)
      - {draw: mana_potion, weight: 8}
      - {draw: sanctified_water, weight: 5}
      - {draw: risky_remedy, weight: 10}
      - {draw: shots, weight: 18}
      - {draw: floor_weapon, weight: 15}
      - {draw: floor_armor, weight: 10}
      - {draw: scroll, weight: 7}
      - {draw: scroll, weight: 10, if: self is caster}
      - {draw: oddment, weight: 8}
      - {draw: oddment, weight: 10, if: self is not caster}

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
      - {draw: weapons tier (2 * depth / 5 - 2)..(2 * depth / 5 + 1), weight: 90}
      - {draw: cursed_weapon, weight: 10}
  floor_armor:
    items:
      - {draw: armor tier (2 * depth / 5 - 2)..(2 * depth / 5 + 1), weight: 90}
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
      - {draw: fine_weapon, weight: 25}
      - {draw: fine_armor, weight: 20}
      - draw: healing_potion
        weight: max(2, 18 - depth)
      - {draw: sanctified_water, weight: 15}
      - {draw: scroll, weight: 15}
      - {draw: artifact, weight: 7}
      - {draw: forbidden_tome, weight: 3, if: depth >= 6}
