# saved in UTF-8
monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    flavor: It haunts the café.
