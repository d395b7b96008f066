# Terrain, traps, chests and the afflictions that they cause.
scenarios:
  a door blocks sight until it is opened, and can be shut again:
    map: "@d.m"
    legend: {d: door, m: orc}
    steps:
      - expect: view shows no orc
      - move east
      - expect: [d is open_door, view shows orc]
      - close d
      - expect: [d is door, view shows no orc]

  a statue stops a step but not the eye, and a bookshelf stops both:
    map: "m=@8n"
    legend: {"=": bookshelf, "8": statue, m: orc, n: goblin}
    steps:
      - move east
      - expect: [refused "statue", view shows goblin, view shows no orc]

  a floor stays as it was left:
    map: "@m"
    legend: {"@": {terrain: stairs_down, items: dagger}, m: ogre}
    set: {m.hp: 7}
    steps:
      - go down
      - expect: [depth = 2, self is on stairs_up]
      - go up
      - expect: [self is on stairs_down, view shows dagger, m is ogre]

  a new floor steadies the mind, and an old one does not:
    map: "@"
    legend: {"@": stairs_down}
    set: {max_sanity: 10000, sanity: 6000}
    steps:
      - go down
      - expect: sanity rose
      - go up
      - go down
      - expect: not sanity > 8000

  water, rubble, slime and cobwebs slow a walker:
    map: "@..~~%%%%,,,,::"
    legend: {"~": shallow_water, "%": rubble, ",": slime, ":": cobweb}
    steps:
      - move east 2 times
      - expect: turn rose by 2
      - move east 2 times
      - expect: [turn rose by more than 2, self took nothing]
      - move east 4 times
      - expect: turn rose by more than 4
      - move east 4 times
      - expect: turn rose by more than 4
      - move east 2 times
      - expect: turn rose by more than 2

  deep water drowns those who fail a save:
    map: "@"
    legend: {"@": deep_water}
    steps:
      - wait
      - expect: self took water
      - rig: {checks: pass}
      - wait
      - expect: self took nothing

  a monster walks around deep water:
    map: |
      @WWWm
      .WWW.
      .....
    legend: {W: deep_water, m: orc}
    rig: {monsters: act}
    steps:
      - wait 10
      - expect: [distance to m = 1, m took nothing]

  flames burn whoever stands in them, and die down:
    map: "@"
    legend: {"@": flames}
    steps:
      - wait
      - expect: self took fire
      - wait 20
      - expect: self is not on flames

  fire feeds on straw, fungus, oil, cobwebs and books, and stops at water:
    map: "@.fsgocwt"
    legend: {f: flames, s: straw, g: fungus, o: oil, c: cobweb, w: shallow_water, t: straw}
    rig: {chance: always}
    steps:
      - wait 40
      - expect: [s is ashes, g is ashes, o is ashes, c is ashes, w is shallow_water, t is straw]

  fire burns a bookshelf down:
    map: "@.fb."
    legend: {f: flames, b: bookshelf}
    rig: {chance: always}
    steps:
      - wait 20
      - expect: b is ashes

  water puts out a burning hero:
    map: "@~"
    legend: {"~": shallow_water}
    steps:
      - apply: burning for 10
      - wait
      - expect: self took fire
      - move east
      - expect: self is not burning

  old bones crunch underfoot and wake a sleeper:
    map: "@b#m"
    legend: {b: bones, m: {monster: orc, asleep: true}}
    steps:
      - wait 3
      - expect: m is asleep
      - move east
      - expect: m is not asleep

  a brazier, a crystal and fungus light the dark:
    map: "@.......mb..........nc.........of"
    legend: {b: brazier, c: crystal, f: fungus, m: orc, n: goblin, o: kobold}
    dark: true
    steps:
      - expect: [self is dark, m is not dark, n is not dark, o is not dark, view shows orc]

  a spike trap wounds:
    map: "@t"
    legend: {t: spike_trap}
    steps:
      - expect: view shows no trap
      - move east
      - expect: [self took physical, view shows spike_trap]

  a dart trap poisons:
    map: "@t"
    legend: {t: dart_trap}
    steps:
      - move east
      - expect: self took poison

  a fire vent burns, and lights what is near:
    map: "@ts"
    legend: {t: fire_vent, s: straw}
    steps:
      - move east
      - expect: [self took fire, s is flames]

  a shrieking glyph hurts, and wakes the floor:
    map: "@t#..m"
    legend: {t: shrieking_glyph, m: {monster: orc, asleep: true}}
    steps:
      - move east
      - expect: [self took magic, m is not asleep]

  a snare springs once, and never on a kobold:
    map: "@tk"
    legend: {t: snare, k: kobold}
    steps:
      - k: move west
      - k: move east
      - expect: [k took nothing, t is snare]
      - move east
      - expect: [self took physical, t is floor]

  a save leaps clear of a trap:
    map: "@t"
    legend: {t: spike_trap}
    rig: {checks: pass}
    steps:
      - move east
      - expect: [self took nothing, log has "clear of a trap"]

  traps hurt more further down:
    map: "@t"
    legend: {t: spike_trap}
    depth: 20
    steps:
      - move east
      - expect: self took more than 10 physical

  a trap closes on a foe too:
    map: "@.tm"
    legend: {t: spike_trap, m: orc}
    steps:
      - m: move west
      - expect: [m took physical, view shows spike_trap, nyarlathotep.favor rose]

  a chest opens once, on gold and an item:
    map: "@c"
    legend: {c: chest}
    steps:
      - use open_chest at c
      - expect: [c is empty_chest, view shows gold, count(items on floor) > 0]
      - use open_chest at c
      - expect: refused

  a lock is picked with a lockpick set and a save:
    map: "@c"
    legend: {c: locked_chest}
    steps:
      - use pick_lock at c
      - expect: refused "Lockpick"
      - give: lockpick_set
      - use pick_lock at c
      - expect: [c is locked_chest, log has "holds"]
      - rig: {checks: pass}
      - use pick_lock at c
      - expect: [c is empty_chest, count(items on floor) >= 2, self has lockpick_set]

  forcing a lock is slow and loud:
    map: "@c#m"
    legend: {c: locked_chest, m: {monster: orc, asleep: true}}
    rig: {checks: pass}
    steps:
      - use force_lock at c
      - expect: [c is empty_chest, turn rose by more than 1, m is not asleep]
