# An item rolls its `plus` when it is made, and its modifiers read that as `power`. The hero learns it by equipping it.
weapons:
  fine_axe: {name: Fine Axe, flavor: Someone loved it., glyph: ")", damage: 1d8, plus: 1..3, mods: [add: {accuracy: power}]}

items:
  whetstone:
    name: Whetstone
    flavor: Good for one edge.
    glyph: "*"
    uses: 1
    use: {aim: {shape: carried, at: it is fine_axe}, refusal: It would do that no good., do: [improve: 1]}

scenarios:
  the plus is hidden until the axe is wielded:
    map: "@a"
    legend: {a: fine_axe}
    steps:
      - move to a
      - take
      - expect: log lacks "+2"
      - equip fine_axe
      - expect: [log has "Fine Axe +2", accuracy rose by 2]
  a whetstone adds one to it:
    hero: {wears: fine_axe +1, has: whetstone}
    steps:
      - use whetstone on fine_axe
      - expect: [accuracy rose by 1, log has "Fine Axe +2"]
