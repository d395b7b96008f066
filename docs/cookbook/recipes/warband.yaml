# A group is drawn like one monster. Its followers have the leader as their `bond`.
groups:
  warband: {depth: 2..10, leader: chief, followers: [2 goblin, shaman]}

monsters:
  chief: {extends: rat, name: Goblin Chief, glyph: C, frequency: 0}
  goblin:
    extends: rat
    name: Goblin
    glyph: g
    tactics:
      - {do: flee, if: self is leaderless, for: 5, limit: once per run}
      - follow leader

scenarios:
  a warband comes all together:
    steps:
      - {spawn: warband, side: foe}
      - expect: [count(foes on floor) = 4, count(foes on floor where it is goblin) = 2]
  goblins scatter when their chief dies:
    map: "c@g......."
    legend: {c: chief, g: {monster: goblin, bond: c}}
    rig: {monsters: act}
    steps:
      - slay: c
      - wait 5
      - expect: distance to g = 6
      - wait 5
      - expect: distance to g = 1
  a goblin keeps up with its chief:
    map: "@#c......g"
    legend: {c: {monster: chief, asleep: true}, g: {monster: goblin, bond: c}}
    rig: {monsters: act}
    steps:
      - wait 8
      - expect: distance to g = 4
