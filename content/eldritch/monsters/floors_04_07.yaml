# Tiers 3 and 4.
monsters:
  orc:
    name: Orc
    flavor: Pain only makes the matter personal.
    glyph: o
    color: red
    depth: 4..7
    tier: 3
    hp: 35
    damage: 12
    verb: hacks
    sanity: 0
    xp: 75
    group: 1..3
    traits: [berserk]
    drops: [{draw: 10..30 gold, if: chance 80%}, {draw: battleaxe, if: chance 10%}]
  dark_elf:
    name: Dark Elf
    plural: Dark Elves
    flavor: She gave up the sun for a teacher, and thinks it cheap.
    glyph: e
    color: violet
    depth: 4..7
    tier: 3
    hp: 30
    damage: 14
    verb: cuts
    sanity: 2
    xp: 80
    traits: [cowardly]
    grant: [dark_magic]
    drops: [{draw: 15..40 gold, if: chance 80%}, {draw: rapier, if: chance 5%}]
  worm:
    name: Worm
    flavor: It grew fat on a wizard, and has kept some of his opinions.
    glyph: w
    color: pink
    depth: 4..7
    tier: 3
    hp: 25
    damage: 15
    verb: gnaws
    sanity: 4
    xp: 85
    traits: [beast, burrow]
    drops: [{draw: 1..3 gold, if: chance 5%}]
  ghoul:
    name: Ghoul
    flavor: It used to paint, and still likes a subject to keep still.
    glyph: z
    color: tan
    depth: 4..7
    tier: 3
    hp: 40
    damage: 10
    verb: claws
    sanity: 5
    xp: 90
    traits: [undead, paralysis]
    drops: [{draw: 5..15 old_coin, if: chance 15%}]
  fire_vampire:
    name: Fire Vampire
    flavor: A spark from a far star, looking for something warm to be.
    glyph: v
    color: orange
    depth: 4..7
    tier: 4
    hp: 25
    damage: 15
    damage_type: fire
    verb: sears
    sanity: 5
    xp: 95
    bodiless: true
    tags: [lovecraftian, fiery]
    traits: [life_drain]
    drops: [{draw: 10..25 gold, if: chance 25%}]
  ogre:
    name: Ogre
    flavor: Too dull to go mad, it has done very well down here.
    glyph: O
    color: tan
    depth: 4..7
    tier: 4
    hp: 60
    damage: 18
    verb: clubs
    sanity: 3
    xp: 100
    group: 1
    grant: [throw_rocks]
    drops: [{draw: 20..50 gold, if: chance 80%}, {draw: warhammer, if: chance 10%}]
  dark_cultist:
    name: Dark Cultist
    flavor: On weekdays he sells insurance.
    glyph: c
    color: crimson
    depth: 4..7
    tier: 4
    hp: 35
    damage: 10
    verb: knifes
    sanity: 8
    xp: 100
    grant: [summon]
    drops: [{draw: 15..45 gold, if: chance 90%}, {draw: dagger, if: chance 10%}]
  shadow:
    name: Shadow
    flavor: Whoever cast it has been dead for years.
    glyph: p
    color: slate
    depth: 4..7
    tier: 4
    hp: 20
    damage: 8
    damage_type: cold
    verb: chills
    sanity: 10
    xp: 110
    bodiless: true
    traits: [undead, invisibility]
    drops: [{draw: 2..10 old_coin, if: chance 15%}]
