# How monsters move, chant, steal and split.
scenarios:
  rats wait outside a corridor, and surround in the open:
    extends: practice
    map: |
      ####......
      @.....xabc
      ####......
    legend: {a: rat, b: rat, c: rat}
    steps:
      - wait 8
      - expect: self took nothing
      - teleport: x
      - move east 2 times
      - noise: 10
      - wait 6
      - expect: count(foes within 1) = 3

  goblins keep up with their chief, and scatter at its death:
    extends: practice
    map: "@#xc......g"
    legend: {c: {monster: goblin with chief, asleep: true}, g: {monster: goblin, bond: c}}
    steps:
      - wait 5
      - expect: distance to g fell
      - slay: c
      - teleport: x
      - wait 5
      - expect: distance to g > 3

  a bat shrieks the floor awake, and flits off after a bite:
    extends: practice
    map: "s#@m..."
    legend: {m: giant_bat, s: {monster: zombie, asleep: true}}
    steps:
      - wait 3
      - expect: [shriek was used, s is not asleep]
      - wait 2
      - expect: [self took 3 physical, distance to m = 2]

  a kobold hides a snare and retreats across it:
    extends: practice
    map: "@..m......"
    legend: {m: kobold}
    steps:
      - wait 4
      - expect: [count(tiles on floor where it is snare) = 1, view shows no snare, distance to m = 6]
      - move east 3 times
      - expect: log has "snare snaps"

  a dark elf puts out the light and keeps her range:
    extends: practice
    hero: {wears: lantern}
    map: "@m......"
    legend: {m: dark_elf}
    steps:
      - wait 4
      - expect: [light fell by 3, self is dark, distance to m = 3]

  a dark cultist chants for three turns, and what comes is worth nothing:
    extends: across the room
    legend: {m: dark_cultist}
    steps:
      - wait 3
      - expect: count(foes on floor) = 1
      - wait
      - name: {s: 1 nearest foe on floor where it is summoned}
      - expect: s.tier < m.tier
      - slay: s
      - expect: xp is unchanged

  a blow breaks a chant:
    extends: practice
    map: "@.m"
    legend: {m: dark_cultist}
    steps:
      - wait
      - move east
      - hit m
      - wait 2
      - expect: [log has "broken off", count(foes on floor) = 1]

  a high cultist keeps behind his servants:
    extends: practice
    map: "@.m.n..."
    legend: {m: high_cultist, n: zombie}
    steps:
      - {apply: gagged, to: m}
      - {apply: entangled, to: n}
      - wait 3
      - expect: distance to m >= 3

  a shadow saps strength in the dark:
    extends: toe to toe
    dark: true
    legend: {m: shadow}
    steps:
      - wait 2
      - expect: str fell by 4

  a shadow stops at the edge of a brazier's light:
    extends: practice
    dark: true
    map: "b@........m"
    legend: {m: shadow, b: brazier}
    steps:
      - noise: 20
      - wait 12
      - expect: [self took nothing, distance to m < 9]

  a hurt deep one makes for water, heals there, and is easy prey for lightning:
    extends: practice
    map: "@....m.~"
    legend: {m: deep_one, "~": shallow_water}
    set: {m.max_hp: 200, m.hp: 60}
    steps:
      - {damage: 10 lightning, exact: true, ignores_armor: true, to: m}
      - expect: m.hp fell by 10
      - wait 2
      - expect: [m is on water, m.hp rose]
      - {damage: 10 lightning, exact: true, ignores_armor: true, to: m}
      - expect: m.hp fell by 20

  a mi-go steals, and leaves the loot where it nests:
    extends: practice
    hero: {has: healing_potion}
    map: "@...m"
    legend: {m: mi_go}
    rig: {monsters: idle}
    steps:
      - m: move west 3 times
      - m: hit
      - expect: self has no healing_potion
      - rig: {monsters: act}
      - wait 4
      - expect: [distance to m = 4, m has no healing_potion, count(items on floor where it is healing_potion) = 1]

  a fire elemental leaves fire behind it, and water quenches it:
    extends: practice
    map: "@.~.m"
    legend: {m: fire_elemental, "~": shallow_water}
    rig: {monsters: idle}
    steps:
      - m: move west
      - expect: m is on flames
      - m: move west
      - wait
      - expect: m took 15 water

  a blade splits a shoggoth, and the piece fights on:
    extends: toe to toe
    hero: {wears: longsword}
    legend: {m: shoggoth}
    rig: {monsters: idle}
    steps:
      - hit m
      - expect: count(foes on floor where it is shoggoth_gobbet) = 1
      - {apply: stunned, to: m}
      - rig: {monsters: act}
      - wait 6
      - expect: self took acid
      - {spawn: 2 shoggoth_gobbet, side: foe, to: m}
      - wait 6
      - expect: count(foes within 1) >= 3

  a seared shoggoth neither splits nor heals, and a hammer never splits one:
    extends: toe to toe
    hero: {wears: mace, has: longsword}
    legend: {m: shoggoth}
    rig: {monsters: idle}
    steps:
      - hit m
      - {damage: 5 fire, to: m}
      - equip longsword
      - hit m
      - expect: count(foes on floor) = 1
      - wait 3
      - expect: m.hp is unchanged

  the living leave blood where they die:
    extends: toe to toe
    legend: {m: orc}
    steps:
      - slay: m
      - expect: count(tiles on floor where it is bloodstain) = 1
