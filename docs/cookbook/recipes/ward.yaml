# A `grounded` item works on whoever stands on it, and a `drop` rule fires where it lands.
items:
  ward:
    name: Scroll of Warding
    flavor: It is meant to be stood on.
    glyph: "?"
    grounded: true
    rules:
      - {when: drop, do: [say: The letters begin to glow.]}
      - {when: turn, if: self is hero, do: [{apply: afraid for 2, to: foes within 1}]}

scenarios:
  nothing attacks a hero who stands on a ward:
    hero: {has: ward}
    map: "@r..."
    legend: {r: rat}
    rig: {monsters: act}
    steps:
      - drop ward
      - expect: log has "begin to glow"
      - wait 6
      - expect: self took nothing
      - take
      - wait 6
      - expect: self took physical
