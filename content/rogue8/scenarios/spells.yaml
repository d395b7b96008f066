scenarios:
  Healing Cleanse heals and lifts afflictions:
    hero: {knows: healing_cleanse}
    set: {hp: 10}
    steps:
      - apply: held for 9
      - cast healing_cleanse
      - expect: [hp rose by 27, self is not held]
  Invisibility outlasts moving and looking, but not a blow:
    hero: {knows: turn_invisible}
    map: "@.o"
    legend: {o: ogre}
    rig: {attacks: 100}
    steps:
      - cast turn_invisible
      - move east
      - cast inspect
      - wait
      - o: hit
      - expect: [self is vanished, self took nothing]
      - hit o
      - expect: self is not vanished
  monsters lose an invisible hero:
    hero: {has: [invisibility_potion]}
    map: "@.........o"
    legend: {o: ogre}
    steps:
      - use invisibility_potion
      - rig: {monsters: act}
      - wait 13
      - expect: self took nothing
      - wait 2
      - expect: self is not vanished
  Flying is quicker, and passes over plates and pits:
    hero: {has: [flying_potion]}
    map: "@spx"
    legend: {s: spike_plate, p: pit, x: floor}
    steps:
      - use flying_potion
      - move to x
      - expect: [self took nothing, depth = 1, speed = 120]
  Flying goes back up a pit:
    hero: {knows: take_flight}
    map: "@p."
    legend: {p: pit}
    steps:
      - move east
      - expect: [depth = 2, self took 8, self is on shaft]
      - use fly_up
      - expect: refused "flying"
      - cast take_flight
      - use fly_up
      - expect: [depth = 1, self is on pit]
  whoever stops flying over a pit falls:
    hero: {knows: take_flight}
    map: "@p."
    legend: {p: pit}
    steps:
      - cast take_flight
      - move east
      - wait 40
      - expect: depth = 2
  Baleful Fire is small and weak nearby:
    hero: {knows: baleful_fire}
    map: "@..abc"
    legend: {a: trolorc, b: trolorc, c: trolorc}
    steps:
      - cast baleful_fire at a
      - expect: [a took 12 fire, b took 12 fire, c took nothing, self took nothing]
  Baleful Fire grows as it flies:
    hero: {knows: baleful_fire}
    map: "@.......a..bc"
    legend: {a: trolorc, b: trolorc, c: trolorc}
    steps:
      - cast baleful_fire at a
      - expect: [a took 22 fire, b took 22 fire, c took nothing]
  Teleport goes anywhere on the screen, seen or not:
    hero: {knows: teleport}
    map: "@.#..............................x"
    legend: {x: floor}
    steps:
      - cast teleport at x
      - expect: [self is at x, self took nothing]
  Teleport explodes on an occupied tile:
    hero: {knows: teleport}
    map: "@.....a.bc"
    legend: {a: trolorc, b: trolorc, c: trolorc}
    steps:
      - cast teleport at a
      - expect: [a took 30 force, b took 30 force, c took nothing, self took 15 force, distance to a = 1]
  Mind Control hands the creature over for eight turns:
    hero: {knows: mind_control}
    map: "@.o.xt"
    legend: {o: ogre, t: hydrake, x: floor}
    steps:
      - cast mind_control at o
      - move east 2 times
      - hit t
      - expect: [o is at x, t took 6, distance to t = 5]
      - wait 5
      - move east
      - expect: [o is foe, distance to t = 4]
  Mind Control breaks a Mind Flayer's stare, and costs none of its turns:
    hero: {knows: mind_control}
    map: "@...fx"
    legend: {f: mind_flayer, x: floor}
    rig: {monsters: act}
    steps:
      - wait
      - expect: f is winding
      - cast mind_control at f
      - expect: [f is not winding, log has "broken off"]
      - move east
      - expect: [f is at x, log lacks "enthralled"]
  Fear drives off the three nearest:
    hero: {knows: fear}
    map: "@abcd........"
    legend: {a: ogre, b: ogre, c: ogre, d: ogre}
    steps:
      - cast fear
      - expect: [a is afraid, c is afraid, d is not afraid]
      - slay: d
      - rig: {monsters: act}
      - wait 5
      - expect: [distance to a > 3, self took nothing]
  Holy Sunder breaks doors, chests and traps, and hurts demons:
    hero: {knows: holy_sunder}
    map: |
      ....l
      @..dc
      ...to
    legend: {l: locked_door, c: locked_chest, t: bear_trap, d: demon, o: ogre}
    steps:
      - cast holy_sunder at d
      - expect: [l is broken_door, c is smashed_chest, t is floor, count(items on floor) > 0]
      - expect: [d is afraid, d.hp < 40, o.hp = 18]
  Holy Sunder shoves the living, and dazes those that hit a wall:
    hero: {knows: holy_sunder}
    map: |
      @.a...
      ..b###
      ..####
    legend: {a: ogre, b: ogre}
    steps:
      - cast holy_sunder at a
      - expect: [distance to a = 4, a is not dazed, b is dazed, a took nothing]
  a blow from hiding does double damage:
    hero: {knows: turn_invisible, wears: spear}
    map: "@t"
    legend: {t: hydrake}
    steps:
      - cast turn_invisible
      - hit t
      - expect: t.hp fell by 16
      - hit t
      - expect: t.hp fell by 8
  a known spell has to wait, and a wand of it does not:
    hero: {talents: page_of_fire, wears: wand of baleful_fire}
    map: "@...t"
    legend: {t: trolorc}
    set: {t.max_hp: 500}
    steps:
      - cast known_fire at t
      - cast known_fire at t
      - expect: refused "again"
      - use wand at t
      - wait 25
      - cast known_fire at t
      - expect: t took 28 fire
  a lectern teaches one spell that the hero lacks:
    hero: {talents: [page_of_cleansing, page_of_invisibility, page_of_flying, page_of_fire, page_of_teleport, page_of_control]}
    map: "@l"
    legend: {l: lectern}
    steps:
      - use read_page at l
      - expect: [scene has "Holy Sunder", scene lacks "Baleful"]
      - choose "Fear"
      - expect: [self is page_of_fear, self is not page_of_sundering, l is bare_lectern]
  each page gives its spell, and each spell waits by itself:
    hero: {talents: [page_of_cleansing, page_of_invisibility, page_of_flying, page_of_teleport, page_of_control, page_of_fear, page_of_sundering]}
    map: "@x..o...."
    legend: {o: ogre, x: floor}
    set: {hp: 10}
    steps:
      - cast known_cleanse
      - cast known_cleanse
      - expect: [refused "again", hp rose by 27]
      - cast known_flight
      - cast known_teleport at x
      - cast known_sunder at o
      - cast known_fear
      - cast known_invisibility
      - expect: [self is flying, self is at x, self is vanished, distance to o = 5, o is afraid]
      - cast known_control at o
      - expect: o is puppet
