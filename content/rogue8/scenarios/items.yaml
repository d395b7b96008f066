scenarios:
  the hero starts with a dagger, two potions and a lit torch:
    hero: {fresh: true}
    steps:
      - expect: [hp = max_hp, self wears dagger, self has cleansing_potion, light = 7]
      - unequip torch
      - expect: light = 3
  resting heals a point every three turns:
    hero: {fresh: true, level: 5}
    set: {hp: 10}
    rig: {refill: true}
    steps:
      - wait 30
      - expect: hp rose by 10
  loot gives experience, and odd levels raise a stat:
    depth: 4
    map: "@gab"
    legend: {g: 16 gold, a: gem, b: artwork}
    steps:
      - move east
      - take
      - move east
      - take
      - move east
      - take
      - expect: [xp = 40, level = 2]
      - train strength
      - expect: refused
      - adjust: {xp: 80}
      - train strength
      - expect: [level = 3, strength = 3]
  Strength adds to blows, and each point of armor stops a twentieth:
    hero: {wears: [sword, chest_plate, half_helm, scale_gloves, leather_boots]}
    map: "@t"
    legend: {t: demon}
    steps:
      - hit t
      - t: hit
      - expect: [t.hp fell by 8, armor = 9, hp fell by 7]
  a wand must be equipped, and has four uses:
    hero: {has: [wand of baleful_fire]}
    map: "@..t"
    legend: {t: trolorc}
    set: {t.max_hp: 500}
    steps:
      - use wand at t
      - expect: refused "not equipped"
      - equip wand
      - use wand at t 4 times
      - expect: t took 48 fire
      - use wand at t
      - expect: refused "no uses"
  a scroll is read once to learn it and once to cast it:
    map: "@s"
    legend: {s: scroll of take_flight}
    steps:
      - move east
      - take
      - use scroll
      - expect: [log has "Scroll of Flying", self is not flying]
      - use scroll
      - expect: [self is flying, self has no scroll]
  the first sling comes with rocks:
    map: "@x"
    legend: {x: {items: sling}}
    steps: [move east, take, expect: count(items on floor where it is rock) > 0]
  the first bow comes with arrows:
    map: "@x"
    legend: {x: {items: bow}}
    steps: [move east, take, expect: count(items on floor where it is arrow) > 0]
  the first crossbow comes with bolts:
    map: "@x"
    legend: {x: {items: crossbow}}
    steps: [move east, take, expect: count(items on floor where it is bolt) > 0]
  each new floor has arrows for a hero with a bow:
    hero: {wears: bow}
    map: "@>"
    steps: [move east, go down, expect: count(items on floor where it is arrow) > 0]
  a bow needs matching ammunition in the quiver:
    hero: {wears: [bow, rock], has: [arrow]}
    map: "@...t"
    legend: {t: hydrake}
    steps:
      - shoot t
      - expect: refused "Equip your ammunition"
      - equip arrow
      - shoot t
      - expect: t.hp fell by 7
  a +2 Bow of Speed adds damage and speed:
    hero: {wears: [bow with plus_two with of_speed, arrow]}
    map: "@...t"
    legend: {t: hydrake}
    steps:
      - shoot t
      - expect: [t.hp fell by 9, speed = 105]
      - unequip bow
      - expect: log has "+2 Bow of Speed"
  trinkets raise stats:
    hero: {wears: [ring_of_intelligence, amulet_of_perception, belt_of_strength, leather_boots with of_speed]}
    steps:
      - expect: [intelligence = 3, perception = 3, strength = 3, swiftness = 3]
  a thrown weapon deals its damage, anything else deals 2, and both land:
    hero: {wears: [javelin], has: [key]}
    map: "@...t"
    legend: {t: hydrake}
    steps:
      - throw javelin at t
      - expect: [t.hp fell by 5, self wears javelin]
      - throw key at t
      - expect: [t.hp fell by 2, self has no key, count(items within 0 around t) = 2]
  a thrown torch counts as fire:
    hero: {wears: [torch]}
    map: "@...t"
    legend: {t: trolorc}
    steps:
      - throw torch at t
      - expect: [t is scorched, light = 3]
  a thrown potion acts on whoever it hits:
    hero: {has: [flying_potion]}
    map: "@...t"
    legend: {t: ogre}
    steps:
      - throw flying_potion at t
      - expect: [t is flying, self is not flying, count(items on floor) = 0]
  a corpse drops its items when lifted, and can be eaten:
    map: "@o"
    legend: {o: {monster: ogre, has: [key]}}
    set: {hp: 10}
    steps:
      - slay: o
      - move east
      - expect: view shows no key
      - take corpse
      - expect: view shows key
      - set: {hp: 10}
      - use corpse
      - expect: [hp rose by 3, self has no corpse]
  a dagger does double damage to a sleeper:
    hero: {wears: dagger}
    map: "@t"
    legend: {t: {monster: hydrake, asleep: true}}
    steps:
      - hit t
      - expect: t.hp fell by 12
      - hit t
      - expect: t.hp fell by 6
  a sword hits harder straight after a step:
    hero: {wears: sword}
    map: "@.t"
    legend: {t: hydrake}
    steps:
      - move east
      - hit t
      - expect: t.hp fell by 11
      - hit t
      - expect: t.hp fell by 8
  an axe's killing blow carries on:
    hero: {wears: axe}
    map: "k@t"
    legend: {k: koblin, t: hydrake}
    steps:
      - hit k
      - expect: [k is dead, t.hp fell by 9]
  a hammer does double damage to the dazed:
    hero: {wears: hammer}
    map: "@t"
    legend: {t: hydrake}
    steps:
      - hit t
      - expect: t.hp fell by 9
      - {apply: dazed for 2, to: t}
      - hit t
      - expect: t.hp fell by 18
