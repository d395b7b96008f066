# Where two rules of the design meet.
scenarios:
  a zone of silence is still there after fire has swept it:
    hero: {knows: [silence, fireball]}
    map: "@......o"
    legend: {o: ogre}
    set: {max_mana: 200, o.max_hp: 500}
    steps:
      - cast silence at o
      - cast fireball at o
      - expect: [o is on flames, o is silenced]
  a silenced hero's tome casts nothing:
    hero: {knows: magic_bolt, wears: forbidden_tome}
    map: "@t"
    legend: {t: ogre, "@": hush}
    set: {t.max_hp: 500}
    rig: {chance: always}
    steps:
      - hit t
      - expect: [t took no magic, log has "Your magic fails"]
  a bewildered ogre throws nothing:
    map: "@....o"
    legend: {o: ogre}
    set: {nyarlathotep.favor: 50}
    rig: {chance: always}
    steps:
      - {damage: 2 fire, to: o}
      - use shifting_face
      - o: use throw_rocks
      - expect: refused "cannot attack"
  crushing depth moves the foe in front out of the way first:
    map: "@abc......."
    legend: {a: ogre, b: ogre, c: ogre}
    set: {dagon.favor: 75}
    steps:
      - use crushing_depth
      - expect: [distance to a = 4, distance to b = 5, distance to c = 6]
  even a miss ends the truce with the deep ones:
    map: "@d"
    legend: {d: deep_one}
    set: {cthulhu.favor: 60}
    rig: {monsters: act, chance: 10}
    steps:
      - wait 3
      - expect: self took nothing
      - rig: {attacks: miss}
      - hit d
      - expect: d is winding
  the entropy field needs no sight of its victim:
    map: "@.s"
    legend: {s: shadow}
    set: {azathoth.favor: 75}
    steps:
      - wait 2
      - expect: [view shows no shadow, s took 4 void]
  azathoth counts turns without magic, however many blows they hold:
    hero: {wears: rapier}
    map: "@t"
    legend: {t: ogre}
    set: {t.max_hp: 5000}
    steps:
      - hit t 12 times
      - expect: [turn rose by 6, mundane_attacks = 6]
  the dreamer does not mend what is rotting:
    dark: true
    set: {cthulhu.favor: 30, hp: 500}
    steps:
      - apply: rotting for 5
      - wait 4
      - expect: hp is unchanged
      - wait 4
      - expect: hp rose
  nobody catches fire in water:
    map: "@."
    legend: {"@": shallow_water}
    steps:
      - apply: burning for 5
      - expect: self is not burning
  water that rises round a burning hero puts the fire out:
    steps:
      - apply: burning for 5
      - {paint: shallow_water, to: tile}
      - wait
      - expect: [self is not burning, self took no fire]
  a hero's own summons win no favor and give no sanity:
    hero: {knows: [swarm_of_rats, eldritch_drain]}
    map: "@.x..."
    legend: {x: floor}
    set: {max_mana: 100, sanity: 70}
    steps:
      - cast swarm_of_rats at x
      - name: {r: 1 nearest ally on floor}
      - expect: count(allies on floor) > 0
      - cast eldritch_drain at r
      - slay: allies on floor
      - expect: [sanity is unchanged, cthulhu.favor is unchanged, azathoth.favor is unchanged]
  dagon knows a deep one, even as a toad:
    hero: {knows: polymorph}
    map: "@.d"
    legend: {d: deep_one}
    set: {max_mana: 100, dagon.favor: 20}
    steps:
      - cast polymorph at d
      - expect: d is not deep_one
      - slay: d
      - expect: dagon.favor fell
  an unseen shadow does not make the way between worlds refuse:
    map: "@...s.."
    legend: {s: shadow}
    set: {nyarlathotep.favor: 100}
    steps:
      - use walk_between_worlds at s
      - expect: distance to s = 1
