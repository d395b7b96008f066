# What must still be right about something that has died, fallen, been used up or never been touched.
templates:
  huge: {name: "Huge {base}", mods: [add: {accuracy: 3}]}

statuses:
  limping: {name: Limping, state: limping, mods: [add: {accuracy: -1}]}

scenes:
  last_words: {name: Last words, text: "{other} whispers a name."}
  letter: {name: Letter, text: "You unroll {item}."}

terrain:
  fog: {name: Fog, flavor: Gray., glyph: "*", layer: zone, lasts: 9}

monsters:
  sage: {extends: rat, name: Sage, glyph: s, rules: [{when: die, do: [scene: last_words]}]}

items:
  old_letter: {name: Old letter, flavor: Sealed., glyph: "?", uses: 1, use: [scene: letter]}
  tack: {name: Tack, flavor: Sharp., glyph: ^, grounded: true, rules: [{when: step, limit: once per run, do: [adjust: {hp: -5}]}]}
  pebble: {name: Pebble, flavor: Round., glyph: "*", stacks: true, bundle: 5}
  charm: {name: Charm, flavor: Odd., glyph: "*", use: {aim: {range: 5}, do: [morph: rat with huge, apply: limping for 2, paint: fog]}}

scenarios:
  a scene names a monster that has died:
    map: "@s"
    legend: {s: sage}
    steps:
      - slay: s
      - expect: scene has "Sage whispers"
  a scene names an item that is used up:
    hero: {has: old_letter}
    steps:
      - use old_letter
      - expect: scene has "Old letter"
  two items on the ground each have their own limit:
    map: "@ab"
    legend: {a: tack, b: tack}
    steps:
      - move east 2 times
      - expect: hp fell by 10
  a written count of one is not a bundle:
    hero: {has: 1 pebble}
    steps:
      - expect: self has 1 pebble
      - drop pebble
      - expect: self has no pebble
  a monster that gains a template as it changes is first named as it was:
    hero: {has: charm}
    map: "@s"
    legend: {s: sage}
    steps:
      - use charm at s
      - expect: log has "The Sage becomes a Huge Rat"
  one rat's cure does not hide another's affliction:
    map: "@.a.b"
    legend: {a: rat, b: rat}
    steps:
      - {apply: limping for 9, to: a}
      - do: [{cure: limping, to: 1 nearest foe in view}, {apply: limping for 9, to: foes in view where distance > 3}]
      - expect: [b is limping, a is not limping, log has "The Rat is limping"]
  a tile under a zone is not bare:
    map: "@.x"
    legend: {x: floor}
    steps:
      - {paint: fog, to: x}
      - expect: x is not bare
  a dose past the sixteenth keeps its time:
    steps:
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 2, power: 0}
      - {apply: barb for 50, power: 0}
      - wait 5
      - expect: self is barb
