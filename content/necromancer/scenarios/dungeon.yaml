scenarios:
  ahead: {abstract: true, map: "@x.."}

  a web costs double and may hold you:
    {extends: ahead, legend: {x: web}, rig: {chance: 25}, steps: [move east, expect: [turn rose by 2, log has "stuck fast"]]}
  a fallen tree blocks sight and can be climbed:
    {map: "@xa", legend: {x: fallen_tree, a: floor}, steps: [expect: a is not visible, move east, expect: [turn rose by 3, a is visible]]}
  a poisoned stream costs 2 health a turn and 2 Dexterity:
    {extends: ahead, legend: {x: poisoned_stream}, steps: [move east, wait, expect: [hp fell by 4, dex fell by 2]]}
  a barricade and a locked door give way, loudly:
    map: "d@x.a"
    legend: {x: barricade, d: locked_door, a: {monster: orc_warrior, asleep: true}}
    steps: [move east, expect: [x is wreckage, log has "hack"], move west 2 times, expect: [d is broken_door, a is not asleep]]
  a nest bursts:
    {extends: ahead, legend: {x: nest}, steps: [move east, expect: view shows mirkwood_spider]}
  the first floors have root tunnels, which are quiet:
    map: "@>"
    steps:
      - move east
      - go down
      - teleport: 1 nearest tile on floor where it is root_tunnel
      - expect: stealth = dex + 3
  an alarm raises Alertness by 10:
    {extends: ahead, legend: {x: alarm_wire}, steps: [move east, expect: alarm = 10]}
  a pit trap drops you a floor for 3d4:
    {extends: ahead, legend: {x: pit_trap}, steps: [move east, expect: [depth = 2, hp fell by 7]]}
  a rack may hold loot:
    {extends: ahead, legend: {x: torture_rack}, rig: {chance: 40}, steps: [use search_rack at x, expect: [x is bare_rack, count(items on floor) = 1]]}
  an alchemist's table holds a potion, and may be trapped:
    {extends: ahead, legend: {x: alchemist_table}, rig: {chance: 25}, steps: [use rummage at x, expect: [count(items on floor where it is potion) = 1, self is poisoned]]}
  a sarcophagus holds loot or a Wight:
    map: |
      y@x
      ...
    legend: {x: sarcophagus, y: sarcophagus}
    steps:
      - rig: {chance: 60}
      - use open_sarcophagus at x
      - expect: count(items on floor) = 1
      - rig: {chance: never}
      - use open_sarcophagus at y
      - expect: count(foes on floor where it is wight) = 1
  a ritual circle raises 1d4 skeletons:
    {extends: ahead, legend: {x: ritual_circle}, steps: [move east, expect: count(foes on floor where it is skeleton) = 2]}
  a cursed glyph curses:
    {extends: ahead, legend: {x: cursed_glyph}, steps: [move east, expect: str fell by 2]}
  a Black Altar betters your weapon three times, and otherwise curses:
    hero: {wears: longsword, has: [5 helm]}
    map: "@"
    legend: {"@": {terrain: black_altar}}
    rig: {checks: pass, choice: 2}
    steps:
      - use sacrifice on helm 3 times
      - expect: [accuracy rose by 3, self is not slowed]
      - use sacrifice on helm
      - expect: [accuracy is unchanged, self is slowed, count(items in pack) = 2]
  enchanted darkness leaves one tile of sight:
    {map: "@x.a", legend: {x: enchanted_darkness, a: floor}, steps: [move east, expect: [sight = 1, a is not visible]]}
  the Shadow drains Will and brings fear:
    {extends: ahead, legend: {x: the_shadow}, steps: [move east, wait 9, expect: [will fell by 1, self is afraid]]}
  a Morgul brazier brings fear:
    {extends: ahead, legend: {x: morgul_brazier}, steps: [apply: watched, wait 5, expect: self is afraid]}
  an escape route must be found:
    extends: ahead
    legend: {x: hidden_stairs}
    depth: 17
    steps: [move east, go up, expect: refused, rig: {chance: always}, wait, go up, expect: depth = 16]
  each floor has its own two writings:
    map: "x@y"
    legend: {x: scrawl, y: inscription}
    depth: 5
    steps: [use read_runes at x, expect: scene has "do not stay dead", choose, use read_inscription at y, expect: [scene has "One dwarf", turn = 0]]
  a nest can be cut open, for its prey's goods:
    {extends: ahead, legend: {x: nest}, steps: [use cut_nest at x, expect: [count(items on floor) = 1, view shows mirkwood_spider]]}
  flames burn:
    {extends: ahead, legend: {x: flames}, steps: [move east, expect: self took fire]}

  a kill raises Alertness by 1, 2 or 3:
    map: "@abc"
    legend: {a: {monster: bat, asleep: true}, b: {monster: bat, asleep: true}, c: bat}
    steps:
      - {rouse: 5, to: b}
      - b: wait
      - c: wait
      - slay: a
      - expect: [alarm rose by 1, log has "never woke"]
      - slay: b
      - expect: [alarm rose by 2, log has "fall is heard"]
      - slay: c
      - expect: [alarm rose by 3, log has "din of the fight"]
  Alertness falls with time, and by half on the stairs:
    map: "@>"
    set: {alarm: 10}
    steps: [wait 100, expect: alarm = 8, move east, go down, expect: alarm = 4]
  from 11, doors are locked and patrols set out:
    map: "@.d............."
    legend: {d: door}
    set: {alarm: 20}
    steps: [wait 200, expect: [d is locked_door, count(foes on floor) = 1]]
  from 26, there are reinforcements and ambushes:
    map: "<@+......"
    set: {alarm: 40}
    rig: {chance: 10}
    steps: [move east 3 times, expect: [log has "ambush", count(foes on floor) = 2], wait 150, expect: count(foes on floor) = 3]
  from 51, the lords of the floor roam:
    map: "<@+......#a"
    legend: {a: {monster: orc_warchief, asleep: true}}
    set: {alarm: 60}
    rig: {chance: 20}
    steps: [move east 3 times, wait 80, expect: [a is hunting, log has "ambush", log has "Boots"]]
  the Eye watches from floor 16:
    {map: "@>", depth: 15, steps: [move east, go down, expect: self is watched]}
  the Eye sends a servant unless Will holds:
    map: "@#a"
    legend: {a: {monster: olog_hai, asleep: true}}
    depth: 16
    rig: {checks: pass}
    steps: [apply: watched, wait 40, expect: a is not hunting, rig: {checks: fail}, wait 20, expect: a is hunting]
  on the last floor the Eye gives warning, and passes over one who keeps still:
    map: ".@#a"
    legend: {a: {monster: olog_hai, asleep: true}}
    depth: 20
    set: {stealth: 12}
    rig: {checks: pass}
    steps:
      - apply: watched
      - wait 25
      - expect: [log has "Keep still", self is overlooked]
      - rig: {checks: fail}
      - wait 45
      - expect: a is not hunting
      - wait 40
      - expect: log has "The Eye finds you"
  one who could not hide from the Eye is found at once:
    map: "@#a"
    legend: {a: {monster: olog_hai, asleep: true}}
    depth: 20
    set: {stealth: -8}
    rig: {checks: pass}
    steps: [apply: watched, wait 20, expect: [a is hunting, self is not overlooked]]
  the Eye finds one who moves, however stealthy:
    map: ".@#a"
    legend: {a: {monster: olog_hai, asleep: true}}
    depth: 20
    rig: {checks: pass}
    steps: [apply: watched, apply: sought for 2, move west, move east, expect: a is hunting]
