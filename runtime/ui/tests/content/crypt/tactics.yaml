# Wind-ups, gas, light, disguises, items with state, and scenes. Tests place all of it.
monsters:
  staged: {abstract: true, flavor: Placed here., depth: 2, frequency: 0, hp: 500, damage: 1, xp: 1, waive: {E0401: Tests place it.}}
  giant: {extends: staged, name: Giant, glyph: G, tactics: [use boulder, wait]}
  warlord:
    extends: staged
    name: Warlord
    glyph: W
    blows: [{}]
    phases:
      - {name: Wary, tactics: [keep range 3]}
      - {name: Routed, if: self.hp < 100, tactics: [flee]}
  squire: {extends: staged, name: Squire, glyph: s, damage: 0, rules: [{when: start, do: [apply: restless for 99]}, {when: hit, do: [{adjust: {gold: -1}, to: other}]}]}
  mimic: {extends: staged, name: Mimic, glyph: m, disguise: {as: tonic, flavor: It is breathing.}}
  gargoyle: {extends: staged, name: Gargoyle, glyph: g, disguise: {as: statue, flavor: It has a face.}}
  wererat: {extends: staged, name: Wererat, glyph: w, damage: 30, blows: [{}], disguise: {as: rat, flavor: It wears a ring.}}

abilities:
  boulder: {name: Boulder, windup: 2, cooldown: 9, aim: {range: 9, radius: 1, shape: spot}, do: [damage: 9 physical]}

statuses:
  restless: {name: Restless, state: restless, tactics: [patrol]}

terrain:
  fumes: {name: Fumes, flavor: Sour., glyph: "%", color: olive, gas: 400}
  hush: {name: Hush, flavor: Not a sound., glyph: "-", layer: zone, lasts: 30}
  brazier: {name: Brazier, flavor: It burns blue., glyph: "*", color: blue, glow: 4, light_color: blue, waive: {E0401: Tests place it.}}

slots:
  finger: {name: Finger, count: 2}

items:
  staged: {abstract: true, flavor: Given here., glyph: "(", frequency: 0, waive: {E0401: Tests give it.}}
  censer: {extends: staged, name: Censer, use: {cooldown: 30, aim: {range: 9, shape: spot}, do: [paint: fumes, paint: hush]}}
  staff: {extends: staged, name: Staff, uses: 1, recharges: 20, use: [adjust: {hp: 1}]}
  ring: {extends: staged, name: Ring, slot: finger, rules: [{when: turn, do: [{tally: 1, to: item}]}], mods: [add: {defense: "min(3, item.tally)"}]}
  urn: {extends: staged, name: Urn, uses: 1, shatters: true, use: {confirm: Really break it?, do: [noise: 3]}}
  bell: {extends: staged, name: Bell, use: [scene: toll]}
  diary: {extends: staged, name: Diary, use: [scene: diary]}
  primer: {extends: staged, name: Primer, use: [scene: lesson]}

templates:
  dusty: {name: "Dusty {base}", flavor: Dust lies thick on it., waive: {E0401: Tests lay it on.}}

tags:
  knack: a knack

talents:
  wiry: {name: Wiry, flavor: Hard to pin down., tags: [knack], mods: [add: {defense: 1}]}

scenes:
  toll:
    name: The Toll
    text: |
      A ferryman rises out of the floor.

      He names his price.
    options:
      - {name: Pay him, cost: {gold: 10}, do: [adjust: {hp: 5}]}
      - {name: Show your ring, if: self has ring, refusal: You have no ring., do: [adjust: {hp: 1}]}
      - {name: Hand over a drink, aim: {shape: carried, at: it is potion}, do: [remove: it]}
      - {name: Defy him, confirm: Really defy him?, do: [damage: 3 physical]}
  lesson: {name: A Lesson, text: You learn something., offers: knack}
  diary:
    name: The Diary
    text: "First day.\n\n2\n\n3\n\n4\n\n5\n\n6\n\n7\n\n8\n\n9\n\n10\n\n11\n\n12\n\n13\n\n14\n\nLast day."
