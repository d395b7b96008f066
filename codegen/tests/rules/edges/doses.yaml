statuses:
  venom: {name: Venom, state: envenomed, rules: [{when: turn, do: [damage: power poison]}]}
  barb: {name: Barb, stacks: each, rules: [{when: turn, do: [damage: power poison]}, {when: expire, do: [damage: 1 fire]}]}
  mood: {extends: venom, name: Mood, stacks: latest}

monsters:
  adder: {extends: rat, name: Adder, glyph: a, rules: [{when: hit, do: [{to: other, do: [{apply: venom for 2, power: 1}, {apply: barb for 2, power: 1}, {apply: mood for 2, power: 1}]}]}]}

scenarios:
  a weak dose does not replace a strong one, and a strong one does not outlast its time:
    steps:
      - {apply: venom for 2, power: 7}
      - {apply: venom for 4, power: 1}
      - wait 2
      - expect: [self took 14 poison, log lacks "no longer"]
      - wait 3
      - expect: [self took 2 poison, log has "no longer envenomed"]
  doses that count each by itself each run out by themselves:
    steps:
      - {apply: barb for 1, power: 2}
      - {apply: barb for 2, power: 3}
      - wait 3
      - expect: [self took 8 poison, self took 2 fire]
  a short dose among very many long ones still ends on time:
    steps:
      - do: [{apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}, {apply: barb for 9, power: 1}]
      - {apply: barb for 1, power: 10}
      - wait 2
      - expect: self took 42 poison
  the latest dose sets the power, and the longer time is kept:
    steps:
      - {apply: mood for 3, power: 7}
      - {apply: mood for 1, power: 1}
      - wait 5
      - expect: self took 3 poison
  an adder gives all three:
    map: "@a"
    legend: {a: adder}
    steps:
      - a: hit
      - expect: [self is venom, self is barb, self is mood]
