# Brands and relics.
scenarios:
  # Two tough foes beside the hero, who do nothing unless they are told to.
  flanked:
    abstract: true
    set: {max_sanity: 10000, a.max_hp: 500, b.max_hp: 500}
    map: |
      .........
      ...xb....
      ...@a....
      .........
    legend: {a: ogre, b: ogre, x: floor}

  a flaming weapon sets its victim alight:
    extends: flanked
    hero: {wears: longsword with flaming}
    steps:
      - hit a
      - expect: a is burning

  a freezing weapon slows pursuit:
    extends: flanked
    hero: {wears: longsword with freezing}
    steps:
      - hit a
      - expect: a.move_time = 200

  a galvanic weapon arcs to a fresh foe:
    extends: flanked
    hero: {wears: longsword with galvanic}
    steps:
      - hit a
      - expect: b took lightning

  a leeching weapon heals on a kill, at a price:
    extends: flanked
    hero: {wears: longsword with leeching}
    steps:
      - set: {hp: 10, a.hp: 1}
      - hit a
      - expect: [hp rose by more than 99, sanity fell by 1]

  a ramming weapon breaks a wind-up:
    extends: flanked
    hero: {wears: longsword with ramming}
    steps:
      - a: use heavy_blow
      - hit a
      - expect: [distance to a = 2, self took nothing]

  a reaping weapon goes on to the next foe:
    extends: flanked
    hero: {wears: longsword with reaping}
    steps:
      - set: {a.hp: 1}
      - hit a
      - expect: b took physical

  a patient weapon rewards a wait, once:
    extends: flanked
    hero: {wears: longsword with patient}
    steps:
      - hit a
      - expect: a.hp fell
      - wait
      - hit a
      - expect: a.hp fell by more than last
      - expect: self is not poised

  a dueling weapon is better against one foe:
    extends: flanked
    hero: {wears: longsword with dueling}
    steps:
      - hit a
      - expect: a.hp fell
      - remove: b
      - hit a
      - expect: a.hp fell by more than last

  a spiteful weapon punishes a wind-up:
    extends: flanked
    hero: {wears: longsword with spiteful}
    steps:
      - hit a
      - expect: a.hp fell
      - a: use heavy_blow
      - hit a
      - expect: a.hp fell by more than last

  a dancing weapon is better after a step:
    extends: flanked
    hero: {wears: longsword with dancing}
    steps:
      - hit a
      - expect: a.hp fell
      - move to x
      - hit a
      - expect: a.hp fell by more than last

  a hushing weapon silences:
    extends: flanked
    hero: {wears: longsword with hushing}
    steps:
      - hit a
      - expect: a is silenced

  a merciful weapon finishes the dying:
    extends: flanked
    hero: {wears: longsword with merciful}
    steps:
      - set: {a.hp: 100}
      - hit a
      - expect: a is dead

  a nocturnal weapon wakes in the dark:
    extends: flanked
    hero: {wears: longsword with nocturnal}
    steps:
      - hit a
      - expect: a.hp fell
      - darken: tiles on floor
      - hit a
      - expect: a.hp fell by more than last

  a screaming weapon scatters the rest:
    extends: flanked
    hero: {wears: longsword with screaming}
    steps:
      - set: {a.hp: 1}
      - hit a
      - expect: b is terrified

  a raving weapon suits a broken mind:
    extends: flanked
    hero: {wears: longsword with raving}
    steps:
      - hit a
      - expect: a.hp fell
      - set: {sanity: 5000}
      - hit a
      - expect: a.hp fell by more than last

  thorned armor wounds attackers:
    extends: flanked
    hero: {wears: [longsword, robe with thorned]}
    steps:
      - a: hit
      - expect: a took physical

  salamander armor ignores fire:
    extends: flanked
    hero: {wears: [longsword, robe with salamander]}
    steps:
      - damage: 50 fire
      - expect: self took nothing

  eelskin armor guards in water:
    extends: flanked
    hero: {wears: [longsword, robe with eelskin]}
    steps:
      - paint: shallow_water
      - expect: defense rose by 5

  fleet armor guards after a step:
    extends: flanked
    hero: {wears: [longsword, robe with fleet]}
    steps:
      - move to x
      - expect: elusion = 40

  limpet armor guards in a corridor:
    hero: {wears: robe with limpet}
    map: ".@."
    steps:
      - {damage: 100 void, exact: true, ignores_armor: true}
      - expect: hp fell by 70

  inky armor smokes when its wearer is hurt:
    extends: flanked
    hero: {wears: [longsword, robe with inky]}
    steps:
      - damage: 700 void
      - expect: self is on smoke

  martyr's armor turns blows into mana:
    extends: flanked
    hero: {wears: [longsword, robe with martyrs]}
    steps:
      - set: {mana: 0}
      - a: hit
      - expect: mana rose

  skittish armor leaves a lost fight:
    hero: {wears: robe with skittish}
    map: "x#@m"
    legend: {x: floor, m: orc}
    steps:
      - set: {hp: 100}
      - m: hit
      - expect: self is at x

  muffled armor doubles a blow on a sleeper:
    extends: flanked
    hero: {wears: [longsword, robe with muffled]}
    steps:
      - hit a
      - expect: a.hp fell
      - {rouse: -40, to: a}
      - hit a
      - expect: a.hp fell by more than last

  repelling armor throws an attacker back:
    extends: flanked
    hero: {wears: [longsword, robe with repelling]}
    steps:
      - a: hit
      - expect: distance to a = 3

  Jenkin's Paw trades health for speed:
    hero: {has: jenkins_paw}
    steps:
      - equip jenkins_paw
      - expect: [move_time fell by 35, max_hp fell]

  Spanish Joe's Bottle senses everyone, and hastens the dread:
    extends: flanked
    hero: {wears: [longsword, pendulum_bottle]}
    steps:
      - wait 63
      - expect: [self is telepathic, gloom = 11]

  West's Syringe raises the fallen:
    extends: flanked
    hero: {wears: [longsword, wests_syringe]}
    steps:
      - set: {a.hp: 1}
      - hit a
      - expect: [count(allies on floor where it is risen) = 1, sanity fell by 2]

  Pickman's Palette makes a meal of a corpse:
    extends: flanked
    hero: {wears: [longsword, pickmans_palette]}
    steps:
      - slay: a
      - name: {c: 1 nearest item on floor where it is corpse}
      - set: {hp: 10}
      - use ghoulish_meal at c
      - expect: [hp rose by more than 249, sanity fell by 3]

  Zann's Viol stuns all who hear it:
    extends: flanked
    hero: {wears: [longsword, zanns_viol]}
    steps:
      - use wild_air
      - expect: [a is stunned, b is stunned]

  Munoz's Pump chills those near:
    extends: flanked
    hero: {wears: [longsword, ammonia_pump]}
    steps:
      - wait
      - expect: a is chilled

  Marsh's Ring heals in water:
    extends: flanked
    hero: {wears: [longsword, third_oath]}
    steps:
      - paint: shallow_water
      - set: {hp: 10}
      - wait
      - expect: hp rose by 30

  Keziah's Image cuts a corner:
    extends: flanked
    hero: {wears: [longsword, spiky_image]}
    steps:
      - use cut_corner at x
      - expect: [self is at x, sanity fell by 2]

  Wilbur's Diary adds a blow:
    extends: flanked
    hero: {wears: [longsword, whateleys_diary]}
    steps:
      - hit a
      - expect: a took 24 physical

  Tillinghast's Resonator sees through hide:
    extends: flanked
    hero: {wears: [longsword, resonator]}
    steps:
      - expect: [self is sees_invisible, pierce = 100]

  Curwen's Salts undo one death:
    extends: flanked
    hero: {wears: [longsword, curwens_salts]}
    steps:
      - damage: 5000 void
      - expect: [hp >= 800, self has no curwens_salts]

  Nitocris's Mirror returns each hit:
    extends: flanked
    hero: {wears: [longsword, mirror_of_nitocris]}
    steps:
      - a: hit
      - expect: a took magic
