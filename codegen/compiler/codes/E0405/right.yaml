items:
  crown:
    name: Crown
    flavor: Heavy.
    glyph: "*"
    fixed: false
    rules: [{when: take, do: [finish: crowned]}]
endings:
  crowned: {name: Crowned, text: It fits., needs: [take crown]}
