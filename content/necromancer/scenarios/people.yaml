scenarios:
  gaol: {abstract: true, hero: {has: cell_key}, map: "x@...<", depth: 8}

  a cell takes a key, or a Word of Opening:
    hero: {talents: word_of_opening}
    map: "x@."
    legend: {x: dark_cell}
    steps:
      - use open_dark_cell at x
      - expect: refused "Cell Key"
      - cast speak_opening
      - use open_dark_cell at x
      - expect: [x is empty_cell, count(foes on floor) = 1]
  a prisoner speaks to one who has no key, and it costs nothing to step back:
    map: "x@"
    legend: {x: rangers_cell}
    steps:
      - use free_ranger at x
      - expect: scene has "Halmir"
      - choose "Unlock"
      - expect: refused "Cell Key"
      - choose "Step back"
      - expect: [x is rangers_cell, turn = 0, alarm = 0]
  so it is with each of the others:
    map: |
      abc
      d@e
    legend: {a: scouts_cell, b: smiths_cell, c: soldiers_cell, d: wretchs_cell, e: prophets_cell}
    steps:
      - use free_scout at a
      - choose "Step back"
      - use free_smith at b
      - choose "Step back"
      - use free_soldier at c
      - choose "Step back"
      - use free_wretch at d
      - choose "Step back"
      - use free_prophet at e
      - choose "Step back"
      - expect: [turn = 0, will is unchanged, count(tiles on floor where it is silent_cell or it is empty_cell) = 0]
  the Ranger draws the floor and stays a while, and a gaoler comes:
    extends: gaol
    legend: {x: rangers_cell}
    steps:
      - use free_ranger at x
      - choose "Unlock"
      - expect: [alarm = 5, self has no cell_key, turn rose by 1, delivered = 1, log has "Alertness rises"]
      - wait 10
      - expect: [log has "shape of this floor", count(allies on floor) = 1, count(foes on floor) = 0]
      - wait 30
      - expect: [log has "found the cell empty", count(foes on floor where it is hunting) = 1]
      - wait 110
      - expect: count(allies on floor) = 0
  the Ranger's death ends the alarm, and costs Will:
    map: "x@#a"
    legend: {x: rangers_cell, a: orc_warrior}
    set: {alarm: 10}
    steps: [use free_ranger at x, choose "Tell him", expect: [alarm = 0, a is unaware, will fell by 1, x is silent_cell]]
  the Scout gives herbs and news:
    extends: gaol
    legend: {x: scouts_cell}
    steps: [use free_scout at x, choose "Unlock", wait 10, expect: [alarm = 3, log has "two halves", count(items on floor where it is herb) = 2]]
  the Smith works on one thing, at a forge:
    extends: gaol
    hero: {wears: longsword}
    map: "x@......f"
    legend: {x: smiths_cell, f: forge_3}
    rig: {monsters: act}
    steps:
      - use free_smith at x
      - choose "Unlock"
      - wait 3
      - expect: [alarm = 5, self is not owed_a_favor]
      - move to f
      - wait 3
      - use smiths_work on longsword
      - expect: [accuracy rose by 1, count(allies on floor) = 0, self is on forge_3]
  each prisoner who is robbed gives up something, and costs 1 Will:
    map: |
      xyz
      .@.
    legend: {x: scouts_cell, y: smiths_cell, z: wretchs_cell}
    steps:
      - use free_scout at x
      - choose "take the leaves"
      - expect: [count(items on floor where it is athelas) = 1, will fell by 1]
      - use free_smith at y
      - choose "Swear"
      - use free_wretch at z
      - choose "seems to ask"
      - expect: [count(items on floor) = 3, will fell by 2, alarm = 0, forsaken = 3]
  the Soldier follows for three floors, and is loud:
    extends: gaol
    legend: {x: soldiers_cell}
    steps:
      - use free_soldier at x
      - choose "follow"
      - wait 3
      - expect: [alarm = 8, self is escorted]
      - travel: 1
      - travel: 1
      - travel: 1
      - expect: count(allies on floor) = 1
      - travel: 1
      - expect: count(allies on floor) = 0
  or he carries the warning to Gondor:
    extends: gaol
    legend: {x: soldiers_cell}
    steps: [use free_soldier at x, choose "Steward", expect: [alarm = 8, xp rose by 600, count(allies on floor) = 0]]
  the Wretch wails, and has treasure:
    extends: gaol
    legend: {x: wretchs_cell}
    steps: [use free_wretch at x, choose "Unlock", wait 10, expect: [alarm = 2, log has "wails", count(items on floor) = 1]]
  the Prophet tells how Sauron is beaten, and draws off the Eye:
    extends: gaol
    legend: {x: prophets_cell}
    steps:
      - apply: watched
      - use free_prophet at x
      - choose "Unlock"
      - wait 9
      - expect: [alarm = 0, scene has "twelve of learning", self is not watched]
  or he looks once more:
    map: "x@#y"
    legend: {x: prophets_cell, y: floor}
    steps: [use free_prophet at x, choose "look", expect: [y is known, will fell by 1]]
  other prisoners part from you at the stairs:
    extends: gaol
    legend: {x: wretchs_cell}
    steps: [use free_wretch at x, choose "Unlock", travel: 1, expect: [count(allies on floor) = 0, log has "toward daylight"]]
  a dead prisoner gives only guilt:
    extends: gaol
    legend: {x: wretchs_cell}
    steps: [use free_wretch at x, choose "Unlock", slay: allies on floor, wait 20, expect: [log has "kinder", count(items on floor) = 0, delivered = 0]]

  pit: {abstract: true, map: "@st#y", legend: {s: pit_straw, t: thrain, y: floor}, depth: 20}
  Thráin is named, and dies giving his blessing:
    extends: pit
    steps:
      - move to s
      - expect: scene has "Thráin son of Thrór"
      - choose "his name"
      - expect: [scene has "So dies Thráin", will rose by 2, t is thrains_body, y is not known]
  or he tells the way:
    {extends: pit, steps: [move to s, choose "brought here", expect: [y is known, will is unchanged]]}
  a healing herb wins both:
    extends: pit
    hero: {has: miruvor}
    steps: [move to s, choose "Miruvor", expect: [y is known, will rose by 2, self has no miruvor]]
