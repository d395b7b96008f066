# Flasks, draughts, charms and enchantment.
scenarios:
  at a distance:
    abstract: true
    set: {max_sanity: 10000, a.max_hp: 500, b.max_hp: 500}
    map: |
      ...........
      ...........
      @....ab..c.
      ...........
      ...........
    legend: {a: ogre, b: ogre, c: ogre}

  smoke hides what is beyond it:
    extends: at a distance
    hero: {has: smoke_bomb}
    steps:
      - use smoke_bomb at a
      - expect: [a is on smoke, c is not visible]

  flash powder stuns, and breaks a wind-up:
    extends: at a distance
    hero: {has: flash_powder}
    steps:
      - a: use throw_rocks
      - use flash_powder at a
      - expect: [a is stunned, a is not winding, a took light]

  dynamite goes off after three turns:
    extends: at a distance
    hero: {has: dynamite}
    steps:
      - use dynamite at a
      - expect: [a is marked, a took nothing]
      - wait 2
      - expect: [a took 34 physical, b took 34 physical, c took nothing]

  lamp oil sets foes and floor alight:
    extends: at a distance
    hero: {has: lamp_oil}
    steps:
      - use lamp_oil at a
      - expect: [a is burning, a is on flames]

  ether puts the living under:
    extends: at a distance
    hero: {has: ether}
    steps:
      - use ether at a
      - wait
      - expect: a is etherized

  the powder of Ibn Ghazi shows the unseen:
    extends: at a distance
    hero: {has: powder_of_ibn_ghazi}
    steps:
      - use powder_of_ibn_ghazi at a
      - expect: [a.defense fell by 6, c is sensed]

  vitriol burns, and leaves its victims raw:
    extends: at a distance
    hero: {has: vitriol}
    steps:
      - use vitriol at a
      - expect: [a took 11 acid, a is stripped]

  liquid air freezes:
    extends: at a distance
    hero: {has: liquid_air}
    steps:
      - use liquid_air at a
      - expect: [a is frozen, c is not frozen]

  birdlime holds foes where they stand:
    extends: at a distance
    hero: {has: birdlime}
    steps:
      - use birdlime at a
      - a: move west
      - expect: refused

  a clockwork mouse draws the blows:
    extends: at a distance
    hero: {has: clockwork_mouse}
    steps:
      - use clockwork_mouse at a
      - expect: count(allies on floor where it is lure) = 1

  mummy dust sets foes on each other:
    extends: at a distance
    hero: {has: mummy_dust}
    steps:
      - use mummy_dust at a
      - expect: [a is mad, b is mad]

  a thunderflash throws foes back:
    extends: at a distance
    hero: {has: thunderflash}
    steps:
      - use thunderflash at a
      - expect: distance to a rose

  haste doubles speed:
    extends: at a distance
    hero: {has: haste_draught}
    steps:
      - use haste_draught
      - expect: speed = 200

  space mead lifts the hero:
    extends: at a distance
    hero: {has: space_mead}
    steps:
      - use space_mead
      - expect: self is flying

  the reagent undoes one death:
    extends: at a distance
    hero: {has: reagent}
    steps:
      - use reagent
      - damage: 5000 void
      - expect: [hp = 500, self is not primed]

  liao shows the floor, and draws notice:
    extends: at a distance
    hero: {has: liao}
    steps:
      - use liao
      - expect: [self is telepathic, gloom rose by 30]

  basalt tonic roots and hardens:
    extends: at a distance
    hero: {has: basalt_tonic}
    steps:
      - use basalt_tonic
      - {damage: 100 void, exact: true}
      - expect: hp fell by 30
      - move east
      - expect: refused

  the undead stop at salt:
    extends: across the room
    hero: {has: salt}
    legend: {m: zombie}
    steps:
      - use salt
      - wait 8
      - expect: [distance to m >= 2, self took nothing]

  a key opens onto somewhere out of sight:
    hero: {has: brass_key}
    map: "@#x"
    legend: {x: floor}
    steps:
      - use brass_key
      - expect: self is at x

  an elder sign routs the room:
    extends: at a distance
    hero: {has: elder_sign}
    steps:
      - use elder_sign
      - expect: [a is terrified, c is terrified]

  a hand of glory puts the room to sleep:
    extends: at a distance
    hero: {has: hand_of_glory}
    steps:
      - use hand_of_glory
      - expect: a is asleep

  a needle enchants the weapon or armor that is chosen:
    hero: {wears: [longsword, robe], has: 2 graving_needle}
    steps:
      - use graving_needle on longsword
      - expect: [accuracy rose by 1, might rose by 8]
      - use graving_needle on robe
      - expect: armor rose by 2
