monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    hp: 12
  huge_rat:
    extends: rat
    name: Huge Rat
