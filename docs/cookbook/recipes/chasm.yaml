# Whatever is on terrain that `falls` is found on the floor below. A lake of it takes a bite out of each floor.
terrain:
  chasm:
    name: Chasm
    flavor: A pebble takes some time.
    glyph: ":"
    color: slate
    falls: true
    spares: self is flying
    rules: [{when: step, do: [damage: 5]}]

regions:
  gulf:
    name: The Gulf
    flavor: Mind the gap.
    depth: 8
    lakes: [{terrain: chasm, width: 22}]

scenarios:
  what is pushed into a chasm is waiting below:
    depth: 11
    map: "@r:"
    legend: {r: rat, ":": chasm}
    steps:
      - {push: 1, to: r}
      - expect: [log has "The Rat falls into the chasm!", count(monsters on floor) = 0]
      - move east 2 times
      - expect: [depth = 12, hp fell by 5, count(monsters on floor where it is rat and it.hp = 5) = 1]
