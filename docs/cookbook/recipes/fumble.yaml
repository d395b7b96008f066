# `drop` with a `count` picks at random, one item at a time.
monsters:
  poltergeist: {extends: rat, name: Poltergeist, glyph: P, rules: [{when: hit, do: [{drop: any, count: 1, to: other}]}]}

scenarios:
  a poltergeist knocks one thing out of your pack:
    hero: {has: 3 ration}
    map: "@p"
    legend: {p: poltergeist}
    steps:
      - p: hit
      - expect: [self has 2 ration, count(items within 0) = 1]
