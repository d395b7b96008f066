scenarios:
  a forbidden tome teaches one super spell for 10 to 30 sanity:
    hero: {has: [forbidden_tome of summon_horde, forbidden_tome of eye_in_the_sky]}
    set: {max_mana: 50}
    rig: {dice: low}
    steps:
      - use summon_horde
      - expect: refused
      - use forbidden_tome
      - expect: sanity fell by 10
      - cast summon_horde
      - use forbidden_tome
      - expect: refused "no uses left"
      - drop forbidden_tome
      - rig: {dice: high}
      - use forbidden_tome
      - expect: [sanity fell by 30, self has forbidden_tome]

  eye in the sky reports every monster and item on the floor:
    extends: spellcasting
    hero: {knows: eye_in_the_sky}
    map: "@.#..a.s"
    legend: {s: longsword}
    steps:
      - expect: [view shows no orc, view shows no longsword]
      - cast eye_in_the_sky
      - expect: [mana fell by 50, view shows orc, view shows longsword, log has "an Orc with 35 health (5 east)", log has "a Longsword (7 east)"]

  armageddon rain strikes every foe for 40 to 80 and fires all dry ground:
    extends: spellcasting
    hero: {knows: armageddon_rain}
    map: "@.#.a.x#.w"
    legend: {a: {monster: orc, terrain: shallow_water}, w: shallow_water}
    set: {a.max_hp: 500}
    rig: {dice: low}
    steps:
      - cast armageddon_rain
      - expect: [mana fell by 60, a took 40 fire, x is flames, w is not flames, self took fire]
      - rig: {dice: high}
      - cast armageddon_rain
      - expect: a took 80 fire

  mass petrification holds every foe but a boss for eight turns:
    extends: spellcasting
    hero: {knows: mass_petrification}
    map: "@.a#.b.c"
    legend: {c: dagons_avatar}
    steps:
      - cast mass_petrification
      - expect: [mana fell by 55, c is not helpless]
      - wait 6
      - expect: [a is helpless, b is helpless]
      - wait
      - expect: a is not helpless

  reality fracture shatters walls within six tiles and lets in 1d4 monsters:
    extends: spellcasting
    hero: {knows: reality_fracture}
    map: |
      @#####xy.
      #########
    legend: {x: wall, y: wall}
    rig: {dice: high}
    steps:
      - cast reality_fracture
      - expect: [mana fell by 65, x is floor, y is wall, count(monsters on floor) = 4]

  the dreaming word takes 1d8 times 5 sanity from every foe, and maddens the weak:
    extends: spellcasting
    hero: {knows: the_dreaming_word}
    map: "@#.a.b.c"
    legend: {b: ogre, c: dagons_avatar}
    rig: {dice: low}
    steps:
      - cast the_dreaming_word
      - expect: [mana fell by 70, a.sanity fell by 5, b.sanity fell by 5, a is not mad]
      - rig: {dice: high}
      - cast the_dreaming_word
      - expect: [b.sanity fell by 40, a is mad, b is not mad, c is not mad]

  the dreaming word is locked above three quarters of the greatest sanity:
    hero: {has: forbidden_tome of the_dreaming_word}
    set: {max_sanity: 33}
    rig: {dice: low}
    steps:
      - use forbidden_tome
      - expect: refused "too whole"
      - set: {sanity: 24}
      - use forbidden_tome
      - expect: log has "You learn The Dreaming Word"

  the mad fight each other:
    extends: spellcasting
    hero: {knows: the_dreaming_word}
    map: "@#ab"
    rig: {dice: high, monsters: act}
    steps:
      - cast the_dreaming_word
      - wait
      - expect: [a took physical, b took physical]

  summon horde calls 3d6 lesser undead who stay until the floor is left:
    extends: spellcasting
    hero: {knows: summon_horde}
    map: |
      ........
      ...@>...
      ........
    rig: {dice: high}
    steps:
      - cast summon_horde
      - wait 50
      - expect:
          - mana fell by 50
          - count(allies on floor where it is undead and it.tier >= 1 and it.tier <= 3) = 18
      - move east
      - go down
      - expect: count(allies on floor) = 0
      - go up
      - expect: count(allies on floor) = 0

  void collapse pulls in all within five tiles for 10 a turn, then bursts for 80:
    extends: spellcasting
    hero: {knows: void_collapse}
    map: "@.......x....ab"
    set: {a.max_hp: 500}
    steps:
      - cast void_collapse at x
      - expect: [mana fell by 80, a took 10 void, distance to a = 12]
      - wait 3
      - expect: [a took 30 void, distance to a = 9]
      - wait
      - expect: [a took 90 void, count(monsters on floor) = 2]
      - wait 3
      - expect: [a took nothing, b took nothing, self took nothing]

  void collapse does not spare its caster:
    extends: spellcasting
    hero: {knows: void_collapse}
    map: "@y..x"
    steps:
      - cast void_collapse at x
      - expect: [self took 10 void, self is at y]
