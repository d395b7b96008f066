monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    drops: [{draw: sword, if: chance 15%}]
