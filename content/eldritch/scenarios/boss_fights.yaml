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
      - expect: [m.hp fell by 20, log has "water takes most"]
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
      - use open_sluice at w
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
      - expect: [m.hp fell by 25, log has "stage wound"]
      - wait 4
      - expect: self took 150 light
      - wait 4
      - expect: [self took 35 sanity, n is frenzied]
      - wait 6
      - expect: distance to m = 3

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
      - {damage: 5 fire, to: m}
      - expect: m is not at x

  as the haunter he puts out the lights, and only light lets you hurt him:
    extends: toe to toe
    legend: {m: nyarlathoteps_avatar}
    steps:
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: [self is dark, log has "lights go out"]
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: [m.hp fell by 30, log has "lantern is not enough"]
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

  no blow skips a boss's second phase:
    extends: across the room
    legend: {m: hasturs_avatar}
    steps:
      - {damage: 5000 void, to: m}
      - expect: [m.hp = 110, log has "should have killed", log has "not a mask"]
      - {damage: 5000 void, to: m}
      - expect: m is dead

  dagon's avatar dives for deep water, and leaves a flood behind:
    map: "@.x.m.....W"
    legend: {m: dagons_avatar, W: deep_water, x: floor}
    steps:
      - {damage: 180 void, exact: true, ignores_armor: true, to: m}
      - expect: [m is at W, m.hp = 100, x is water]

  a sluice wheel can be turned again when the hall has flooded:
    vault: tidal_throne
    depth: 20
    set: {max_sanity: 10000}
    steps:
      - remove: foes on floor
      - teleport: w
      - use open_sluice at w
      - wait 15
      - {paint: shallow_water, to: tiles in room where it is bare}
      - expect: count(tiles on floor where it is shallow_water) > 20
      - teleport: w
      - use open_sluice at w
      - expect: count(tiles on floor where it is shallow_water) <= 1

  a playgoer keeps its seat until it is frenzied:
    extends: toe to toe
    legend: {m: playgoer}
    steps:
      - wait 3
      - expect: self took nothing
      - {apply: frenzied for 10, to: m}
      - wait
      - expect: self took physical

  the limelight burns the audience too:
    map: "@p..m"
    legend: {m: hasturs_avatar, p: playgoer}
    set: {max_sanity: 10000}
    steps:
      - m: use limelight
      - wait 2
      - expect: p is dead

  unmasked, hastur's avatar is mostly rags and brings the scenery down:
    map: "@.m"
    legend: {m: hasturs_avatar}
    set: {max_sanity: 10000}
    steps:
      - {damage: 110 void, exact: true, ignores_armor: true, to: m}
      - expect: m.hp = 110
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: [m.hp fell by 40, log has "mostly rags"]
      - wait 6
      - expect: [self took physical, log has "Part of Carcosa", m.hp is unchanged]

  the great old one's eyes shield it, glare, and close when it dies:
    map: |
      a...b
      @.m..
    legend: {m: great_old_one, a: eyelid, b: eyelid}
    set: {max_sanity: 10000}
    rig: {monsters: act, scenes: false}
    steps:
      - {damage: 200 void, exact: true, ignores_armor: true, to: m}
      - expect: count(foes on floor where it is sleepers_eye) = 2
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: [m.hp fell by 40, log has "Put out its eyes"]
      - wait 3
      - expect: glare was used
      - slay: m
      - expect: count(foes on floor) = 0

  cthulhu shrugs off what comes from afar, and his tentacles sweep the water:
    map: "@.....m"
    legend: {m: cthulhu, "@": shallow_water}
    set: {max_sanity: 10000}
    steps:
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: [m.hp fell by 50, log has "Get closer"]
      - wait 8
      - expect: [self took physical, log has "sweeps the water"]

  in the dream he is hard to hurt while he calls:
    extends: toe to toe
    legend: {m: cthulhu}
    rig: {monsters: idle}
    steps:
      - {damage: 9000 void, to: m}
      - expect: m.hp = 333
      - m: use the_call
      - {damage: 100 void, exact: true, ignores_armor: true, to: m}
      - expect: [m.hp fell by 25, log has "more than a voice"]
