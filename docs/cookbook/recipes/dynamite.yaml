# A cover with `warning` is shown as marked. Its `expire` rule fires for whoever is still on it.
terrain:
  blast_zone:
    name: sparks
    flavor: Not for long.
    glyph: "`"
    color: yellow
    layer: zone
    lasts: 3
    warning: true
    becomes: flames
    rules: [{when: expire, do: [damage: 12 fire]}]

items:
  dynamite:
    name: Stick of Dynamite
    flavor: The fuse is short.
    glyph: "/"
    stacks: true
    shatters: true
    uses: 1
    use: {aim: {radius: 1}, do: [paint: blast_zone]}

scenarios:
  dynamite goes off after three turns:
    hero: {has: dynamite}
    map: "@...ab.c"
    legend: {a: bear, b: bear, c: bear}
    steps:
      - throw dynamite at a
      - wait
      - expect: [a is marked, b is marked, c is not marked, a took nothing]
      - wait
      - expect: [a took 12 fire, b took 12 fire, c took nothing, a is on flames]
