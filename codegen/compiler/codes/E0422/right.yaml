monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules:
      - when: die
        do: [darken: tiles on floor]
