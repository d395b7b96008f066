# The engine keeps the value of a stat while nothing can change it. These are the things that can.
meters:
  heat: {name: Heat, range: 0..100}

stats:
  reach: {name: Reach, range: 0..999, base: 2 * (1 + might)}
  span: {name: Span, range: 0..999, base: 1 + reach, shown: true}
  fever: {name: Fever, range: 0..999, base: 1 + 2 * heat}
  flush: {name: Flush, range: 0..999, base: 1 + fever, shown: true}

statuses:
  strong: {name: Strong, state: strong, mods: [add: {might: 2}]}
  desperate: {name: Desperate, state: desperate, mods: [{add: {might: 4}, if: heat > 5}]}

items:
  tonic: {name: Tonic, flavor: Hot., glyph: "!", uses: 1, use: [apply: strong for 9, apply: desperate for 9, adjust: {heat: 9}, paint: dais]}

terrain:
  dais: {name: Dais, flavor: Raised., glyph: _, mods: [add: {might: 1}]}

scenarios:
  a stat follows a meter that is deep in the base of another:
    steps:
      - expect: flush = 2
      - adjust: {heat: 3}
      - expect: flush = 8
  a stat follows a status that changes what it is made from:
    steps:
      - expect: span = 5
      - apply: strong for 2
      - expect: span = 9
      - wait 2 times
      - expect: span = 5
  a stat follows the condition of a modifier of what it is made from:
    steps:
      - apply: desperate
      - expect: span = 5
      - adjust: {heat: 6}
      - expect: span = 13
  a stat follows the terrain that changes what it is made from:
    map: "@_."
    legend: {_: dais}
    steps:
      - expect: span = 5
      - move east
      - expect: span = 7
      - move east
      - expect: span = 5
  a stat follows all of those at once:
    hero: {has: tonic}
    steps:
      - expect: span = 5
      - use tonic
      - expect: span = 19
