monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    damge: 1d6
