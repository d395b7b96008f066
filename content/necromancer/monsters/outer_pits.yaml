monsters:
  mirkwood_spider:
    extends: level_1_3
    name: Mirkwood Spider
    flavor: It has fed in the dark under the trees since the Shadow came.
    tip: It bites, and backs away while the poison works. Pin it against a wall.
    glyph: s
    color: gray
    depth: 1..5
    verb: bites
    tags: [spider]
    traits: [beast, venomous 3, dim_sighted 4]
    tactics: [{do: flee, if: self is attacking and other is poisoned, for: 1, describe: It gives ground after a bite that poisons.}]
  orc_slave:
    extends: level_1_3
    name: Orc Slave
    flavor: The whip has left it nothing but fear.
    tip: Once wounded it runs to wake the others. Finish it at a stroke, or bar its way.
    glyph: o
    color: tan
    depth: 1..5
    traits: [orcish, living, heavy_sleeper]
    tactics:
      - {do: use shriek on self, if: self is harmed and count(allies within 2 where it is unaware) > 0, describe: "Wounded, it shrieks when it reaches those who have not noticed you."}
      - {do: seek 1 nearest ally near 15 where it is unaware, if: self is harmed, for: 15, limit: once per run, describe: It runs to find them.}
      - {do: flee, if: self is harmed, for: 4, limit: once per run, describe: "With none to find, it only runs."}
  orc_scout:
    extends: level_1_3
    name: Orc Scout
    flavor: A small black tracker, bred to follow a scent over stone.
    tip: It needs two turns to sound its horn. Kill it or shove it first.
    glyph: o
    color: lime
    depth: 1..5
    traits: [orcish, living, keen_nose]
    mods: [add: {perception: 2}]
    grant: [sound_horn]
    tactics:
      - {do: use sound_horn on self, if: self is threatened and self is not unaware and distance <= 4, describe: "It sounds its horn once it is within {if} tiles of you."}
      - patrol
  giant_rat:
    extends: vermin
    name: Giant Rat
    flavor: It has grown fat beneath the cells.
    tip: Rats come at you from every side. Put a wall at your back.
    glyph: r
    color: brown
    depth: 1..5
    damage: 1d6
    group: 1..3
    traits: [dim_sighted 3]
    tactics: [surround]
    rules: [{when: hit, if: amount > 0 and chance 10%, describe: "{chance}% of its bites take {con} Constitution for {for} turns.", do: [{apply: diseased for 200, to: other}]}]
  bat:
    extends: vermin
    name: Bat
    flavor: A scrap of the forest's night.
    tip: It is fast, and flies where it will. Stand, and let it come to you.
    glyph: b
    color: gray
    depth: 1..5
    damage: 1d4
    traits: [sharp_ears, dim_sighted 2]
    mods: [{flag: flying, add: {evasion: 3, speed: 50}, describe: "It flies, and is fast, with a further +{evasion} Evasion."}]
    tactics: [{do: wander, if: chance 50%, describe: Half of its moves go any way at all.}]
  black_squirrel:
    extends: vermin
    name: Black Squirrel
    flavor: Even the small things of the wood have turned.
    tip: It snatches food and carries it back to where you found it. Follow, and take it back.
    glyph: r
    color: slate
    depth: 1..5
    damage: 1d3
    traits: [swift]
    tactics:
      - {do: go home, if: self has provision, describe: It runs home with what it has stolen.}
      - {do: use hoard on self, if: self has provision, describe: There it lets it fall.}
    rules:
      - when: hit
        if: other has provision
        limit: once per 20 turns
        describe: Its bite steals food.
        do: [seize: 1 random item in pack around other where it is provision]
  crebain:
    extends: vermin
    name: Crebain
    plural: Crebain
    flavor: What it sees, the hill soon knows.
    tip: It watches you for three turns, and then flies to tell. Kill it, or get out of its sight.
    glyph: b
    color: slate
    depth: 1..5
    damage: 1d4
    verb: pecks
    traits: [swift]
    mods: [flag: flying]
    tactics: [use spy, patrol]

  orc_warrior:
    extends: level_1_3
    name: Orc Warrior
    flavor: It wears no badge. Its master is not yet ready to be known.
    tip: Orcs work round behind you, where their blows tell. Meet them in a doorway.
    glyph: o
    color: green
    depth: 1..10
    tier: 3
    group: 1..2
    traits: [orcish, living, rank_and_file]
    drops: [{draw: common_gear, if: chance 10%}]
  orc_archer:
    extends: level_1_3
    name: Orc Archer
    flavor: Its shafts are black, and fletched from the crows.
    tip: It keeps its distance while its six arrows last. Wait for it round a corner.
    glyph: o
    color: yellow
    depth: 1..10
    tier: 3
    damage: 1d5
    wields: [shortbow, 6 arrow]
    traits: [orcish, living]
    mods: [{add: {accuracy: -3}, if: event is melee}]
    rules:
      - {when: hit, if: event is ranged, describe: A shot that hits shows where it stands., do: &bowstring [apply: overheard for 3]}
      - {when: miss, if: event is ranged, describe: So does one that misses., do: *bowstring}
    tactics: [{do: keep range 4, if: self has arrow, describe: "It keeps {within} tiles off while it has arrows."}, follow leader]
  warg_pup:
    extends: level_1_3
    name: Warg Pup
    flavor: It was weaned on prisoners.
    tip: The litter will not follow into a passage until you are weak. Take them at its mouth.
    glyph: w
    color: tan
    depth: 1..5
    tier: 3
    hp: 3d4
    damage: 1d6
    verb: bites
    group: 2..3
    traits: [beast, pack_tactics, living, swift]
  large_spider:
    extends: level_1_3
    name: Large Spider
    flavor: It does not close until its prey has stopped struggling.
    tip: Its strand lands where you stood. Step aside.
    glyph: s
    color: brown
    depth: 1..5
    tier: 3
    verb: bites
    tags: [spider]
    traits: [beast, dim_sighted 5]
    grant: [web_shot]
  giant_bat:
    extends: vermin
    name: Giant Bat
    flavor: Its wings span the passage.
    tip: Its screech takes two turns, and wakes the floor. Strike before it comes.
    glyph: b
    color: brown
    depth: 1..5
    tier: 3
    traits: [sharp_ears, dim_sighted 3, swift, hit_and_run]
    grant: [screech]
    mods: [flag: flying]
  swamp_adder:
    extends: vermin
    name: Swamp Adder
    flavor: It is the colour of the black water.
    tip: It lies unseen by the streams, and is slow to follow. Step back, and it must come to you.
    glyph: j
    color: olive
    depth: 1..5
    tier: 3
    damage: 1d6
    habitat: stream
    traits: [venomous 5, lumbering]
    mods: [flag: invisible]
    tactics: [lurk within 1]

  orc_captain:
    extends: level_4_5
    name: Orc Captain
    flavor: The others fear it more than they fear you.
    tip: Orcs within four tiles of it have +2 attack. Kill it, and its band scatters.
    glyph: o
    color: red
    depth: 3..10
    tier: 5
    tags: [commander, leader]
    traits: [orcish, living, behind_the_line 2]
    grant: [drive_on]
    tactics: [patrol]
    drops: [{draw: loot, if: chance 50%}]
  great_spider:
    extends: level_4_5
    name: Great Spider
    flavor: One of an old brood, that came up out of the south with the Shadow.
    tip: A web halves your attack and Evasion. Leave the marked ground, and never fight from one.
    glyph: s
    color: purple
    depth: 3..5
    tier: 5
    hp: 9d4
    verb: bites
    tags: [spider]
    traits: [beast, venomous 5, dim_sighted 4, bound_to_its_place]
    grant: [spin_web]
  warg:
    extends: level_4_5
    name: Warg
    flavor: There is a mind behind its eyes, and it hates you.
    tip: You cannot outrun it or throw it off the scent, but it cannot open a door.
    glyph: w
    color: gray
    depth: 3..20
    tier: 5
    verb: bites
    group: 1..2
    traits: [beast, pack_tactics, living, swift, keen_nose]
  half_orc:
    extends: level_4_5
    name: Half-orc
    flavor: It has gone among Men as a spy, and learned their tricks.
    tip: No lock stops it. It has one pot of fire, and a potion that is yours if you are quick.
    glyph: o
    color: pink
    depth: 3..5
    tier: 5
    tags: [cunning]
    traits: [orcish, living]
    drops: [potion_of_healing]
    grant: [swig, fire_pot]
    tactics: [patrol]

  orc_warchief:
    extends: level_4_5
    name: Orc Warchief
    flavor: Its armor is pieced from the mail of those it has killed.
    tip: Reach it before it can call its guards. When it is hurt, keep clear of its great stroke.
    glyph: O
    color: crimson
    depth: 5
    tier: 5
    unique: true
    lair: orc_barracks
    traits: [boss, orcish, living, hide 2]
    drops: [2 treasure]
    phases:
      - {name: Commanding, grant: [rally, drive_on]}
      - name: At bay
        if: 2 * hp <= max_hp
        grant: [cleave]
        rules: [{when: start, describe: It calls for no more help., do: [{say: "{self} flings down its whip, and takes its axe in both hands.", tone: bad}]}]
  broodmother:
    extends: level_4_5
    name: Broodmother Spider
    flavor: She has grown too great for the door by which she came in.
    tip: She cannot move, and can be left alone. To kill her, break the egg sacs first, and dodge her venom.
    glyph: S
    color: magenta
    depth: 4
    tier: 4
    unique: true
    lair: broodmothers_lair
    verb: bites
    tags: [spider]
    traits: [boss, beast, venomous 8]
    grant: [hatch, spit_venom]
    drops: [2 treasure]
    mods:
      - flag: rooted
      - {add: {melee: count(allies near 8 where it is egg_sac) - 2, evasion: count(allies near 8 where it is egg_sac) - 2}, describe: Each egg sac destroyed costs her 1 Melee and Evasion.}
  egg_sac:
    name: Egg Sac
    flavor: Something turns over inside it.
    tip: Each one that you break weakens the Broodmother.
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
  hoard: {name: Hoard, announce: "{self} hides its prize.", do: [drop: provision]}
  swig:
    name: Drink a potion
    warning: "{self} pulls a cork with its teeth."
    announce: "{self} drains the flask."
    chance: 100%
    windup: 1
    if: self has potion_of_healing and 2 * hp < max_hp
    describe: Regains {hp} health.
    do: [spend: potion_of_healing, adjust: {hp: 25}]
