monsters:
  big_rat: {extends: giant_rat, name: Big Rat}
  giant_rat: {extends: big_rat, name: Giant Rat}
