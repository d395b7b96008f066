# Each region's hazard, and the journal.
scenarios:
  a kicked brazier sets the floor alight, but not under the hero:
    map: "@b.m"
    legend: {b: brazier, m: goblin}
    steps:
      - use kick_brazier at b
      - expect: [m is on flames, self is not on flames]

  a shallow grave holds the living and not the dead:
    map: "@gz"
    legend: {g: shallow_grave, z: zombie}
    steps:
      - z: move west
      - expect: z took nothing
      - z: move east
      - move east
      - expect: [self is clutched, self took 4 physical]

  a trodden puffball lets out spores:
    map: "@p."
    legend: {p: puffball}
    steps:
      - move east
      - wait
      - expect: [p is fungus, self is nauseated, self took poison]

  a fight sets off a puffball, and a spark clears the spores:
    map: "@..p...m"
    legend: {p: puffball, m: zombie}
    depth: 6
    steps:
      - wait 3
      - expect: p is spores
      - {paint: flames, to: p}
      - rig: {chance: always}
      - wait 6
      - expect: count(tiles on floor where it is spores) = 0

  the tide gives warning, covers the flats and goes out:
    map: "@.f"
    legend: {f: tidal_flat}
    depth: 9
    steps:
      - wait 91
      - expect: [self is tide_turning, f is not water]
      - wait 8
      - expect: f is water
      - wait 31
      - expect: f is not water

  a grate hisses before it scalds:
    map: "@.m"
    legend: {m: {monster: ogre, terrain: steam_grate}}
    depth: 13
    steps:
      - wait 8
      - expect: [m is marked, m took nothing]
      - wait 3
      - expect: m took 45 water

  a blow on black ice knocks its victim over:
    map: "@m"
    legend: {m: {monster: ogre, terrain: black_ice}}
    steps:
      - hit m
      - expect: m is sprawling

  the gulf is a painful way down:
    map: "@c"
    legend: {c: chasm}
    depth: 19
    set: {max_sanity: 10000}
    steps:
      - move east
      - expect: [depth = 20, self took 250 physical]

  a wrong angle lets out beside another:
    map: "@a#############xb"
    legend: {a: wrong_angle, b: wrong_angle, x: floor}
    steps:
      - move east
      - expect: [self is at x, self took 4 sanity]

  bare spikes wound:
    map: "@s"
    legend: {s: bare_spikes}
    steps:
      - move east
      - expect: self took 6 physical

  each floor has its own page of the journal:
    legend: {"@": {items: journal_page}}
    depth: 12
    rig: {scenes: true}
    steps:
      - take
      - expect: scene has "Page 12"
