# It steals with a harmless blow, and flees for as long as it has anything.
monsters:
  nymph:
    extends: rat
    name: Nymph
    glyph: n
    damage: 0
    verb: brushes
    tactics: [{do: flee, if: count(items in pack) > 0}]
    rules: [{when: hit, do: [seize: 1 random item in pack around other where it is not equipped]}]

scenarios:
  a nymph runs off with what she takes, and drops it when she dies:
    hero: {has: ration}
    map: "@n........"
    legend: {n: nymph}
    rig: {monsters: act}
    steps:
      - wait 4
      - expect: [self has no ration, n has 1 ration, distance to n = 4]
      - slay: n
      - expect: count(items on floor where it is ration) = 1
