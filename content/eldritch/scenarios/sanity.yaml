scenarios:
  the edge is only a warning:
    rig: {dice: mean}
    set: {resist: 0}
    steps:
      - damage: 45 sanity
      - expect: log has "close to the edge"
      - wait 60
      - expect: log lacks "Footsteps"

  a Fractured mind hallucinates about every 50 turns:
    set: {sanity: 40}
    steps:
      - wait 50
      - expect: log has "Footsteps"

  a false trap is seen, and is not announced as one:
    set: {sanity: 40}
    rig: {choice: 3}
    steps:
      - wait 50
      - expect: [view shows spike_trap, count(tiles on floor where it is trap) = 0, log lacks "SANITY EVENT"]

  a false message passes for a true one:
    set: {sanity: 40}
    rig: {choice: 2}
    steps:
      - wait 50
      - expect: [log has "You are poisoned", self is not poisoned]

  an Unraveling mind shifts an attribute every 25 turns:
    set: {sanity: 20}
    steps:
      - wait 25
      - expect: self is shifting_str

  a Broken hero cannot cast, and 2% of turns bring a heart attack:
    hero: {knows: magic_bolt}
    map: "@..a"
    legend: {a: rat}
    set: {sanity: 5}
    steps:
      - cast magic_bolt at a
      - expect: refused "magic"
      - rig: {chance: 2}
      - wait
      - expect: [log has "heart clenches", self took 500 physical]

  breaking moves the walls, then passages, then what lies about, and recovery ends it:
    map: |
      .....#.....
      .....#.....
      ..@..+...i.
      .....#.....
      .....#.....
    legend: {i: dagger}
    steps:
      - adjust: {sanity: -95}
      - expect: log has "walls are not where"
      - wait 20
      - expect: log has "Stone grinds"
      - wait 30
      - expect: log has "where you left things"
      - adjust: {sanity: 90}
      - expect: log has "holds still"
      - wait 40
      - expect: log lacks "Stone grinds"

  at 2 sanity false stairs appear, and the minimap stays true:
    set: {sanity: 2}
    steps:
      - wait 10
      - expect: [view shows stairs_down, minimap shows no stairs_down]

  false stairs go by the share of sanity that is left:
    set: {max_sanity: 200}
    steps:
      - set: {sanity: 6}
      - wait 10
      - expect: view shows no stairs_down
      - set: {sanity: 4}
      - wait 10
      - expect: view shows stairs_down

  a new floor restores some sanity:
    map: "@>"
    set: {sanity: 65}
    steps:
      - move east
      - go down
      - expect: log has "regain 5 sanity"

  one great horror numbs the mind to the next:
    set: {max_sanity: 1000}
    steps:
      - {damage: 40 sanity, tags: [horror], exact: true}
      - expect: [sanity fell, self is numb]
      - {damage: 40 sanity, tags: [horror], exact: true}
      - expect: sanity fell by about last / 2
      - wait 4
      - expect: self is not numb
