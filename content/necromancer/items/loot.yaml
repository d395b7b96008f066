tables:
  loot:
    items:
      - {draw: common_gear, weight: 14}
      - {draw: fine_gear, weight: 3 + depth}
      - {draw: arrow, weight: 5}
      - {draw: potion tier depth, weight: 26}
      - {draw: herb tier depth, weight: 14}
      - {draw: scroll tier depth, weight: 10}
      - {draw: wand tier depth, weight: 5}
      - {draw: staff tier depth, weight: 3, if: depth >= 2}
      - {draw: artifact tier depth, weight: 1, if: depth >= 2}
  # A piece that the hero already has is much rarer, so that a find is usually news.
  common_gear:
    items:
      - {draw: leather, weight: 6, if: self has no leather and self has no mail}
      - {draw: mail, weight: 10, if: depth >= 5 and self has no mail}
      - {draw: shield, weight: 14, if: depth >= 2 and self has no shield}
      - {draw: helm, weight: 10, if: depth >= 2 and self has no helm}
      - {draw: cloak, weight: 10, if: self has no cloak}
      - {draw: boots, weight: 10, if: self has no boots}
      - {draw: plain tier depth, weight: 16}
      - {draw: smoke_pot, weight: 10}
  fine_gear:
    items:
      - {draw: fine_weapon with orc_slaying, weight: 5}
      - {draw: fine_weapon with undead_slaying, weight: 8}
      - {draw: fine_weapon with keen, weight: 8}
      - {draw: fine_weapon with flaming, weight: 3, if: depth >= 8}
      - {draw: fine_weapon with watchful, weight: 4}
      - {draw: fine_weapon with hushing, weight: 4}
      - {draw: fine_weapon with felling, weight: 4}
      - {draw: fine_weapon with accursed, weight: 1}
      - {draw: fine_armor with warding, weight: 8}
      - {draw: fine_armor with nimble, weight: 8}
      - {draw: fine_armor with fireproof, weight: 2}
      - {draw: fine_armor with frostproof, weight: 2}
      - {draw: fine_armor with accursed, weight: 1}
      - {draw: cloak with shadowed, weight: 4}
      - {draw: boots with nimble, weight: 3}
      - {draw: boots with sure_footed, weight: 3}
      - {draw: jewel with warding, weight: 5}
      - {draw: jewel with nimble, weight: 5}
      - {draw: jewel with resolute, weight: 4}
  fine_weapon:
    items: [{draw: longsword, weight: 30}, {draw: battle_axe, weight: 15}, spear, {draw: greatsword, weight: 5}, {draw: dagger, weight: 5}, {draw: war_hammer, weight: 8}, {draw: longbow, weight: 5}]
  fine_armor:
    items: [{draw: leather, weight: 5}, {draw: mail, if: depth >= 5}, shield, helm]
  treasure:
    items:
      - {draw: fine_gear, weight: 50}
      - {draw: potion tier depth, weight: 30}
      - {draw: artifact tier depth, weight: 20, if: depth >= 2}
  supplies:
    items: [{draw: bread, weight: 50}, {draw: lembas, weight: 10}]
  lights:
    items: [{draw: torch, weight: 20}, {draw: lantern, weight: 5 + 3 * depth}]
