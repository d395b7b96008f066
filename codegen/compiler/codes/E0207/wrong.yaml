monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    hp: 12
  giant_rat:
    extends: rat
    name: Huge Rat
