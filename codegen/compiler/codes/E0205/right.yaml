monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    drops: [sword]
