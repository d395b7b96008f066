monsters:
  page: {extends: rat, name: Page, glyph: a, frequency: 0, mods: [flag: escorting]}
  herald: {extends: rat, name: Herald, glyph: h, rules: [{when: hurt, limit: once per run, do: [spawn: page]}]}
  puffball:
    extends: rat
    name: Puffball
    glyph: p
    hp: 60
    rules: [{when: hurt, do: [{damage: 1 fire, to: others within 1}]}]
  hound: {extends: rat, name: Hound, glyph: h, mods: [flag: following]}
  clock:
    extends: rat
    name: Clock
    glyph: c
    hp: 60
    rules:
      - {when: turn, every: 4, do: [adjust: {hp: -1}]}
      - {when: turn, every: 4, do: [adjust: {hp: -2}]}
      - {when: turn, every: 4, do: [adjust: {hp: -3}]}
      - {when: turn, every: 4, do: [adjust: {hp: -4}]}
      - {when: turn, every: 4, do: [adjust: {hp: -5}]}

scenarios:
  a chain reaction runs to the end of a long row:
    map: "@.appppppppppppppppppppppz"
    legend: {a: puffball, p: puffball, z: puffball}
    steps:
      - {damage: 1 fire, to: a}
      - expect: z took fire
  in a packed crowd it reaches each one once, and ends: &hall
    map: |
      @.............................
      ..............................
      ..............................
      ..............................
      ..............................
      ...............x..............
      ..............................
      ..............................
      ..............................
      ..............................
    legend: {x: floor}
    steps:
      - {spawn: 50 puffball, side: foe, to: x}
      - {damage: 1 fire, to: 1 nearest foe on floor}
      - expect: [count(foes on floor where it.hp < 60) = 50, count(foes on floor where it.hp < 40) = 0]
  a full host of the hero's own does not keep foes away:
    <<: *hall
    steps:
      - spawn: 60 rat
      - {spawn: 3 rat, side: foe}
      - expect: [count(allies on floor) = 60, count(foes on floor) = 3]
  one more summon takes the place of the oldest:
    <<: *hall
    steps:
      - spawn: hound
      - wait
      - spawn: 59 rat
      - wait
      - spawn: puffball
      - expect: [count(allies on floor) = 60, count(allies on floor where it is hound) = 0, count(allies on floor where it is puffball) = 1]
  six hundred timers all keep time:
    <<: *hall
    steps:
      - spawn: 60 clock
      - {spawn: 60 clock, side: neutral}
      - wait 8
      - expect: count(monsters on floor where it.hp = 30) = 120
  the held stay behind on the stairs:
    map: "a@b"
    legend: {"@": stairs_down, a: hound, b: hound}
    steps:
      - {apply: held for 9, to: a}
      - go down
      - expect: count(foes within 2 where it is hound) = 1
  a pull moves the nearest first:
    map: "@...ab"
    legend: {a: rat, b: rat}
    steps:
      - {push: -2, to: foes on floor}
      - expect: [distance to a = 2, distance to b = 3]
  an escort keeps up with its leader:
    map: |
      @#.........
      ##l.......f
    legend:
      l: {monster: rat, asleep: true}
      f: {monster: page, bond: l}
    rig: {monsters: act}
    steps:
      - wait 8 times
      - expect: count(monsters within 2 around l) = 2
  a herald calls a page:
    map: "@h..."
    legend: {h: herald}
    steps:
      - {damage: 1, to: h}
      - expect: count(monsters on floor where it is page) = 1
