# What monsters' traits and abilities do, and that monsters use them unbidden.
scenarios:
  # A hero whom no sight unsettles, and luck that lets every rider land.
  ambushed:
    abstract: true
    set: {max_sanity: 10000}
    rig: {chance: always}
    legend: {x: floor, y: floor}
  in melee: {abstract: true, extends: ambushed, map: "@m"}
  # The monster cannot close in, so it must use what it has.
  at range:
    abstract: true
    extends: ambushed
    map: |
      ...........
      ..xy.@...m.
      ...........
    rig: {monsters: act}
    steps:
      - {apply: entangled, to: m}

  the sight of a new horror costs its listed sanity, and its death gives some back:
    map: "@+m"
    legend: {m: shoggoth}
    steps:
      - move east
      - expect: [self took 35 sanity, sanity fell]
      - wait 5
      - expect: sanity is unchanged
      - slay: m
      - expect: sanity rose by less than last

  a known horror costs less, and so does a save:
    map: "@+m+n"
    legend: {m: shoggoth, n: shoggoth}
    rig: {checks: pass}
    steps:
      - move east
      - expect: [self took less than 35 sanity, sanity fell]
      - remove: m
      - move east 3 times
      - expect: sanity fell by less than last

  a monster that loses its mind attacks anyone:
    extends: ambushed
    map: "@#mn"
    legend: {m: orc, n: orc}
    rig: {monsters: act}
    steps:
      - wait
      - expect: n took nothing
      - {damage: 1000 sanity, to: m}
      - wait
      - expect: [m is mad, n took physical]

  a bat flies over water and traps:
    extends: ambushed
    map: "@^Wm"
    legend: {m: giant_bat, "^": spike_trap, W: deep_water}
    steps:
      - m: move west
      - wait 3
      - m: move west
      - expect: [m took nothing, distance to m = 1]

  goblins hit better in numbers:
    extends: ambushed
    map: "@m.n"
    legend: {m: goblin, n: goblin}
    steps:
      - n: move west
      - expect: m.accuracy rose

  elder shoggoths hit better as a hive:
    extends: ambushed
    map: "@m.n"
    legend: {m: shoggoth_elder, n: shoggoth}
    steps:
      - n: move west
      - expect: m.accuracy rose

  a badly hurt goblin runs:
    extends: ambushed
    map: "@m......"
    legend: {m: goblin}
    rig: {monsters: act, chance: never}
    steps:
      - {damage: 14 void, exact: true, ignores_armor: true, to: m}
      - wait 3
      - expect: [distance to m > 1, self took nothing]

  a beast cannot open a door, and a goblin can:
    extends: ambushed
    map: "m+@+n"
    legend: {m: rat, n: goblin}
    steps:
      - m: move east
      - expect: refused
      - n: move west
      - expect: count(tiles on floor where it is open_door) = 1

  the undead shrug off poison and suffer more from holy damage:
    extends: in melee
    legend: {m: skeleton}
    set: {m.max_hp: 500}
    steps:
      - {damage: 10 poison, to: m}
      - {apply: poisoned for 5, power: 3, to: m}
      - expect: [m took nothing, m is not poisoned]
      - {damage: 10 void, to: m}
      - expect: m.hp fell
      - {damage: 10 holy, to: m}
      - expect: m.hp fell by more than last

  a zombie is slow:
    extends: ambushed
    map: "n........@........m"
    legend: {m: zombie, n: skeleton}
    rig: {monsters: act}
    steps:
      - wait 6
      - expect: [distance to n fell, distance to m fell by less than last]

  a zombie's rot stops wounds from closing:
    extends: in melee
    legend: {m: zombie}
    rig: {refill: true}
    steps:
      - m: hit
      - remove: m
      - expect: [self is rotting, hp fell]
      - wait 5
      - expect: hp is unchanged
      - cure: rotting
      - wait 5
      - expect: hp rose

  a giant spider's bite poisons:
    extends: in melee
    legend: {m: giant_spider}
    steps:
      - m: hit
      - wait 2
      - expect: [self is poisoned, self took poison]
      - wait 20
      - expect: self is not poisoned

  a save turns a rider aside:
    extends: in melee
    legend: {m: giant_spider}
    rig: {checks: pass}
    steps:
      - m: hit
      - expect: self is not poisoned

  a hold costs the hero turns, and cannot be chained:
    extends: in melee
    legend: {m: ghoul}
    steps:
      - m: hit
      - expect: log has "paralyzed"
      - wait
      - expect: [self is not paralyzed, self is steeled]
      - m: hit
      - expect: [self is not paralyzed, log lacks "paralyzed"]

  an orc goes berserk when hurt:
    extends: in melee
    legend: {m: orc}
    steps:
      - m: hit
      - expect: hp fell
      - set: {m.hp: 1}
      - m: hit
      - expect: hp fell by more than last

  a dark elf's magic takes 10 health, whatever the armor:
    extends: at range
    legend: {m: dark_elf}
    set: {armor: 20}
    steps:
      - apply: snuffed
      - wait
      - expect: [dark_magic was used, hp fell by 10]
      - rig: {checks: pass}
      - wait
      - expect: [self took nothing, log has "dodge"]

  a worm burrows through rock:
    extends: ambushed
    map: "@.###m"
    legend: {m: worm}
    rig: {monsters: act}
    steps:
      - noise: 20
      - wait 6
      - expect: [distance to m = 1, self took physical]

  a fire vampire drinks the life that it burns:
    extends: in melee
    legend: {m: fire_vampire}
    set: {m.hp: 1}
    steps:
      - m: hit
      - expect: [self took 15 fire, m.hp rose]

  a shadow is seen only when it is adjacent:
    extends: ambushed
    map: "@.m"
    legend: {m: shadow}
    steps:
      - expect: view shows no shadow
      - m: move west
      - expect: view shows shadow

  a deep one swims:
    extends: ambushed
    map: "@.m"
    legend: {m: {monster: deep_one, terrain: deep_water}}
    steps:
      - wait 5
      - expect: m took nothing

  a deep one's touch devolves the mind:
    extends: in melee
    legend: {m: deep_one}
    steps:
      - m: hit
      - expect: [self took sanity, log has "gills"]

  a mi-go harvests the brain:
    extends: in melee
    legend: {m: mi_go}
    steps:
      - m: hit
      - expect: [self took sanity, log has "slice of memory", m is flying]

  a ghast's stench spoils the aim of those beside it, and its bite rots:
    extends: ambushed
    map: "@.m"
    legend: {m: ghast}
    steps:
      - wait
      - expect: accuracy is unchanged
      - move east
      - m: hit
      - expect: [accuracy fell, self is rotting]
      - move west
      - wait 3
      - expect: accuracy rose by last

  a wight drains its victim:
    extends: in melee
    legend: {m: wight}
    steps:
      - m: hit
      - expect: [accuracy fell, saves fell]

  a phantom possesses its victim:
    extends: in melee
    legend: {m: phantom}
    steps:
      - m: hit
      - expect: [self is possessed, confusion = 100]
      - wait 5
      - expect: self is not possessed

  a byakhee flies and poisons:
    extends: in melee
    legend: {m: byakhee}
    steps:
      - m: hit
      - expect: [self is poisoned, m is flying]

  a hunting horror constricts:
    extends: in melee
    legend: {m: hunting_horror}
    steps:
      - m: hit
      - expect: log has "wrapped in coils"

  a lesser star-spawn works mythos magic:
    extends: at range
    legend: {m: star_spawn_lesser}
    steps:
      - wait
      - expect: [mythos_magic was used, self took magic]

  a shoggoth regenerates, and its touch is acid:
    extends: in melee
    legend: {m: shoggoth}
    set: {m.hp: 1}
    steps:
      - m: hit
      - wait
      - expect: [m.hp rose, self is corroding, self took acid]

  a chthonian burrows up to an ambush:
    extends: ambushed
    map: "@..#m"
    legend: {m: chthonian}
    steps:
      - m: move west 2 times
      - expect: view shows no chthonian
      - m: move west
      - expect: view shows chthonian

  a fire elemental is immune to fire:
    extends: ambushed
    map: "@.m"
    legend: {m: {monster: fire_elemental, terrain: flames}}
    steps:
      - {damage: 50 fire, to: m}
      - {apply: burning for 3, to: m}
      - wait 2
      - expect: [m took nothing, m is not burning]

  a high priest summons, and works one miracle when hurt:
    extends: at range
    legend: {m: high_priest}
    steps:
      - wait 8
      - expect: [summon was used, miracle was not used]
      - set: {m.hp: 1}
      - wait
      - expect: [miracle was used, m.hp rose]
      - set: {m.hp: 1}
      - wait 3
      - expect: m.hp is unchanged
