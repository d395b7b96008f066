monsters:
  imp:
    name: Imp
    glyph: i
    hp: 6
    rules:
      - when: hit
        describe: Its bite deals {damage} more damage.
        do: [{damage: 2, to: other}]
