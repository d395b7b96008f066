monsters:
  mirkwood_spider:
    extends: level_1_3
    name: Mirkwood Spider
    flavor: The size of a dog, and less pleased to see you.
    glyph: s
    color: gray
    depth: 1..5
    verb: bites
    tags: [spider]
    traits: [beast, venomous 3]
  orc_slave:
    extends: level_1_3
    name: Orc Slave
    flavor: It has been beaten by experts, and does not think that you will be gentler.
    glyph: o
    color: tan
    depth: 1..5
    traits: [orcish, living]
    rules:
      - when: hurt
        if: self is alive
        limit: once per run
        describe: When first wounded it runs, shrieking.
        do: [say: "{self} runs off shrieking.", apply: afraid for 8, noise: 5]
  orc_scout:
    extends: level_1_3
    name: Orc Scout
    flavor: Mostly nostril.
    glyph: o
    color: lime
    depth: 1..5
    traits: [orcish, living]
    mods: [add: {perception: 2}]
    rules:
      - when: act
        if: self is not unaware and count(allies within 6 where it is asleep) > 0
        describe: Once alert, it wakes the sleepers within {within}.
        do: [say: "{self} kicks the others awake.", {rouse: 20, to: allies within 6 where it is asleep}]
  giant_rat:
    extends: vermin
    name: Giant Rat
    flavor: It lives on what the orcs will not eat.
    glyph: r
    color: brown
    depth: 1..5
    damage: 1d6
    rules: [{when: hit, if: amount > 0 and chance 10%, describe: "{chance}% of its bites take {con} Constitution for {for} turns.", do: [{apply: diseased for 200, to: other}]}]
  bat:
    extends: vermin
    name: Bat
    flavor: It does not know where it is going either.
    glyph: b
    color: gray
    depth: 1..5
    damage: 1d4
    mods: [{flag: flying, add: {evasion: 3, confusion: 40}}]
  black_squirrel:
    extends: vermin
    name: Black Squirrel
    flavor: They say that it tastes horrible. It is making sure that you find out.
    glyph: r
    color: slate
    depth: 1..5
    damage: 1d3
    rules:
      - when: hit
        if: other has provision
        describe: Steals food, and runs.
        do: [seize: 1 random item in pack around other where it is provision, apply: afraid for 30]
  crebain:
    extends: vermin
    name: Crebain
    plural: Crebain
    flavor: It is counting you.
    glyph: b
    color: slate
    depth: 1..5
    damage: 1d4
    verb: pecks
    mods: [flag: flying]
    rules:
      - when: act
        if: self is not unaware and self is threatened
        limit: once per run
        describe: On seeing you it makes off. If it lives {for} turns, the floor's Alertness rises by 5.
        do: [say: "{self} croaks, and makes off with the news.", apply: bearing_news for 10]

  orc_warrior:
    extends: level_1_3
    name: Orc Warrior
    flavor: There are always more.
    glyph: o
    color: green
    depth: 1..10
    tier: 3
    group: 1..2
    traits: [orcish, living]
    drops: [{draw: plain tier depth, if: chance 15%}]
  orc_archer:
    extends: level_1_3
    name: Orc Archer
    flavor: It would much rather that you stayed over there.
    glyph: o
    color: yellow
    depth: 1..10
    tier: 3
    damage: 1d5
    wields: [shortbow, 6 arrow]
    traits: [orcish, living]
    mods: [{add: {accuracy: -3}, if: event is melee}]
  warg_pup:
    extends: level_1_3
    name: Warg Pup
    flavor: It will grow into those feet, unless you see to it.
    glyph: w
    color: tan
    depth: 1..5
    tier: 3
    hp: 3d4
    damage: 1d6
    verb: nips
    group: 2..3
    traits: [beast, pack_tactics, living]
  large_spider:
    extends: level_1_3
    name: Large Spider
    flavor: It likes its dinner to keep still.
    glyph: s
    color: brown
    depth: 1..5
    tier: 3
    verb: bites
    tags: [spider]
    traits: [beast]
    grant: [web_shot]
  giant_bat:
    extends: vermin
    name: Giant Bat
    flavor: You feel its voice in your teeth.
    glyph: b
    color: brown
    depth: 1..5
    tier: 3
    grant: [screech]
    mods: [flag: flying]
  swamp_adder:
    extends: vermin
    name: Swamp Adder
    flavor: That was not a root.
    glyph: j
    color: olive
    depth: 1..5
    tier: 3
    damage: 1d6
    traits: [venomous 5]
    mods: [flag: invisible]

  orc_captain:
    extends: level_4_5
    name: Orc Captain
    flavor: The others are more afraid of it than of you. Orcs within four tiles of it have +2 attack.
    glyph: o
    color: red
    depth: 3..10
    tier: 5
    tags: [commander, leader]
    traits: [orcish, living]
    drops: [{draw: loot, if: chance 50%}]
  great_spider:
    extends: level_4_5
    name: Great Spider
    flavor: It has been spinning since before the hill went bad.
    glyph: s
    color: purple
    depth: 3..5
    tier: 5
    hp: 9d4
    verb: bites
    tags: [spider]
    traits: [beast, venomous 5]
    grant: [spin_web]
  warg:
    extends: level_4_5
    name: Warg
    flavor: It understands every word that you say.
    glyph: w
    color: gray
    depth: 3..10
    tier: 5
    verb: bites
    group: 1..2
    traits: [beast, pack_tactics, living]
  half_orc:
    extends: level_4_5
    name: Half-orc
    flavor: It could pass in Bree, on a dark night. No lock stops it.
    glyph: o
    color: pink
    depth: 3..5
    tier: 5
    tags: [cunning]
    traits: [orcish, living]
    drops: [potion_of_healing]
    grant: [swig]

  orc_warchief:
    extends: level_4_5
    name: Orc Warchief
    flavor: It wears the armor of everyone who has disagreed with it.
    glyph: O
    color: crimson
    depth: 5
    tier: 5
    unique: true
    lair: orc_barracks
    traits: [boss, orcish, living, hide 2]
    grant: [rally]
    drops: [2 treasure]
  broodmother:
    extends: level_4_5
    name: Broodmother Spider
    flavor: She has not fitted through the door for a hundred years.
    glyph: S
    color: magenta
    depth: 4
    tier: 4
    unique: true
    lair: broodmothers_lair
    verb: bites
    tags: [spider]
    traits: [boss, beast, venomous 8]
    grant: [hatch]
    drops: [2 treasure]
    mods:
      - flag: rooted
      - {add: {melee: count(allies near 8 where it is egg_sac) - 2, evasion: count(allies near 8 where it is egg_sac) - 2}, describe: Each egg sac destroyed costs her 1 Melee and Evasion.}
  egg_sac:
    name: Egg Sac
    flavor: It moves a little.
    glyph: e
    color: white
    depth: 4
    tier: 0
    frequency: 0
    hp: 10
    damage: 0
    tags: [fearless, spider]
    mods: [{flag: [rooted, helpless, dormant], add: {evasion: -5}}]

abilities:
  web_shot:
    name: Web Shot
    announce: "{self} flings a strand of web."
    aim: {range: 5, hits: foes}
    limit: once per 10 turns
    do: [{apply: slowed for 4, if: it fails evasion vs 5}]
  screech:
    name: Screech
    announce: "{self} screeches."
    limit: once per 20 turns
    do: [noise: 10]
  spin_web:
    name: Web Trap
    announce: "{self} throws a web over the ground."
    aim: {range: 4, shape: spot}
    limit: once per 10 turns
    do: [{paint: web, to: tile, if: it is bare}]
  swig:
    name: Drink a potion
    announce: "{self} pulls a cork with its teeth."
    chance: 100%
    if: self has potion_of_healing and 2 * hp < max_hp
    do: [spend: potion_of_healing, adjust: {hp: 25}]
  rally:
    name: Rally
    announce: "{self} bellows for its guards."
    limit: twice per run
    do: [spawn: 2 orc_warrior]
  hatch:
    name: Spawn
    announce: An egg sac splits.
    if: count(allies near 8 where it is egg_sac) > 0
    limit: once per 12 turns
    do: [{spawn: mirkwood_spider, to: 1 random ally near 8 where it is egg_sac}]

statuses:
  bearing_news:
    name: Spying
    mods: [flag: fleeing]
    rules:
      - when: expire
        do:
          - {to: player, do: [{say: Somewhere a crow is telling all that it knows., tone: bad}, adjust: {alarm: 5}]}
          - remove: self
