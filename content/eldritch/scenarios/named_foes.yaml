# The named foes: their words and their tricks.
scenarios:
  brown jenkin speaks three times and leaves a relic:
    extends: across the room
    legend: {m: brown_jenkin}
    steps:
      - expect: log has "pockets"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "gentleman"
      - slay: m
      - expect: [log has "Mistress", count(items on floor where it is not corpse) = 1]

  terrible old man speaks three times and leaves a relic:
    extends: across the room
    legend: {m: terrible_old_man}
    steps:
      - expect: log has "Long Tom"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "Mate Ellis"
      - slay: m
      - expect: [log has "good child", count(items on floor where it is not corpse) = 1]

  herbert west speaks three times and leaves a relic:
    extends: across the room
    legend: {m: herbert_west}
    steps:
      - expect: log has "bruise"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "specimen"
      - slay: m
      - expect: [log has "Twelve grains", count(items on floor where it is not corpse) = 1]

  richard pickman speaks three times and leaves a relic:
    extends: across the room
    legend: {m: richard_pickman}
    steps:
      - expect: log has "expression"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "critic"
      - slay: m
      - expect: [log has "from life", count(items on floor where it is not corpse) = 1]

  erich zann speaks three times and leaves a relic:
    extends: across the room
    legend: {m: erich_zann}
    steps:
      - expect: log has "MAKE ME STOP"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "string breaks"
      - slay: m
      - expect: [log has "music stops", count(items on floor where it is not corpse) = 1]

  doctor munoz speaks three times and leaves a relic:
    extends: across the room
    legend: {m: doctor_munoz}
    steps:
      - expect: log has "warm in"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "more ice"
      - slay: m
      - expect: [log has "a mess", count(items on floor where it is not corpse) = 1]

  obed marsh speaks three times and leaves a relic:
    extends: across the room
    legend: {m: obed_marsh}
    steps:
      - expect: log has "god who answers"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "drowned"
      - slay: m
      - expect: [log has "good fishing", count(items on floor where it is not corpse) = 1]

  keziah mason speaks three times and leaves a relic:
    extends: across the room
    legend: {m: keziah_mason}
    steps:
      - expect: log has "Sign the book"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "Ninety"
      - slay: m
      - expect: [log has "gone straight", count(items on floor where it is not corpse) = 1]

  wilbur whateley speaks three times and leaves a relic:
    extends: across the room
    legend: {m: wilbur_whateley}
    steps:
      - expect: log has "page 751"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "favors Father"
      - slay: m
      - expect: [log has "whippoorwills", count(items on floor where it is not corpse) = 1]

  crawford tillinghast speaks three times and leaves a relic:
    extends: across the room
    legend: {m: crawford_tillinghast}
    steps:
      - expect: log has "Do not move"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "servants"
      - slay: m
      - expect: [log has "left shoulder", count(items on floor where it is not corpse) = 1]

  joseph curwen speaks three times and leaves a relic:
    extends: across the room
    legend: {m: joseph_curwen}
    steps:
      - expect: log has "a pint"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "Committee"
      - {apply: seared, to: m}
      - slay: m
      - expect: [log has "Amateur", count(items on floor where it is not corpse) = 1]

  nitocris speaks three times and leaves a relic:
    extends: across the room
    legend: {m: nitocris}
    steps:
      - expect: log has "The Nile"
      - set: {m.hp: 9}
      - {damage: 1 void, exact: true, to: m}
      - expect: log has "your wine"
      - slay: m
      - expect: [log has "hostess", count(items on floor where it is not corpse) = 1]

  brown jenkin whistles up rats:
    extends: across the room
    legend: {m: brown_jenkin}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: count(foes on floor where it is rat) = 3

  the old man's shipmates slash all around him:
    extends: toe to toe
    legend: {m: terrible_old_man}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: self took 24 physical

  herbert west raises a corpse, and stays behind it:
    extends: practice
    map: "@.m..g"
    legend: {m: herbert_west, g: goblin}
    steps:
      - slay: g
      - wait 3
      - expect: count(foes on floor where it is zombie) = 1
      - wait
      - expect: distance to m = 3

  pickman's flash paralyzes:
    extends: toe to toe
    legend: {m: richard_pickman}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: log has "paralyzed"

  zann's crescendo strikes those near him:
    extends: toe to toe
    legend: {m: erich_zann}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: [self took 36 magic, self took 6 sanity]

  something answers zann's music far from him:
    extends: across the room
    legend: {m: erich_zann}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: self took 24 magic

  munoz chills those near him and freezes a line:
    extends: toe to toe
    legend: {m: doctor_munoz}
    steps:
      - wait
      - expect: [m is winding, self is chilled]
      - wait
      - expect: [self took 32 cold, log has "frozen"]

  obed marsh floods the floor, and then casts his net:
    extends: across the room
    legend: {m: obed_marsh}
    steps:
      - wait 3
      - expect: [self took 55 water, count(tiles on floor where it is water) > 0]
      - wait 4
      - expect: undertow was used

  keziah slips away when she is hit, and springs back:
    extends: toe to toe
    legend: {m: keziah_mason}
    steps:
      - hit m
      - expect: log has "Keziah Mason"
      - wait 2
      - expect: pounce was used

  wilbur's brother treads on the marked tiles:
    extends: across the room
    legend: {m: wilbur_whateley}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: self took 96 physical

  the things around tillinghast bite only those who move:
    extends: across the room
    legend: {m: crawford_tillinghast}
    steps:
      - wait 2
      - expect: self took 66 void
      - rig: {monsters: idle}
      - wait
      - expect: self took nothing
      - move west
      - expect: self took 12 void

  curwen calls down fire and rises once:
    extends: toe to toe
    legend: {m: joseph_curwen}
    steps:
      - wait 2
      - expect: pillar_of_fire was used
      - {damage: 900 void, to: m}
      - expect: [m.hp = m.max_hp, log has "dust stands up"]

  curwen does not rise from acid:
    extends: toe to toe
    legend: {m: joseph_curwen}
    steps:
      - {damage: 1 acid, to: m}
      - {damage: 900 void, to: m}
      - expect: m is dead

  nitocris's mirror returns a hit, except while she winds up:
    extends: toe to toe
    hero: {wears: longsword}
    legend: {m: nitocris}
    steps:
      - hit m
      - expect: [self took magic, m is winding]
      - hit m
      - expect: self took no magic
      - {apply: gagged, to: m}
      - wait 5
      - expect: feed was used
