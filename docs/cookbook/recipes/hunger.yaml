# A meter that falls each turn, with bands for what going without does. A band's rules apply to the hero.
meters:
  food:
    name: Food
    range: 0..3000
    start: 2000
    shown: sheet
    quiet: true
    bands:
      - {range: 301..3000, rules: &digest [{when: turn, do: [adjust: {food: -1}]}]}
      - {range: 1..300, name: Hungry, tone: bad, rules: *digest, mods: [add: {accuracy: -2}]}
      - {range: 0, name: Starving, tone: danger, rules: [{when: turn, every: 5, do: [adjust: {hp: -1}]}]}

items:
  ration: {name: Ration, flavor: Hard and gray., glyph: "%", stacks: true, verb: eat, uses: 1, use: [adjust: {food: 900}]}

scenarios:
  a hero who does not eat starves:
    hero: {has: ration}
    set: {food: 302}
    steps:
      - wait 2
      - expect: log has "Hungry"
      - wait 310
      - expect: [food = 0, hp fell]
      - use ration
      - expect: food > 800
