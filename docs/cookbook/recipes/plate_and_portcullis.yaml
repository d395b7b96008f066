# Stepping on the plate, or throwing something onto it, raises the portcullis of this vault and of no other.
terrain:
  plate: {name: Pressure plate, flavor: It stands a little proud., glyph: ^, color: silver}
  portcullis: {name: Portcullis, flavor: Far too heavy to lift., glyph: "=", solid: true}

vaults:
  gatehouse:
    name: Gatehouse
    flavor: Chains run up into the ceiling.
    depth: 1..3
    map: |
      #########
      #....#..#
      +..p.G.$#
      #....#..#
      #########
    legend:
      G: portcullis
      p: {terrain: plate, when: step, changes: {G: floor}}
      $: {item: any}

scenarios:
  the plate raises the portcullis:
    vault: gatehouse
    steps:
      - expect: G is portcullis
      - move to p
      - expect: [G is floor, log has "The portcullis opens."]
