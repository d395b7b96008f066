# Tiers 7 and 8.
monsters:
  fire_elemental:
    name: Fire Elemental
    flavor: After all the rest, it is almost restful to be merely burned.
    glyph: F
    color: orange
    depth: 13..18
    tier: 7
    hp: 70
    damage: 35
    damage_type: fire
    verb: scorches
    sanity: 5
    xp: 350
    bodiless: true
    traits: [fire_immunity]
    drops: [{draw: 1..3 gold, if: chance 5%}]
  high_cultist:
    name: High Cultist
    flavor: What is under the hood has been promoted several times.
    glyph: c
    color: yellow
    depth: 13..18
    tier: 7
    hp: 70
    damage: 25
    verb: scourges
    sanity: 30
    xp: 380
    grant: [summon, sanity_blast]
    drops: [{draw: 50..120 gold, if: chance 90%}, {draw: bone_dagger, if: chance 10%}]
  elder_thing:
    name: Elder Thing
    flavor: Its people made life on Earth, by leaving something out overnight.
    glyph: E
    color: cyan
    depth: 13..18
    tier: 7
    hp: 80
    damage: 30
    verb: dissects
    sanity: 25
    xp: 400
    tags: [lovecraftian]
    grant: [sonic_attack]
    rules: [{when: hit, if: damage is critical, do: [{damage: 15..25 sanity, to: other}]}]
    drops: [{draw: 40..80 eldritch_coin, if: chance 25%}]
  chthonian:
    name: Chthonian
    flavor: The chanting comes from the floor, and then so does the rest.
    glyph: w
    color: brown
    depth: 13..18
    tier: 7
    hp: 90
    damage: 28
    verb: grinds
    sanity: 20
    xp: 400
    group: 1
    tags: [lovecraftian]
    traits: [burrow, ambush]
    drops: [{draw: 15..60 cold_coin, if: chance 25%}]
  shoggoth:
    name: Shoggoth
    flavor: It grows an eye to see you with, and then a great many mouths.
    glyph: J
    color: lime
    depth: 13..18
    tier: 8
    hp: 100
    damage: 35
    verb: engulfs
    sanity: 35
    xp: 450
    group: 1
    tags: [lovecraftian]
    traits: [regeneration 5, acid]
    rules: [{when: hit, if: damage is critical, do: [{damage: 25..40 sanity, to: other}]}]
    drops: [{draw: 15..60 cold_coin, if: chance 25%}]
  vampire_lord:
    name: Vampire Lord
    flavor: He thought he was the oldest evil in the world, and has taken the news badly.
    glyph: V
    color: crimson
    depth: 13..18
    tier: 8
    hp: 120
    damage: 30
    verb: bites
    sanity: 25
    xp: 450
    group: 1
    traits: [undead]
    grant: [domination]
    drops: [{draw: 80..150 old_coin, if: chance 15%}, {draw: sword_cane, if: chance 20%}]
  flying_polyp:
    name: Flying Polyp
    flavor: Only parts of it are here at any one time.
    glyph: P
    color: magenta
    depth: 13..18
    tier: 8
    hp: 80
    damage: 25
    verb: flays
    sanity: 40
    xp: 480
    group: 1
    tags: [lovecraftian]
    traits: [flying]
    grant: [telekinesis]
    drops: [{draw: 30..60 eldritch_coin, if: chance 25%}]
  serpent_of_nkai:
    name: Serpent of N'kai
    plural: Serpents of N'kai
    flavor: It comes from a place that has never had a morning.
    glyph: N
    color: violet
    depth: 13..18
    tier: 8
    hp: 95
    damage: 32
    verb: strikes
    sanity: 35
    xp: 500
    group: 1
    tags: [lovecraftian]
    grant: [hypnosis]
    drops: [{draw: 50..100 eldritch_coin, if: chance 25%}]
