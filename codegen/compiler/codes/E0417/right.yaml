items:
  charm:
    name: Charm
    flavor: A knot of hair.
    glyph: "*"
    carried: true
    mods: [add: {might: 2}]
