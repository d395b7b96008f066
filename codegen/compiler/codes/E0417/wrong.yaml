items:
  charm:
    name: Charm
    flavor: A knot of hair.
    glyph: "*"
    mods: [add: {might: 2}]
