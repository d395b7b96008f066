# A guard stays near where it was placed, unless you hurt it from outside.
monsters:
  sentry: {extends: rat, name: Sentry, glyph: s, tactics: [{do: guard within 2, if: self is not harmed}]}

scenarios:
  a sentry will not be lured away, but can be provoked:
    map: "@......s"
    legend: {s: sentry}
    rig: {monsters: act}
    steps:
      - wait 8
      - expect: distance to s = 5
      - {damage: 1 fire, to: s}
      - wait 4
      - expect: distance to s = 1
