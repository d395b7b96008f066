# A patrol walks from room to room until it meets someone.
monsters:
  watchman: {extends: rat, name: Watchman, glyph: q, tactics: [patrol]}

scenarios:
  a watchman comes through the door:
    map: "@....+....w"
    legend: {w: watchman}
    rig: {monsters: act}
    steps:
      - wait 30
      - expect: self took physical
