monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    depth: 3..2
