# A river runs across the whole floor, through rooms and rock. Bridges are built wherever it would cut something off.
terrain:
  rapids: {extends: water, name: Rapids, flavor: White and loud., color: cyan, flows: east} # In a river it follows the bends.
  bridge: {name: Bridge, flavor: Mostly planks., glyph: "=", color: brown}

regions:
  waterworks:
    name: The Waterworks
    flavor: You can hear it from here.
    depth: 7
    rivers: [{terrain: rapids, width: 2..3, bridge: bridge}]

scenarios:
  a river is bridged:
    depth: 6
    map: "@>"
    steps:
      - move east
      - go down
      - expect: [count(tiles on floor where it is rapids) > 20, count(tiles on floor where it is bridge) > 0]
