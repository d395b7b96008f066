# Terrain that `flows` carries creatures and items one tile each turn. It turns with its vault.
terrain:
  millrace: {extends: water, name: Millrace, flavor: It is in a hurry., flows: east}

vaults:
  mill:
    name: Mill
    flavor: The wheel has gone, and the water has not noticed.
    depth: 1..3
    map: |
      #########
      +~~~~~~x#
      +.......#
      #########
    legend: {"~": millrace, x: floor}

scenarios:
  a current carries you and what you drop:
    hero: {has: sword}
    map: "@~~~~x"
    legend: {"~": millrace, x: floor}
    steps:
      - move east
      - drop sword
      - wait 4
      - expect: [self is at x, count(items within 0) = 1]
