# One drawing makes many rooms. It is mirrored and turned, the loot and its guard trade places, all of the `?` become
# either wall or water, and each `,` has a chance to be a puddle.
vaults:
  larder:
    name: Larder
    flavor: You have the feeling that you have been here before.
    depth: 1..3
    facing: turned
    shuffle: [ab]
    vary: {"?": "#w"}
    scatter: {",": "..w"}
    map: |
      #########
      #a..?..b#
      #,,,?,,,#
      +,,,,,,,#
      #########
    legend: {a: {item: any}, b: {monster: rat}, w: water}

scenarios:
  the larder as it is drawn:
    vault: larder
    steps:
      - expect: [distance to b = 8, count(tiles on floor where it is water) = 0]
  the larder with every second option:
    vault: larder
    rig: {choice: 2}
    steps:
      - expect: [distance to b = 2, count(tiles on floor where it is water) = 2]
