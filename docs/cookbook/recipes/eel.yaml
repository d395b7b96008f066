# `keep to` holds a monster to a terrain or tag.
monsters:
  eel: {extends: rat, name: Eel, glyph: e, tactics: [keep to water]}

scenarios:
  an eel will not leave its pool:
    map: "@..~~e"
    legend: {"~": water, e: {monster: eel, terrain: water}}
    rig: {monsters: act}
    steps:
      - wait 8
      - expect: distance to e = 3
