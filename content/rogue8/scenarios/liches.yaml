scenarios:
  a lich hides its phylactery, and gives the urn away when it is struck down:
    map: &hall |
      @l................
      ..................
      ..................
    legend: {l: ogre with lich}
    steps:
      - expect: [l.max_hp = 36, count(monsters on floor where it is undead) = 3, view shows no hiding_urn]
      - {damage: 50, to: l}
      - expect: [l.hp = 36, l is reforming, view shows hiding_urn]
  a lich does nothing to whoever holds its phylactery:
    hero: {has: [phylactery]}
    map: *hall
    legend: {l: hydrake_lich}
    rig: {monsters: act, chance: always}
    steps:
      - remove: monsters on floor where it is undead
      - wait 10
      - expect: [self took nothing, l is not winding]
  beating a lich helpless gains nothing, since the smash restores it:
    hero: {has: [phylactery]}
    map: "@l"
    legend: {l: ogre with lich}
    steps:
      - {damage: 50, to: l}
      - expect: [l is reforming, log has "Smash that first", log lacks "urn"]
      - {damage: 30, to: l}
      - use phylactery
      - expect: [l is vengeful, l is not reforming, l.hp = 36]
      - {damage: 50, to: l}
      - expect: l is dead
  the smash brings the hero and the lich to its hall:
    hero: {has: [phylactery]}
    map: "@#c..d.l"
    legend: {l: ogre with lich, c: petitioners_circle, d: lich_dais}
    steps:
      - remove: monsters on floor where it is undead
      - use phylactery
      - expect: [self is at c, l is at d]
  a deathless lich keeps to its hall:
    map: "@...............l"
    legend: {l: ogre with lich}
    rig: {monsters: act}
    steps:
      - remove: monsters on floor where it is undead
      - {noise: 30, to: self}
      - wait 15
      - expect: distance to l >= 11
  a lich knows two spells, and shakes off fear:
    map: *hall
    legend: {l: ogre with lich}
    steps:
      - remove: monsters on floor where it is undead
      - l: use awful_face
      - expect: l is winding
      - {apply: afraid for 6, to: l}
      - wait
      - expect: [l is not afraid, self is not afraid]
      - {push: 2, to: l}
      - l: use gathered_fire
      - expect: l is winding
  a mortal lich heals if the hero leaves its floor:
    hero: {has: [phylactery]}
    map: "@l"
    legend: {l: ogre with lich, "@": {terrain: stairs_down}}
    steps:
      - use phylactery
      - {damage: 30, to: l}
      - go down
      - go up
      - expect: count(monsters on floor where it is vengeful and it.hp = 36) = 1
  templates combine:
    map: *hall
    legend: {l: trolorc with undead with vampire with lich}
    steps:
      - {damage: 1, to: l}
      - expect: [l.max_hp = 80, l is unholy, l is handless, log has "Vampire Undead Trolorc Lich"]

  a wrong urn's ashes point to the right one, and may get up:
    map: "z.a@..x....b"
    legend: {a: urn, b: hiding_urn, x: floor, z: floor}
    rig: {chance: 40}
    steps:
      - expect: view shows no hiding_urn
      - use search_urn at a
      - expect: [view shows no phylactery, x is ash_trail, z is not ash_trail, count(foes on floor where it is undead) = 1]
  the right urn holds the phylactery:
    map: "@b"
    legend: {b: hiding_urn}
    steps:
      - use search_urn at b
      - expect: view shows phylactery
  once the phylactery is found, other urns point nowhere:
    hero: {has: phylactery}
    map: "@a"
    legend: {a: urn}
    steps: [use search_urn at a, expect: [log has "Only ashes", log lacks "blow across"]]
  the right urn is heard through a wall:
    depth: 4
    map: "@..#.....b"
    legend: {b: hiding_urn}
    steps:
      - move east
      - expect: log lacks "humming"
      - move east
      - expect: log has "humming"
  a phylactery does not leave its floor:
    hero: {has: [phylactery]}
    map: "@...."
    legend: {"@": {terrain: stairs_down}}
    steps:
      - go down
      - expect: self has no phylactery
      - go up
      - expect: count(tiles on floor where it is hiding_urn) = 1

  the Ogre Lich buys its phylactery back: &offer
    hero: {has: [phylactery]}
    map: *hall
    legend: {l: ogre_lich}
    steps:
      - wait
      - choose "Sell"
      - expect: [count(monsters on floor) = 0, self has no phylactery, count(items on floor) = 2, view shows no lectern]
  the Ogre Lich fights for its life, and leaves a page:
    <<: *offer
    steps:
      - wait
      - choose "Keep"
      - remove: monsters on floor where it is undead
      - use phylactery
      - rig: {monsters: act}
      - wait 5
      - expect: count(monsters on floor where it is undead) = 2
      - slay: l
      - expect: view shows lectern
  a shove breaks the Hydrake Lich's roll call: &boss
    hero: {has: [phylactery], knows: holy_sunder}
    map: |
      ............
      ............
      ..@.....l...
      ............
      ............
    legend: {l: hydrake_lich}
    steps:
      - remove: monsters on floor where it is undead
      - use phylactery
      - rig: {monsters: act}
      - wait
      - expect: log has "names of the dead"
      - cast holy_sunder at l
      - wait 3
      - expect: count(monsters on floor) = 1
  the Hydrake Lich's extra heads snap while it winds up:
    <<: *boss
    steps:
      - remove: monsters on floor where it is undead
      - use phylactery
      - {teleport: self, to: l}
      - hit l
      - expect: self took nothing
      - l: use dragon_breath
      - wait
      - expect: self took 4 physical
  at half health the Hydrake Lich brings the ceiling down, and its death wins:
    <<: *boss
    steps:
      - remove: monsters on floor where it is undead
      - use phylactery
      - {damage: it.max_hp / 2, to: l}
      - rig: {monsters: act}
      - wait
      - expect: [log has "blame each other", self is marked, self took nothing]
      - wait 2
      - expect: self took 16 physical
      - {damage: 200, to: l}
      - expect: run ended in victory
  a lich does not hide its phylactery beside the stairs up:
    map: "@l......................<........"
    legend: {l: ogre with lich, "<": stairs_up}
    steps:
      - expect: count(tiles on floor where it is hiding_urn) = 1
      - expect: count(tiles on floor where it is hiding_urn and distance <= 15) = 1
  a follower goes back to its master:
    map: |
      @#.........
      ##l.......f
    legend:
      l: {monster: ogre, asleep: true}
      f: {monster: ogre, bond: l}
    rig: {monsters: act}
    steps:
      - {apply: retained, to: f}
      - wait 12
      - expect: count(monsters within 2 around l) = 2
