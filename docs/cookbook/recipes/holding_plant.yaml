# It cannot move, and its grip is renewed by each hit, so killing it frees you.
monsters:
  flytrap:
    extends: rat
    name: Flytrap
    glyph: F
    mods: [flag: rooted]
    rules:
      - {when: hit, do: [{apply: held for 2, to: other}]}
      - {when: die, do: [{cure: held, to: foes within 1}]}

scenarios:
  a flytrap holds on until it dies:
    map: ".@f"
    legend: {f: flytrap}
    rig: {monsters: act}
    steps:
      - wait
      - move west
      - expect: refused "cannot move"
      - slay: f
      - move west
