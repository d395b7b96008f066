terrain:
  embers: {name: Embers, flavor: Hot., glyph: "^", hazard: true}

abilities:
  rally: {name: Rally, windup: 2, do: [{rouse: 30, to: allies near 8}]}
  spit: {name: Spit, aim: {range: 5}, do: [damage: 3 fire]}
  quake: {name: Quake, windup: 2, aim: {range: 7, shape: spot}, do: [{damage: 6, to: foes within 2}]}
  tremor:
    name: Tremor
    windup: 2
    aim: {range: 7, shape: spot}
    do: [{to: tile, do: [{damage: 6, to: foes within 2}]}, {adjust: {hp: 5}, to: others on floor}]
  crash:
    name: Crash
    windup: 2
    aim: {range: 7, shape: spot}
    do: [{to: tile, if: it is not open, do: [{damage: 6, to: foes within 2}]}]
  ashfall: {name: Ashfall, windup: 2, aim: {range: 7, shape: spot}, do: [{paint: embers, to: tiles within 2}]}

monsters:
  sleepy_toad: {extends: toad, name: Sleepy Toad, tactics: [keep range 3, wait]}
  toad: {extends: rat, name: Toad, glyph: t, tactics: [keep range 3, use spit]}
  giant: {extends: rat, name: Giant, glyph: H, grant: [quake, tremor, ashfall, rally, crash]}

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
  so does one whose steps are nested, but not where it only heals:
    map: "@.ab..g"
    legend: {a: floor, b: floor, g: giant}
    steps: [g: use tremor, expect: [a is marked, b is not marked], wait 2]
  a wind-up marks the tiles where it will paint a hazard:
    map: "@.ab..g"
    legend: {a: floor, b: floor, g: giant}
    steps: [g: use ashfall, expect: [a is marked, b is not marked], wait 2, expect: [a is embers, b is not embers]]
  an heir's wait switches off its parent's abilities, though it keeps its range:
    map: ".@..t...."
    legend: {t: sleepy_toad}
    rig: {monsters: act}
    steps: [wait 3, expect: hp is unchanged, move west, wait, expect: [hp is unchanged, distance to t = 4]]
  a wind-up that reaches only allies marks nothing:
    map: "@ag"
    legend: {a: floor, g: giant}
    steps: [g: use rally, expect: [a is not marked, self is not marked], wait 2]
  a blast that needs an occupied tile marks only that, and one step dodges it:
    map: "@a....g"
    legend: {a: floor, g: giant}
    steps:
      - g: use crash
      - expect: [self is marked, a is not marked]
      - move east
      - wait
      - expect: hp is unchanged
