monsters:
  skeleton:
    extends: level_6_8
    name: Skeleton
    flavor: Held together by an order that nobody has countermanded.
    glyph: z
    color: white
    depth: 4..10
    tier: 6
    traits: [unliving, brittle, hide 1]
  zombie:
    extends: level_6_8
    name: Zombie
    flavor: It knows where you are, and it has nothing else to do.
    glyph: z
    color: olive
    depth: 4..10
    tier: 6
    traits: [unliving, hide 1]
    mods: [{flag: hunting, add: {speed: -50, evasion: -4}, scale: {max_hp: 100%}}]
  hill_troll:
    extends: level_6_8
    name: Hill Troll
    flavor: It flinches from your lantern, on general principles.
    glyph: T
    color: tan
    depth: 4..10
    tier: 6
    verb: clubs
    traits: [troll, light_hater, living]
  cave_spider:
    extends: level_6_8
    name: Cave Spider
    flavor: Nobody ever looks up.
    glyph: s
    color: white
    depth: 4..10
    tier: 6
    verb: bites
    tags: [spider]
    traits: [beast, hide 1]
    mods: [{flag: invisible, if: self is not dropped, describe: It is unseen on the ceiling until it drops.}]
    rules:
      - when: approach
        if: self is not dropped
        describe: It drops on whoever steps beside it, and strikes first.
        do: [apply: dropped, {say: "{self} drops from the ceiling!", tone: danger}, rouse: 30, strike: other]
      - {when: act, if: self is attacking and self is not dropped, describe: Attacking brings it down too., do: [apply: dropped]}

  mirk_troll:
    extends: level_6_8
    name: Mirk-Troll
    flavor: Bred under the black trees. Light means nothing to it, and its club is smeared with something.
    glyph: T
    color: green
    depth: 6..15
    tier: 8
    verb: clubs
    traits: [troll, venomous 4, living]
  skeleton_warrior:
    extends: level_6_8
    name: Skeleton Warrior
    flavor: It has forgotten its name, but not its drill.
    glyph: z
    color: silver
    depth: 6..15
    tier: 8
    traits: [unliving]
    mods: [{add: {defense: 4}, if: other is ahead, describe: "+{defense} Evasion against whoever it faces."}]
  ghoul:
    extends: level_6_8
    name: Ghoul
    flavor: It prefers them fresh, and is willing to arrange it.
    glyph: z
    color: lime
    depth: 6..10
    tier: 8
    verb: claws
    traits: [unliving, hide 1]
    rules:
      - when: hit
        if: amount > 0 and other is not paralysed and self passes will vs other.will
        describe: Whoever it wounds loses a turn, unless their Will withstands its own.
        do: [{apply: paralysed for 1, to: other}]
  easterling_soldier:
    extends: level_6_8
    name: Easterling Soldier
    flavor: A long way from home, and well paid for it.
    glyph: p
    color: orange
    depth: 6..10
    tier: 8
    group: 2
    traits: [disciplined, living]
    drops: [{draw: supplies, if: chance 20%}]
  dark_acolyte:
    extends: level_6_8
    name: Dark Acolyte
    flavor: He hopes to be dead himself one day, if he works hard.
    glyph: p
    color: slate
    depth: 6..10
    tier: 8
    traits: [living, hide 1]
    grant: [dark_prayer]
    drops: [{draw: potion tier depth, if: chance 30%}]

  wight:
    extends: level_9_10
    name: Wight
    flavor: It is cold, and you are not, and it feels that this is unfair.
    glyph: W
    color: gray
    depth: 8..15
    tier: 10
    verb: grips
    traits: [unliving]
    rules:
      - when: hit
        if: amount > 0 and other is hero
        describe: Half of each wound comes off your maximum health, until you rest.
        do: [{to: other, do: [adjust: {lost_life: (amount + 1) / 2}, apply: withered]}]
  half_troll:
    extends: level_9_10
    name: Half-troll
    flavor: The other half is not much comfort.
    glyph: T
    color: pink
    depth: 8..10
    tier: 10
    traits: [regeneration 1, living]
  easterling_champion:
    extends: level_9_10
    name: Easterling Champion
    flavor: He waves the others back.
    glyph: p
    color: gold
    depth: 8..10
    tier: 10
    tags: [easterling, leader]
    traits: [living]
    mods: [{add: {damage_dice: 1}, if: other is foe and count(allies within 2 around other) = 0, describe: One more die of damage when it fights alone.}]
    drops: [{draw: fine_gear, if: chance 50%}]
  dark_sorcerer:
    extends: level_9_10
    name: Dark Sorcerer
    flavor: He came to learn, and was not told the fee.
    glyph: p
    color: violet
    depth: 8..10
    tier: 10
    traits: [living, hide 1]
    grant: [gather_dark, instil_fear, hex]
    drops: [scroll tier depth]
  corpse_candle:
    extends: level_9_10
    name: Corpse-candle
    flavor: Such a friendly little light.
    glyph: "*"
    color: lime
    depth: 8..10
    tier: 10
    verb: sears
    traits: [unliving, beast, hide 0]
    grant: [beckon]
    mods: [{flag: flying, add: {light: 2}}]

  troll_chieftain:
    extends: level_9_10
    name: Troll Chieftain
    flavor: It got the job by eating the last one. Keep a boulder between you.
    glyph: T
    color: crimson
    depth: 10
    tier: 10
    unique: true
    lair: troll_kings_cave
    verb: smashes
    traits: [boss, troll, living]
    grant: [hurl_boulder]
    mods: [{add: {attack_time: -35}, if: 2 * hp <= max_hp, describe: At half health it strikes three times in two turns.}]
    drops: [2 treasure]
  master_torturer:
    extends: level_9_10
    name: Master Torturer
    flavor: He knows just where everything is attached.
    glyph: P
    color: red
    depth: 9
    tier: 9
    unique: true
    lair: torturers_workshop
    verb: cuts
    traits: [boss, living, rending 2]
    rules:
      - when: hit
        if: amount > 0 and other is hero
        describe: Each wound takes {lost_dex} Dexterity for a time.
        do: [{to: other, do: [adjust: {lost_dex: 1}, apply: drained]}]
    drops: [2 treasure, cell_key]

statuses:
  dropped: {name: Dropped, hidden: true}
