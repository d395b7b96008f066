# `lurk` keeps a monster still until a foe is near. In the disguise of terrain, it is not even seen.
terrain:
  statue: {name: Statue, flavor: It is very lifelike., glyph: "8", solid: true}

monsters:
  gargoyle: {extends: rat, name: Gargoyle, glyph: G, disguise: statue, tactics: [lurk within 2]}

scenarios:
  a gargoyle springs at two tiles:
    map: "@...g"
    legend: {g: gargoyle}
    rig: {monsters: act}
    steps:
      - move east
      - expect: [view shows statue, distance to g = 3]
      - move east
      - expect: [view shows gargoyle, distance to g = 1]
