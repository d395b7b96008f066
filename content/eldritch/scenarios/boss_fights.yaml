# The two phases of each boss.
scenarios:
  dagon's avatar sends a wave and a net, and water shields him:
    extends: across the room
    legend: {m: dagons_avatar}
    steps:
      - {damage: 50 void, exact: true, ignores_armor: true, to: m}
      - expect: m.hp fell by 50
      - {paint: shallow_water, to: m}
      - {damage: 50 void, exact: true, ignores_armor: true, to: m}
      - expect: m.hp fell by 20
      - wait 7
      - expect: [water_control was used, undertow was used]

  wounded, dagon's avatar calls his children and breaches:
    extends: across the room
    legend: {m: dagons_avatar}
    steps:
      - set: {m.hp: 90}
      - wait
      - expect: count(foes on floor where it is deep_one) = 2
      - remove: foes on floor where it is deep_one
      - wait 5
      - expect: [breach was used, heavy_blow was used]

  a sluice wheel drains the shallows of the tidal throne:
    vault: tidal_throne
    depth: 20
    set: {max_sanity: 10000}
    steps:
      - remove: foes on floor
      - teleport: w
      - use pull_lever at w
      - expect: count(tiles on floor where it is shallow_water) <= 1

  hastur's avatar is shielded by his audience, shows the Sign and turns on the limelight:
    extends: practice
    map: |
      @.m..
      ....n
    legend: {m: hasturs_avatar, n: byakhee}
    steps:
      - {apply: stunned, to: n}
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: m.hp fell by 25
      - wait 4
      - expect: [self took 35 sanity, n is frenzied]
      - wait 4
      - expect: [self took 150 light, distance to m = 3]

  unmasked, hastur's avatar makes an entrance and lashes out:
    extends: across the room
    legend: {m: hasturs_avatar}
    steps:
      - {damage: 120 void, exact: true, ignores_armor: true, to: m}
      - expect: [log has "not a mask", self took 15 sanity]
      - wait 5
      - expect: [entrance was used, tatters was used]

  nyarlathotep's avatar hides among masks, and works two kinds of magic:
    extends: toe to toe
    legend: {m: nyarlathoteps_avatar}
    steps:
      - wait
      - expect: count(foes on floor where it is mask) = 3
      - wait 4
      - expect: [chaos_magic was used, demonstration was used]
      - rig: {monsters: idle}
      - {teleport: x, to: m}
      - hit m
      - expect: m is not at x

  as the haunter he puts out the lights, and only light lets you hurt him:
    extends: toe to toe
    legend: {m: nyarlathoteps_avatar}
    steps:
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: [self is dark, log has "lights go out"]
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: m.hp fell by 30
      - wait 6
      - expect: [dive was used, coil was used]

  the great old one unmakes the walls around its victim, and strikes those beside it:
    extends: practice
    map: |
      .w...
      @..xm
    legend: {m: great_old_one, w: wall}
    steps:
      - wait 3
      - expect: [self took 200 void, w is not solid]
      - teleport: x
      - wait 2
      - expect: heavy_blow was used

  nearly awake, the great old one draws everything in:
    extends: across the room
    legend: {m: great_old_one}
    set: {max_hp: 20000}
    steps:
      - {damage: 260 void, exact: true, ignores_armor: true, to: m}
      - wait 9
      - expect: [opened_eye was used, implosion was used, distance to m = 1]

  cthulhu sweeps and crushes while the hall floods:
    extends: practice
    map: |
      .........
      ....@..m~
      .........
    legend: {m: cthulhu, "~": shallow_water}
    set: {max_hp: 20000}
    steps:
      - wait 7
      - expect: [great_sweep was used, crushing_hand was used, count(tiles on floor where it is water) > 1]

  in the dream the walls are wrong, and he strikes at the mind:
    extends: across the room
    legend: {m: cthulhu}
    steps:
      - {damage: 900 void, to: m}
      - expect: [log has "inside the dream", count(tiles on floor where it is dream_wall) > 0]
      - {paint: floor, to: tiles on floor where it is dream_wall}
      - {teleport: m, to: self}
      - wait 7
      - expect: [the_call was used, nightmare was used, self took sanity]
      - set: {hp: 1000}
      - m: hit
      - expect: [hp is unchanged, self took 15 sanity]
