monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules:
      - when: die
        do: [{to: tiles on floor, do: [{to: tiles on floor, do: [darken: tiles on floor]}]}]
