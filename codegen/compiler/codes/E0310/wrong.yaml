monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    hp: 5-15
