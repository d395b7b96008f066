monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    depth: 2..3
