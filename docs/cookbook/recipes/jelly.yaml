# Each split halves the health, so the splitting ends.
monsters:
  jelly:
    extends: rat
    name: Jelly
    glyph: J
    hp: 20
    rules:
      - when: struck
        if: self.hp > 1
        do: [{spawn: jelly, health: self.hp / 2}, adjust: {hp: -(self.hp / 2)}]

scenarios:
  a jelly shares its health with its other half:
    hero: {wears: sword}
    map: "@j."
    legend: {j: jelly}
    steps:
      - hit j
      - expect: count(foes on floor where it.hp = 8) = 2
