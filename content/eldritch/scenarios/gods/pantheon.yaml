scenarios:
  # A hero whom no sight unsettles, and a foe that no god cares about.
  watched:
    abstract: true
    set: {max_sanity: 10000}
    map: |
      .........
      .........
      ...@.a...
      .........
      .........
    legend: {a: ogre, b: ogre, x: floor, "~": shallow_water}

  one kill pleases the god that hates it and offends the god that loves it:
    extends: watched
    map: "g@s"
    legend: {g: ghoul, s: giant_spider}
    steps:
      - set: {dagon.favor: 10}
      - slay: g
      - expect: azathoth.favor rose by 2
      - slay: s
      - expect: dagon.favor fell by 2

  the fourth loved creature slain in 100 turns brings anger, which fades:
    extends: watched
    map: "cd@ef"
    legend: {c: giant_spider, d: giant_spider, e: giant_spider, f: giant_spider}
    steps:
      - slay: c
      - slay: d
      - slay: e
      - expect: dagon.anger = 0
      - slay: f
      - expect: dagon.anger = 5
      - wait 40
      - expect: dagon.anger fell by 2

  a god is pleased when its creatures are left in peace:
    extends: watched
    map: "@>...s"
    legend: {s: giant_spider}
    steps:
      - move east
      - go down
      - expect: dagon.favor = 3

  smashing an altar enrages its god and pleases the rival:
    extends: watched
    map: "@t"
    legend: {t: altar}
    temple: dagon
    steps:
      - set: {dagon.favor: 22}
      - use desecrate at t
      - expect: [dagon.favor fell by 20, dagon.anger rose by 40, nyarlathotep.favor rose by 12, t is rubble]

  a blessing lasts for one attack:
    extends: watched
    map: "@a"
    steps:
      - apply: blessed
      - hit a
      - expect: self is not blessed
      - apply: blessed
      - rig: {attacks: miss}
      - hit a
      - expect: self is not blessed

  good fortune makes the next kill drop loot:
    extends: watched
    steps:
      - apply: fortunate
      - slay: a
      - expect: [self is not fortunate, count(items on floor where it is not corpse) > 0]

  a champion follows down the stairs:
    extends: watched
    map: "@>......c"
    legend: {c: ogre with champion_of_dagon}
    steps:
      - move east
      - go down
      - expect: count(foes on floor where it is champion) = 1

  entering a temple tells whose it is:
    temple: dagon
    map: "@+.x_"
    legend: {x: floor, _: altar}
    steps:
      - move east
      - move to x
      - expect: [log has "The altar here is Dagon's", log lacks "Hastur's"]
