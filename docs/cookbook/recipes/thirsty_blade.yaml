# `tally` is a count that one item keeps.
weapons:
  thirsty_blade:
    name: Thirsty Blade
    flavor: It keeps score.
    glyph: ")"
    damage: 1d8
    mods: [add: {accuracy: "min(5, item.tally)"}]
    rules: [{when: kill, do: [{tally: 1, to: item}]}]

scenarios:
  a blade grows keener with each kill:
    hero: {wears: thirsty_blade}
    map: "a@b"
    legend: {a: toad, b: toad}
    steps:
      - hit a
      - hit b
      - expect: accuracy rose by 2
