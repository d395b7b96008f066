# saved as tiny/rats.yaml.txt
monsters:
  giant_rat:
    extends: rat
    name: Giant Rat
    hp: 12
