# Tiers 7 and 8.
monsters:
  fire_elemental:
    name: Fire Elemental
    flavor: After all the rest, it is almost restful to be merely burned.
    tip: It leaves fire behind it and throws out a ring of it, but water quenches it, so back off through a pool.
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
    tactics: [{do: use fire_ring on self, if: [self is threatened, distance <= 2]}]
    rules:
      - {when: step, if: tile is not water, do: [{paint: flames, to: tile}]}
      - {when: turn, if: self is on water, do: [damage: 15 water]}
    drops: [{draw: 1..3 gold, if: chance 5%}]
  high_cultist:
    name: High Cultist
    flavor: What is under the hood has been promoted several times.
    tip: He chants and stares from behind his servants, so rush him or get out of his sight.
    glyph: c
    color: yellow
    depth: 13..18
    tier: 7
    hp: 70
    damage: 25
    verb: scourges
    sanity: 30
    xp: 380
    traits: [chanter, flinching]
    tactics:
      - use sanity_blast
      - {do: keep range 3, if: count(allies within 4) > 0}
    drops: [{draw: 50..120 gold, if: chance 90%}, {draw: bone_dagger, if: chance 10%}]
  elder_thing:
    name: Elder Thing
    flavor: Its people made life on Earth, by leaving something out overnight.
    tip: Its piping stuns everything in a long, marked fan, so close in, where one step takes you clear.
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
    rules: [{when: hit, if: damage is critical, do: [{damage: 15..25 sanity, to: other}]}]
    tactics: [use sonic_attack]
    drops: [{draw: 40..80 eldritch_coin, if: chance 25%}]
  chthonian:
    name: Chthonian
    flavor: The chanting comes from the floor, and then so does the rest.
    tip: It cracks the floor a turn before it erupts, and is unseen until it is beside you, so watch the ground.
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
    tactics: [use erupt]
    drops: [{draw: 15..60 cold_coin, if: chance 25%}]
  shoggoth:
    name: Shoggoth
    flavor: It grows an eye to see you with, and then a great many mouths.
    tip: It splits under blades and fills corridors, so meet it on open ground with fire, cold or a hammer.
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
    traits: [regeneration 5, acid, amorphous]
    rules: [{when: hit, if: damage is critical, do: [{damage: 25..40 sanity, to: other}]}]
    tactics:
      - {do: use engulf, if: other is narrow}
      - use heavy_blow
    drops: [{draw: 15..60 cold_coin, if: chance 25%}]
  vampire_lord:
    name: Vampire Lord
    flavor: He thought he was the oldest evil in the world, and has taken the news badly.
    tip: His stare commands you and his marked bite heals him, so break his gaze and dodge his teeth.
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
    tactics:
      - {do: use domination, if: distance >= 2}
      - use feed
    drops: [{draw: 80..150 old_coin, if: chance 15%}, {draw: sword_cane, if: chance 20%}]
  flying_polyp:
    name: Flying Polyp
    flavor: Only parts of it are here at any one time.
    tip: Its wind hurls you down a marked line, so step aside, and never stand with a drop behind you.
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
    tactics: [use telekinesis]
    drops: [{draw: 30..60 eldritch_coin, if: chance 25%}]
  serpent_of_nkai:
    name: Serpent of N'kai
    plural: Serpents of N'kai
    flavor: It comes from a place that has never had a morning.
    tip: It sways to hypnotize and spits a cloud of venom, so keep moving and keep a corner near.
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
    tactics:
      - {do: use hypnosis, if: distance >= 2}
      - use spit_venom
    drops: [{draw: 50..100 eldritch_coin, if: chance 25%}]
