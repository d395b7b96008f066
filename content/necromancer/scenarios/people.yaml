scenarios:
  gaol: {abstract: true, hero: {has: cell_key}, map: "x@...>", depth: 8}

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
  the Ranger draws the floor and stays a while:
    extends: gaol
    legend: {x: rangers_cell}
    steps:
      - use free_ranger at x
      - expect: [alarm = 5, self has no cell_key, turn rose by 1]
      - wait 10
      - expect: [log has "shape of this floor", count(allies on floor) = 1]
      - wait 140
      - expect: count(allies on floor) = 0
  the Scout gives herbs and news:
    extends: gaol
    legend: {x: scouts_cell}
    steps: [use free_scout at x, wait 10, expect: [alarm = 3, log has "two halves", count(items on floor where it is herb) = 2]]
  the Smith works on one thing, at a forge:
    extends: gaol
    hero: {wears: longsword}
    map: "x@......f"
    legend: {x: smiths_cell, f: forge_3}
    rig: {monsters: act}
    steps:
      - use free_smith at x
      - wait 3
      - expect: [alarm = 5, self is not owed_a_favor]
      - move to f
      - wait 3
      - use smiths_work on longsword
      - expect: [accuracy rose by 1, count(allies on floor) = 0, self is on forge_3]
  the Soldier follows for three floors:
    extends: gaol
    legend: {x: soldiers_cell}
    steps:
      - use free_soldier at x
      - expect: alarm = 8
      - travel: 1
      - travel: 1
      - travel: 1
      - expect: count(allies on floor) = 1
      - travel: 1
      - expect: count(allies on floor) = 0
  the Wretch has treasure:
    extends: gaol
    legend: {x: wretchs_cell}
    steps: [use free_wretch at x, wait 10, expect: [alarm = 2, count(items on floor) = 1]]
  the Prophet tells how Sauron is beaten:
    extends: gaol
    legend: {x: prophets_cell}
    steps: [use free_prophet at x, wait 10, expect: [alarm = 0, log has "twelve of learning"]]
  other prisoners part from you at the stairs:
    extends: gaol
    legend: {x: wretchs_cell}
    steps: [use free_wretch at x, travel: 1, expect: [count(allies on floor) = 0, log has "toward daylight"]]
  a dead prisoner gives only guilt:
    extends: gaol
    legend: {x: wretchs_cell}
    steps: [use free_wretch at x, slay: allies on floor, wait 20, expect: [log has "kinder", count(items on floor) = 0]]
