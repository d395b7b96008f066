# Tiers 3 and 4.
monsters:
  orc:
    name: Orc
    flavor: Pain only makes the matter personal.
    tip: It charges down a marked line and swings wildly once it is hurt, so step off the marks.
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
    tactics:
      - {do: use charge, if: distance >= 2}
      - {do: use heavy_blow, if: hp * 2 < max_hp}
    drops: [{draw: 10..30 gold, if: chance 80%}, {draw: battleaxe, if: chance 10%}]
  dark_elf:
    name: Dark Elf
    plural: Dark Elves
    flavor: She gave up the sun for a teacher, and thinks it cheap.
    tip: She keeps her range and puts out lights, so break her line of sight and she must come to you.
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
    tactics:
      - {do: use snuff, if: other is not snuffed}
      - keep range 3
    drops: [{draw: 15..40 gold, if: chance 80%}, {draw: rapier, if: chance 5%}]
  worm:
    name: Worm
    flavor: It grew fat on a wizard, and has kept some of his opinions.
    tip: It cracks the floor under you and then bursts out of it, so watch the ground.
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
    tactics: [use erupt]
    drops: [{draw: 1..3 gold, if: chance 5%}]
  ghoul:
    name: Ghoul
    flavor: It used to paint, and still likes a subject to keep still.
    tip: Its marked grasp paralyzes without fail, so step out of reach when it spreads its arms.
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
    tactics: [use grasp]
    drops: [{draw: 5..15 old_coin, if: chance 15%}]
  fire_vampire:
    name: Fire Vampire
    flavor: A spark from a far star, looking for something warm to be.
    tip: It swells and bursts over all the tiles beside it, and feeds on what it burns, so step back.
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
    tactics: [{do: use flare on self, if: [self is threatened, distance <= 1]}]
    drops: [{draw: 10..25 gold, if: chance 25%}]
  ogre:
    name: Ogre
    flavor: Too dull to go mad, it has done very well down here.
    tip: It marks where its rock will land, and the rock hurts anyone, so stand among its friends and then move.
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
    tactics:
      - {do: use throw_rocks, if: distance >= 2}
      - use heavy_blow
    drops: [{draw: 20..50 gold, if: chance 80%}, {draw: warhammer, if: chance 10%}]
  dark_cultist:
    name: Dark Cultist
    flavor: On weekdays he sells insurance.
    tip: He chants for three turns to summon, so reach him, shove him or silence him.
    glyph: c
    color: crimson
    depth: 4..7
    tier: 4
    hp: 35
    damage: 10
    verb: knifes
    sanity: 8
    xp: 100
    traits: [chanter, flinching]
    drops: [{draw: 15..45 gold, if: chance 90%}, {draw: dagger, if: chance 10%}]
  shadow:
    name: Shadow
    flavor: Whoever cast it has been dead for years.
    tip: Each touch saps your strength, but it cannot enter bright light, so fight by a brazier.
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
    mods: [flag: darkvision]
    tactics: [keep to dark]
    rules: [{when: hit, do: [{apply: sapped for 60, power: 2, to: other}]}]
    drops: [{draw: 2..10 old_coin, if: chance 15%}]
