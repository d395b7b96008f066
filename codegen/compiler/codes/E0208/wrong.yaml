monsters:
  giant-rat:
    extends: rat
    name: Giant Rat
