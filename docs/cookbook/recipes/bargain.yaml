# A scene stops the game until the player picks an option. An option can have a cost and a condition.
scenes:
  ghoul_bargain:
    name: A Bargain
    text: "{other} holds out a ring, and points at your arm."
    options:
      - {name: Let it feed, cost: {hp: 30}, do: [create: life_ring, remove: other]}
      - {name: Offer it a ration, if: self has ration, refusal: You have no food., do: [spend: ration, remove: other]}
      - {name: Refuse, do: [{apply: hasted for 10, to: other}]}

monsters:
  ghoul: {extends: rat, name: Ghoul, glyph: u, rules: [{when: seen, do: [scene: ghoul_bargain]}]}

scenarios:
  the ghoul trades a ring for blood: &ghoul
    map: "@..g"
    legend: {g: ghoul}
    steps:
      - expect: scene has "The Ghoul holds out a ring"
      - wait
      - expect: refused "answer first"
      - choose "ration"
      - expect: refused "no food"
      - choose "feed"
      - expect: [hp fell by 30, g is dead, view shows life_ring, turn is unchanged]
  or it leaves for a meal:
    <<: *ghoul
    hero: {has: ration}
    steps:
      - choose "ration"
      - expect: [g is dead, self has no ration]
  or it takes offence:
    <<: *ghoul
    steps:
      - choose "Refuse"
      - expect: g is hasted
