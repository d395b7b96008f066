monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    xp: 12
    hp: 12
