# saved in Latin-1
monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    flavor: It haunts the café.
