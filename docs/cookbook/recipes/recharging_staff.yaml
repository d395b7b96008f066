# `recharges` gives a use back every so many turns, here sooner for each point of plus.
items:
  fire_staff:
    name: Staff of Fire
    flavor: Warm at one end.
    glyph: /
    verb: zap
    uses: 2
    recharges: 40 / max(1, 1 + power)
    use: {aim: {range: 8}, do: [damage: 3 fire]}

scenarios:
  an empty staff fills again:
    hero: {has: fire_staff +1}
    map: "@..b"
    legend: {b: bear}
    steps:
      - use fire_staff at b 2 times
      - use fire_staff at b
      - expect: refused "no uses left"
      - wait 18
      - use fire_staff at b
      - expect: b took 3 fire
      - wait 40
      - expect: log has "fully charged"
