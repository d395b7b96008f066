# `wolf` is declared only in another campaign
monsters:
  dire_wolf: {extends: wolf, name: Dire Wolf}
