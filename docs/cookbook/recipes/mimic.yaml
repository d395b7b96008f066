# A monster in the `disguise` of an item or terrain keeps still until it is touched. Its `flavor` can give a hint.
monsters:
  mimic: {extends: rat, name: Mimic, glyph: m, disguise: {as: ration, flavor: Hard and gray. It seems to be breathing.}}

scenarios:
  a mimic passes for food until it is stepped on:
    map: "@m"
    legend: {m: mimic}
    rig: {monsters: act}
    steps:
      - wait 3
      - expect: [view shows ration, view shows no mimic, self took nothing]
      - move east
      - expect: [log has "The Ration is a Mimic!", view shows mimic, view shows no ration, self took physical]
