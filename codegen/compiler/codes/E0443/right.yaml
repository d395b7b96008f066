items:
  crown: {name: Crown, flavor: Gold., glyph: "*", frequency: 0, rules: [{when: take, do: [finish: crowned]}]}
monsters:
  king: {name: King, glyph: K, hp: 20, depth: 2, unique: true, lair: hall}
endings:
  crowned: {name: Crowned, text: It fits., wins: true, needs: [take crown]}
vaults:
  hall:
    name: Hall
    flavor: Draughty.
    depth: 2
    map: |
      #######
      +..c.@#
      #######
    legend: {c: {item: crown}}
