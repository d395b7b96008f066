# A `captive` takes no side until you step beside it, and then it joins you. This one is behind a locked door, and
# the gaoler has the key.
terrain:
  cell_door: {extends: door, name: Cell door, flavor: Someone is knocking., key: cell_key}

items:
  cell_key: {name: Cell key, flavor: Greasy., glyph: "-", frequency: 0}

monsters:
  gaoler: {name: Gaoler, flavor: He jingles., glyph: j, depth: 1..3, frequency: 0, hp: 12, damage: 1d4, xp: 10, drops: [cell_key]}
  scullion: {name: Scullion, flavor: He burnt the toast., glyph: u, depth: 1..3, frequency: 0, hp: 20, damage: 1d6, xp: 10}

vaults:
  lockup:
    name: Lockup
    flavor: It smells of burnt toast.
    depth: 1..3
    map: |
      #########
      #...#...#
      +.j.L.xc#
      #...#...#
      #########
    legend: {L: cell_door, j: {monster: gaoler}, x: floor, c: {monster: scullion, captive: true}}

scenarios:
  the gaoler's key frees the captive:
    vault: lockup # In place of a map. The hero starts outside its door.
    set: {j.hp: 1}
    steps:
      - move east 3 times
      - hit j
      - move east
      - take cell_key
      - expect: [c is not ally, c is not foe]
      - move to x
      - expect: [c is ally, log has "joins you"]
