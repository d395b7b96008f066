scenarios:
  a cage closes over an item, and a wall pushes one aside:
    map: |
      .......
      @.a.b..
      .......
    legend: {a: pebble, b: pebble}
    steps:
      - {paint: bars, to: a}
      - {paint: wall, to: b}
      - expect: [a is bars, count(items near 0 around a) = 1, b is wall, count(items near 0 around b) = 0, count(items on floor) = 2]
  no cage closes over what an ending needs:
    map: |
      .....
      @.a..
      .....
    legend: {a: crown}
    steps:
      - {paint: bars, to: a}
      - expect: [a is bars, count(items near 0 around a) = 0, count(items on floor) = 1]
  no painted lock or chasm cuts a passage:
    map: "@.a.>"
    legend: {a: floor}
    steps:
      - {paint: iron_door, to: a}
      - {paint: chasm, to: a}
      - expect: a is floor
  a locked door is no way round a new wall:
    map: |
      @.a.>
      ##L##
    legend: {a: floor, L: iron_door}
    steps:
      - {paint: wall, to: a}
      - expect: a is floor
  needed terrain gives way only to its own action:
    map: "@a."
    legend: {a: altar}
    steps:
      - {paint: floor, to: tiles near 5 where it is not floor}
      - expect: a is altar
      - use smash at a
      - expect: a is floor
  a teleport stops at a lock:
    map: "@.wL.x"
    legend: {L: iron_door, w: floor, x: floor}
    steps:
      - teleport: 1 nearest tile on floor where it is open and distance > 4
      - expect: self is at w
  a swap does not put the hero behind bars:
    map: "@=r"
    legend: {"=": bars, r: rat}
    steps:
      - swap: r
      - expect: [distance to r = 2, r is at r]
  a needed monster is not lost down a hole, banished or changed:
    map: "@k:."
    legend: {k: king, ":": chasm}
    steps:
      - {push: 2, to: k}
      - {travel: 1, to: k}
      - remove: k
      - {morph: rat, to: k}
      - expect: [k is king, k is at k, log has "scrambles back"]
      - slay: k
      - expect: run ended in victory
  a needed item is not thrown away or destroyed:
    hero: {has: crown}
    map: "@w::x"
    legend: {":": chasm, w: floor, x: floor}
    steps:
      - throw crown at x
      - remove: items on floor
      - expect: count(items near 0 around w) = 1
  nothing falls from the last floor:
    depth: 2
    map: "@:"
    legend: {":": chasm}
    steps:
      - move east
      - expect: [self is on floor, log has "You scramble back"]
  a thrown item works a plate that only opens:
    vault: gatehouse
    hero: {has: pebble}
    steps:
      - move to x
      - throw pebble at p
      - expect: G is floor
  a hero whose phasing ends behind a lock is let out:
    vault: shrine
    steps:
      - move east 3 times
      - apply: ghostly for 3
      - move east 2 times
      - expect: self is at x
      - wait 3
      - expect: [self is not indoors, log has "You find a way through."]
  a lock gives way when its only key is destroyed:
    vault: shrine
    steps:
      - move to k
      - take iron_key
      - remove: items in pack
      - wait
      - expect: log has "You find a way through."
  a teleport does not leave an arena:
    vault: arena
    steps:
      - move to x
      - teleport: 1 nearest tile on floor where it is open and it is not indoors
      - expect: [self is indoors, count(tiles on floor where it is bars) = 1]
