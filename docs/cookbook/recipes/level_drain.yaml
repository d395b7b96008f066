# A level that is taken takes its experience along, so it has to be earned again.
monsters:
  wraith: {extends: rat, name: Wraith, glyph: w, rules: [{when: hit, if: chance 20%, do: [{raise: {level: -1}, to: other}]}]}

scenarios:
  a drained level does not come back with the next kill:
    hero: {level: 4}
    map: "r@w"
    legend: {w: wraith, r: rat}
    rig: {chance: always}
    steps:
      - w: hit
      - expect: [level = 3, xp = 90, log has "You fall to level 3"]
      - slay: r
      - expect: [level = 3, xp = 98]
