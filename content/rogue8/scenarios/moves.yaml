scenarios:
  Koblins spread round a hero in the open:
    map: |
      ........
      ...@.abc
      ........
    legend: {a: koblin, b: koblin, c: koblin}
    rig: {monsters: act}
    steps:
      - wait 4
      - expect: count(foes within 1) = 3
  a thief takes one of a stack, runs, and stops to gloat:
    hero: {has: [3 cleansing_potion]}
    map: "@k.............."
    legend: {k: koblin}
    rig: {chance: 10}
    steps:
      - k: hit
      - expect: [self has 2 cleansing_potion, k has 1 cleansing_potion]
      - rig: {monsters: act}
      - wait 3
      - expect: [distance to k = 3, k is winding, log has "wave the loot"]
      - wait 3
      - expect: log has "raspberry"
  a Cook's soup scalds whoever is on the mark, and stays hot:
    map: "x@...c"
    legend: {c: koblin_cook, x: floor}
    rig: {monsters: act}
    steps:
      - wait 2
      - expect: [self took 6 fire, self is on hot_soup]
      - move west
      - move east
      - expect: self took 2 fire
  a Cook keeps behind its friends:
    map: "@c...k"
    legend: {c: koblin_cook, k: {monster: koblin, asleep: true}}
    rig: {monsters: act}
    steps:
      - wait 5
      - expect: distance to c = 3
  a Borrower's fireball takes three turns, and burns its own friends:
    map: "@o...b"
    legend: {b: koblin_borrower, o: {monster: trolorc, asleep: true}}
    steps:
      - b: use read_aloud
      - wait 2
      - expect: [b is winding, self took nothing]
      - wait
      - expect: [self took 14 fire, o took 14 fire]
  three steps clear a Borrower's fireball:
    map: "x..@....b"
    legend: {b: koblin_borrower, x: floor}
    rig: {monsters: act}
    steps:
      - wait
      - expect: b is winding
      - move to x
      - expect: [log has "looks surprised", self took nothing]
  a Borrower keeps behind its friends:
    map: "@b...k"
    legend: {b: koblin_borrower, k: {monster: koblin, asleep: true}}
    rig: {monsters: act}
    steps:
      - wait 3
      - expect: distance to b >= 3
  an Angler reels in a hero who steps straight back: &angler
    map: |
      ........
      .@...a..
    legend: {a: koblin_angler}
    rig: {monsters: act}
    steps:
      - wait
      - move west
      - expect: [self took 5, self is held, distance to a = 2]
  an Angler misses a hero who steps sideways:
    <<: *angler
    steps:
      - wait
      - move north
      - expect: [log has "sings out", self took nothing]
  an Angler keeps behind its friends:
    map: "@a...k"
    legend: {a: koblin_angler, k: {monster: koblin, asleep: true}}
    rig: {monsters: act}
    steps:
      - wait
      - expect: distance to a = 2
  an Ogre's club lands on a hero who stays: &ogre
    map: ".@o"
    legend: {o: ogre}
    rig: {monsters: act}
    steps:
      - wait 2
      - expect: [self took 14, o is not dazed]
  an Ogre's club sticks in the floor when the hero has gone:
    <<: *ogre
    steps:
      - wait
      - move west
      - expect: [self took nothing, o is dazed]
  a Trolorc's swing throws back everyone beside it:
    map: "...@tk..."
    legend: {t: trolorc, k: {monster: ogre, asleep: true}}
    steps:
      - t: use windmill
      - rig: {monsters: act}
      - wait 2
      - expect: [self took 18, k took 18]
  a Trolorc swings of its own accord, and a step back is enough:
    map: "...@t"
    legend: {t: trolorc}
    rig: {monsters: act}
    steps:
      - wait
      - expect: self is marked
      - move west
      - expect: [windmill was used, self took nothing]
  a wounded Trolorc pulls itself together: &knit
    hero: {wears: torch}
    map: "@t"
    legend: {t: trolorc}
    set: {t.hp: 10}
    rig: {monsters: act}
    steps:
      - wait 5
      - expect: t.hp rose by 25
  a torch undoes a Trolorc's mending:
    <<: *knit
    steps:
      - wait 2
      - use torch at t
      - wait 2
      - expect: [t.hp < 15, log has "will not stick"]
  a Hydrake breathes after two turns of warning:
    map: |
      ....
      .@.h
      ....
    legend: {h: hydrake}
    rig: {monsters: act}
    steps:
      - wait 2
      - expect: [self is marked, self took nothing]
      - wait
      - expect: self took 26 fire
  the undead grab as they rise:
    map: "@o"
    legend: {o: ogre with undead}
    rig: {monsters: act}
    steps:
      - {damage: 30, to: o}
      - wait 2
      - expect: [self is held, self took 4]
