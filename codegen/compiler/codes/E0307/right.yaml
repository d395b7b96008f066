monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    damage: 2d4
