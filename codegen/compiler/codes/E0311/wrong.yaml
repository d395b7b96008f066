monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    damage: 1d4 +
