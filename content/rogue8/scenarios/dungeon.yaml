scenarios:
  a locked door takes a key:
    map: "k@d."
    legend: {d: locked_door, k: key}
    steps:
      - move east
      - expect: refused "locked door"
      - move west
      - take
      - move east 2 times
      - expect: [d is open_door, self has no key]
  a secret door is a wall until inspected:
    map: "@d."
    legend: {d: secret_door}
    steps:
      - wait 20
      - move east
      - expect: [refused "wall", view shows no secret_door]
      - cast inspect
      - move east
      - expect: d is open_door
  Perception is the reach of inspecting:
    map: "@.ab"
    legend: {a: bear_trap, b: spike_plate}
    steps:
      - cast inspect
      - expect: [view shows bear_trap, view shows no spike_plate]
  nobody is shut in a sealed room:
    hero: {knows: teleport}
    map: "@d_x"
    legend: {d: locked_door, _: inner_floor, x: inner_floor}
    steps:
      - cast teleport at x
      - expect: d is door
  chests hold items, and a locked one takes a key:
    map: "c@l"
    legend: {c: chest, l: locked_chest}
    steps:
      - use open_chest at c
      - expect: [c is empty_chest, count(items within 0 around c) > 0]
      - use unlock_chest at l
      - expect: refused "key"
      - give: [2 key]
      - use unlock_chest at l
      - expect: [l is empty_chest, self has key]
  a torch goes from a sconce to the pack and back, and the light with it:
    dark: true
    map: "s@.x"
    legend: {s: sconce, x: floor}
    steps:
      - use take_torch at s
      - expect: [self has torch, s is empty_sconce, x is dark]
      - use place_torch at s
      - expect: [self has no torch, x is not dark]
  a fountain heals, or lends a point of a stat:
    map: "a@b"
    legend: {a: fountain, b: fountain}
    set: {hp: 10}
    steps:
      - use drink at a
      - expect: [hp rose by 20, a is dry_fountain]
      - rig: {choice: 2}
      - use drink at b
      - expect: intelligence = 3
      - wait 100
      - expect: intelligence = 2

  an arrow plate shoots from the wall, at whoever is first in line:
    map: |
      @p.o.s.
    legend: {p: arrow_plate, s: arrow_slit, o: ogre}
    steps:
      - move east
      - expect: [o took 6, self took nothing]
      - slay: o
      - move west
      - move east
      - expect: self took 6
  a fire plate shoots a fireball:
    map: "@p..s."
    legend: {p: fire_plate, s: fire_spout}
    steps:
      - move east
      - expect: [self took 10 fire, view shows fire_spout]
  a spike plate strikes all eight ways:
    map: |
      @p.b
      ..a.
    legend: {p: spike_plate, a: ogre, b: ogre}
    steps:
      - move east
      - expect: [self took 8, a took 8, b took nothing]
  a gas plate opens a vent, and the gas spreads a tile a turn:
    map: "@p.v...x"
    legend: {p: gas_plate, v: gas_vent, x: floor}
    steps:
      - move east
      - wait
      - expect: [v is poison_gas, x is not poison_gas]
      - wait 3
      - expect: [x is poison_gas, self took poison]
      - wait 5
      - expect: v is not poison_gas
  a bear trap holds for three turns:
    map: "@tx"
    legend: {t: bear_trap, x: floor}
    steps:
      - move east
      - move east
      - expect: [refused "cannot move", self took 5]
      - wait 2
      - move east
      - expect: self is at x
  a pit trap drops everyone within a tile:
    depth: 3
    map: "@to"
    legend: {t: pit_trap, o: ogre}
    steps:
      - move east
      - expect: [depth = 4, self took 8, log has "drops out of sight"]
  a wired sconce sets off a trap elsewhere:
    map: "t@..s."
    legend: {t: trick_sconce, s: arrow_slit}
    steps:
      - use take_torch at t
      - expect: [self took 6, self has torch]
  trapped chests go off as they open:
    map: |
      a@b
      .c.
    legend: {a: fire_chest, b: arrow_chest, c: spike_chest}
    steps:
      - use open_chest at a
      - expect: [self took 10 fire, a is empty_chest]
      - use open_chest at b
      - expect: self took 6
      - use open_chest at c
      - expect: self took 8

  the Peddler swaps two items for one:
    hero: {has: [club, knife]}
    map: "@p"
    legend: {p: peddler}
    steps:
      - drop club
      - use swap at p
      - expect: refused "two items"
      - drop knife
      - use swap at p
      - expect: count(items on floor) = 1
  the Priest cleanses once and gives Holy Water:
    map: "@p"
    legend: {p: priest}
    steps:
      - apply: vampiric_disease for 10
      - use ask_blessing at p
      - expect: [self is not vampiric_disease, self has holy_water]
      - use ask_blessing at p
      - expect: refused
  the Prisoner points out secrets for a key:
    hero: {has: [key]}
    map: |
      p@......t
    legend: {p: prisoner, t: bear_trap}
    steps:
      - use free_prisoner at p
      - expect: [view shows bear_trap, self has no key]

  a fall into a chasm hurts:
    depth: 6
    map: "@:"
    legend: {":": chasm}
    steps:
      - move east
      - expect: [depth = 7, self took 8]
  reading in the Scriptorium lets the scribes out:
    vault: scriptorium
    depth: 3
    steps:
      - name: {p: 1 nearest tile on floor where it is lectern}
      - teleport: p
      - expect: G is tomb_door
      - use read_page at p
      - expect: count(tiles on floor where it is tomb_door) = 0
  Lost Property gives one prize of three:
    vault: lost_property
    steps:
      - teleport: a
      - take
      - expect: count(tiles on floor where it is cage) = 2
