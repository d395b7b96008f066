monsters:
  three_line_elder:
    extends: deep_one
    name: Deep One Elder
    hp: 80
