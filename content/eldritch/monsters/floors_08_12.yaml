# Tiers 5 and 6. From here on, the worst horrors also wound the mind with a critical hit.
monsters:
  deep_one:
    name: Deep One
    flavor: It looks at you as one looks at a cousin who has not yet been told.
    tip: It heals in water and drags you toward it, so draw it onto land or use lightning.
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
    traits: [amphibious, devolve, water_born]
    rules: [{when: hit, if: damage is critical, do: [{damage: 5..15 sanity, to: other}]}]
    tactics: [use undertow]
    drops: [{draw: 10..30 strange_coin, if: chance 40%}]
  ghast:
    name: Ghast
    flavor: It hops, and you will wish that were the worst thing about it.
    tip: It leaps feet first onto the marked tile and hops away, so sidestep and strike as it lands.
    glyph: Z
    color: olive
    depth: 8..12
    tier: 5
    hp: 45
    damage: 22
    verb: kicks
    sanity: 12
    xp: 200
    traits: [undead, stench, rot, skirmisher, light_shy]
    tactics: [use pounce]
    drops: [{draw: 5..15 old_coin, if: chance 15%}]
  byakhee:
    name: Byakhee
    plural: Byakhee
    flavor: Frost from between the stars is still melting on its wings.
    tip: It dives along a marked line and wheels away for another pass, so step off the line and shoot.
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
    traits: [flying, poison, skirmisher]
    tactics: [use dive]
    drops: [{draw: 15..30 eldritch_coin, if: chance 25%}]
  wight:
    name: Wight
    flavor: It ran out of years long ago, and makes do with other people's.
    tip: It gathers a chill that drains all within two tiles, so back well away when the marks appear.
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
    tactics: [{do: use grave_chill on self, if: [self is threatened, distance <= 2]}]
    drops: [{draw: 10..20 old_coin, if: chance 15%}]
  mi_go:
    name: Mi-Go
    plural: Mi-Go
    flavor: It has brought a jar, and the jar is your size in hats.
    tip: It steals something and flies for its nest, so chase it now or rob the nest later.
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
    traits: [flying, brain_harvest, thief]
    rules: [{when: hit, if: damage is critical, do: [{damage: 10..20 sanity, to: other}]}]
    tactics: [use trepan]
    drops: [{draw: 20..40 eldritch_coin, if: chance 25%}]
  phantom:
    name: Phantom
    flavor: It misses having hands, and admires yours.
    tip: Its long stare possesses you, so get out of its sight or kill it before the stare is done.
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
    tactics: [use possess]
    drops: [{draw: 2..10 old_coin, if: chance 15%}]
  hunting_horror:
    name: Hunting Horror
    flavor: A long black knot that is always coming undone toward you.
    tip: It throws its coils over the marked tiles and crushes what they catch, so slip round its side.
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
    traits: [constrict, light_shy]
    tactics: [use coil]
    drops: [{draw: 15..60 cold_coin, if: chance 25%}]
  star_spawn_lesser:
    name: Lesser Star-Spawn
    plural: Lesser Star-Spawn
    flavor: A small sketch of its father, and it fills the corridor.
    tip: Its tentacles sweep a marked fan, which is narrowest beside it, so stay close and circle.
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
    rules: [{when: hit, if: damage is critical, do: [{say: "Its face opens, an inch from yours.", tone: eerie, to: other}, {damage: 30..50 sanity, to: other}]}]
    tactics: [use tentacle_sweep]
    drops: [{draw: 30..60 eldritch_coin, if: chance 25%}]
