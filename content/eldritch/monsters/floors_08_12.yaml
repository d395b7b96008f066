# Tiers 5 and 6. From here on, the worst horrors also wound the mind with a critical hit.
monsters:
  deep_one:
    name: Deep One
    flavor: It looks at you as one looks at a cousin who has not yet been told.
    glyph: d
    color: teal
    depth: 8..12
    tier: 5
    hp: 50
    damage: 18
    verb: claws
    sanity: 15
    xp: 200
    group: 1..3
    habitat: water
    tags: [lovecraftian, deep_kin]
    traits: [amphibious, devolve]
    rules: [{when: hit, if: damage is critical, do: [{damage: 5..15 sanity, to: other}]}]
    drops: [{draw: 10..30 strange_coin, if: chance 40%}]
  ghast:
    name: Ghast
    flavor: It hops, and you will wish that were the worst thing about it.
    glyph: Z
    color: olive
    depth: 8..12
    tier: 5
    hp: 45
    damage: 22
    verb: kicks
    sanity: 12
    xp: 200
    traits: [undead, stench, rot]
    drops: [{draw: 5..15 old_coin, if: chance 15%}]
  byakhee:
    name: Byakhee
    plural: Byakhee
    flavor: Frost from between the stars is still melting on its wings.
    glyph: B
    color: yellow
    depth: 8..12
    tier: 5
    hp: 50
    damage: 18
    verb: stings
    sanity: 10
    xp: 200
    tags: [lovecraftian]
    traits: [flying, poison]
    drops: [{draw: 15..30 eldritch_coin, if: chance 25%}]
  wight:
    name: Wight
    flavor: It ran out of years long ago, and makes do with other people's.
    glyph: W
    color: silver
    depth: 8..12
    tier: 5
    hp: 60
    damage: 15
    verb: grips
    sanity: 15
    xp: 210
    traits: [undead, level_drain]
    drops: [{draw: 10..20 old_coin, if: chance 15%}]
  mi_go:
    name: Mi-Go
    plural: Mi-Go
    flavor: It has brought a jar, and the jar is your size in hats.
    glyph: M
    color: pink
    depth: 8..12
    tier: 6
    hp: 55
    damage: 20
    verb: snips
    sanity: 20
    xp: 220
    tags: [lovecraftian]
    traits: [flying, brain_harvest]
    rules: [{when: hit, if: damage is critical, do: [{damage: 10..20 sanity, to: other}]}]
    drops: [{draw: 20..40 eldritch_coin, if: chance 25%}]
  phantom:
    name: Phantom
    flavor: It misses having hands, and admires yours.
    glyph: p
    color: sky
    depth: 8..12
    tier: 6
    hp: 35
    damage: 12
    damage_type: cold
    verb: touches
    sanity: 25
    xp: 230
    bodiless: true
    traits: [undead, possession]
    drops: [{draw: 2..10 old_coin, if: chance 15%}]
  hunting_horror:
    name: Hunting Horror
    flavor: A long black knot that is always coming undone toward you.
    glyph: H
    color: purple
    depth: 8..12
    tier: 6
    hp: 40
    damage: 25
    verb: lashes
    sanity: 30
    xp: 250
    group: 1
    tags: [lovecraftian]
    traits: [constrict]
    drops: [{draw: 15..60 cold_coin, if: chance 25%}]
  star_spawn_lesser:
    name: Star-Spawn (Lesser)
    plural: Star-Spawn (Lesser)
    flavor: A small sketch of its father, and it fills the corridor.
    glyph: X
    color: green
    depth: 8..12
    tier: 6
    hp: 70
    damage: 25
    verb: rends
    sanity: 20
    xp: 250
    group: 1
    tags: [lovecraftian]
    grant: [mythos_magic]
    rules: [{when: hit, if: damage is critical, do: [{damage: 30..50 sanity, to: other}]}]
    drops: [{draw: 30..60 eldritch_coin, if: chance 25%}]
