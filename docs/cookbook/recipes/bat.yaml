# An erratic monster takes a random step some of the time.
monsters:
  bat: {extends: rat, name: Bat, glyph: v, traits: [flying], tactics: [{do: wander, if: chance 50%}]}

scenarios:
  a bat flutters off instead of biting:
    map: "@b."
    legend: {b: bat}
    rig: {monsters: act, chance: always}
    steps:
      - wait
      - expect: [distance to b = 2, self took nothing]
