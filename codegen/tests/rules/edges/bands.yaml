meters:
  breath:
    name: Breath
    range: 0..1000
    max: max_breath
    waive: {W0405: Only the scenario changes it.}
    bands:
      - {name: Spent, range: 0, mods: [add: {might: 5}]}
      - {name: Breathing, range: 1..100}

stats:
  max_breath: {name: Max breath, range: 0..1000, base: 500}

scenarios:
  a band of 0 begins only when its meter is empty:
    set: {breath: 9}
    steps:
      - adjust: {breath: -8}
      - expect: [breath = 1, might = 1]
      - adjust: {breath: -1}
      - expect: might = 6
