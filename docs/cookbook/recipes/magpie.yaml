# `go home` takes a monster back to where it was placed. This one leaves its loot there, to be won back later.
# Its own tactics come before the nymph's, which it inherits.
monsters:
  magpie:
    extends: nymph
    name: Magpie
    glyph: b
    tactics:
      - {do: go home, if: count(items in pack) > 0}
      - {do: use hoard on self, if: count(items in pack) > 0}

abilities:
  hoard: {name: Hoard, do: [drop: any]}

scenarios:
  a magpie carries its loot to its nest:
    hero: {has: ration}
    map: "@...m"
    legend: {m: magpie}
    rig: {monsters: act}
    steps:
      - wait 8
      - expect: [self has no ration, distance to m = 4, m has no ration, count(items on floor where it is ration) = 1]
