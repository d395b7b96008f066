monsters:
  big_rat: {extends: rat, name: Big Rat}
  giant_rat: {extends: big_rat, name: Giant Rat}
