# `stacks` says how doses add up. Without it, only the strongest counts.
statuses:
  bleeding: {name: Bleeding, state: bleeding, stacks: sum, rules: [{when: turn, do: [damage: power poison]}]}

monsters:
  razorback: {extends: rat, name: Razorback, glyph: z, rules: [{when: hit, do: [{apply: bleeding for 3, power: 2, to: other}]}]}

scenarios:
  two wounds bleed twice as fast, and each heals in its own time:
    map: "@r"
    legend: {r: razorback}
    steps:
      - r: hit
      - wait
      - r: hit
      - expect: self took 2 poison
      - wait 2
      - expect: self took 8 poison
      - wait 2
      - expect: [self took 2 poison, self is not bleeding]
