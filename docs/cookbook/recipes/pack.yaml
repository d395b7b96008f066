# A pack stays out of corridors and spreads round its prey. The last one left comes in after you.
monsters:
  jackal:
    extends: rat
    name: Jackal
    glyph: j
    group: 3..4
    tactics:
      - {do: shun narrow, if: count(allies within 6) > 0}
      - surround

scenarios:
  jackals wait outside a corridor:
    map: |
      ####....
      @.....ab
      ####....
    legend: {a: jackal, b: jackal}
    rig: {monsters: act}
    steps:
      - wait 10
      - expect: [self took nothing, a is not narrow, b is not narrow]
      - slay: b
      - wait 6
      - expect: self took physical
  in the open they take different sides:
    map: |
      ........
      ...@.abc
      ........
    legend: {a: jackal, b: jackal, c: jackal}
    rig: {monsters: act}
    steps:
      - wait 7
      - expect: count(foes within 1) = 3
