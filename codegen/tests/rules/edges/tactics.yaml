abilities:
  spit: {name: Spit, aim: {range: 5}, do: [damage: 3 fire]}
  quake: {name: Quake, windup: 2, aim: {range: 7, shape: spot}, do: [{damage: 6, to: foes within 2}]}

monsters:
  toad: {extends: rat, name: Toad, glyph: t, tactics: [keep range 3, use spit]}
  giant: {extends: rat, name: Giant, glyph: H, grant: [quake]}

scenarios:
  a monster that keeps its range uses an ability that is listed after that:
    hero: {has: horn}
    map: "@..t...."
    legend: {t: toad}
    rig: {monsters: act}
    steps:
      - wait
      - expect: [self took 3 fire, distance to t = 3]
      - move east
      - expect: [hp is unchanged, distance to t = 3]
      - move east
      - expect: [self took 3 fire, distance to t = 2]
  a wind-up marks the tiles where its steps look for victims:
    map: "@.ab..g"
    legend: {a: floor, b: floor, g: giant}
    steps:
      - g: use quake
      - expect: [a is marked, b is not marked]
      - move east
      - wait
      - expect: self took 6
