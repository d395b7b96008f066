tables:
  loot:
    items:
      - {draw: plain tier depth, weight: 18}
      - {draw: fine_gear, weight: 3 + depth}
      - {draw: arrow, weight: 5}
      - {draw: potion tier depth, weight: 26}
      - {draw: herb tier depth, weight: 14}
      - {draw: scroll tier depth, weight: 10}
      - {draw: wand tier depth, weight: 5}
      - {draw: staff tier depth, weight: 3, if: depth >= 2}
      - {draw: artifact tier depth, weight: 1, if: depth >= 2}
  fine_gear:
    items:
      - {draw: fine_weapon with orc_slaying, weight: 5}
      - {draw: fine_weapon with undead_slaying, weight: 8}
      - {draw: fine_weapon with keen, weight: 8}
      - {draw: fine_weapon with flaming, weight: 3, if: depth >= 8}
      - {draw: fine_weapon with accursed, weight: 1}
      - {draw: fine_armor with warding, weight: 8}
      - {draw: fine_armor with nimble, weight: 8}
      - {draw: fine_armor with fireproof, weight: 2}
      - {draw: fine_armor with frostproof, weight: 2}
      - {draw: fine_armor with accursed, weight: 1}
      - {draw: jewel with warding, weight: 5}
      - {draw: jewel with nimble, weight: 5}
      - {draw: jewel with resolute, weight: 4}
  fine_weapon:
    items: [{draw: longsword, weight: 30}, {draw: battle_axe, weight: 15}, spear, {draw: greatsword, weight: 5}, {draw: dagger, weight: 5}, {draw: longbow, weight: 5}]
  fine_armor:
    items: [leather, {draw: mail, if: depth >= 5}, shield, helm]
  treasure:
    items:
      - {draw: fine_gear, weight: 50}
      - {draw: potion tier depth, weight: 30}
      - {draw: artifact tier depth, weight: 20, if: depth >= 2}
  supplies:
    items: [{draw: bread, weight: 50}, {draw: lembas, weight: 10}]
  lights:
    items: [{draw: torch, weight: 20}, {draw: lantern, weight: 5 + 3 * depth}]
