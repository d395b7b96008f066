monsters:
  koblin:
    name: Koblin
    flavor: Half goblin, half kobold, and all pockets.
    glyph: k
    color: lime
    depth: 1..8
    hp: 6
    damage: 3
    verb: jabs
    xp: 5
    group: 2..3
    tags: [kin]
    mods:
      - add: {speed: 50}
      - {add: {damage_dealt: 1}, if: count(allies within 1 where it is kin) > 0, describe: "Deals {damage_dealt} more damage beside another Koblin."}
    rules:
      - when: hit
        if: [damage is melee, chance 10%]
        describe: One blow in ten steals something that is not equipped.
        do: [seize: 1 random item in pack around other where it is not equipped and it is not keepsake]
  ogre:
    name: Ogre
    flavor: It has one idea, and the idea is a club.
    glyph: O
    color: tan
    depth: 2..8
    tier: 2
    hp: 18
    damage: 6
    verb: clubs
    xp: 15
    drops: [{draw: floor_loot, if: chance 25%}]
  mimic:
    name: Mimic
    flavor: It has held that pose for years, and it cannot keep this up for long.
    glyph: m
    color: gold
    depth: 2..8
    tier: 2
    hp: 20
    damage: 6
    verb: bites
    xp: 25
    frequency: 0
    bodiless: true
    drops: [treasure]
  trolorc:
    name: Trolorc
    flavor: Slow, solitary, and healing as you watch. Fire gives it pause.
    glyph: T
    color: green
    depth: 3..8
    tier: 3
    hp: 40
    damage: 10
    verb: mauls
    xp: 30
    mods: [add: {speed: -40}]
    rules:
      - {when: turn, if: hp < max_hp and self is not scorched, do: [adjust: {hp: 1}]}
      - {when: hurt, if: damage is fire, do: [apply: scorched for 10]}
    drops: [{draw: floor_loot, if: chance 25%}]
  mind_flayer:
    name: Mind Flayer
    flavor: It already knows what you were going to do, and has a better idea.
    glyph: F
    color: magenta
    depth: 5..8
    tier: 4
    hp: 28
    damage: 8
    verb: flays
    xp: 35
    grant: [mind_control, fear]
    mods: [add: {repertoire: 2}]
    drops: [{draw: scroll, if: chance 30%}]
  hydrake:
    name: Hydrake
    flavor: Every wound is a place to put another head.
    glyph: H
    color: teal
    depth: 6..8
    tier: 5
    hp: 50
    damage: 6
    verb: bites
    xp: 70
    rules:
      - when: hurt
        if: heads < 2 and self is alive
        describe: Each wound gives it another attack, up to three.
        do: [adjust: {heads: 1}, {say: "{self} sprouts another head!", tone: danger}]
      - when: hit
        if: &more_heads [heads > 0, self is not lashing]
        describe: Each extra head bites after the first has hit.
        do: &lash
          - apply: lashing for 1
          - strike: other
          - {strike: other, if: heads > 1}
      - {when: miss, if: *more_heads, describe: Each extra head bites after the first has missed., do: *lash}
  beholder:
    name: Beholder
    flavor: It wants only to be left alone, and has eight ways of saying so.
    glyph: B
    color: pink
    depth: 6..8
    tier: 5
    hp: 40
    damage: 9
    verb: gnaws
    xp: 50
    frequency: 7
    traits: [flight]
    grant: [healing_cleanse, turn_invisible, take_flight, baleful_fire, teleport, mind_control, fear, holy_sunder]
    mods:
      - add: {repertoire: 8}
      - {flag: shy, if: self is not known, describe: Slips away from you and from noise until you have seen it.}
      - {flag: hunting, if: self is known, describe: "Once seen, it chases you down."}
    drops: [{draw: wand, if: chance 30%}]
  demon:
    name: Demon
    flavor: It has been looking for you since you came down the stairs.
    glyph: "&"
    color: red
    depth: 7..8
    tier: 6
    hp: 40
    damage: 12
    verb: rends
    xp: 50
    tags: [unholy]
    grant: [baleful_fire, teleport, turn_invisible]
    mods: [{flag: hunting, add: {repertoire: 3}}]
    rules: [{when: cast, if: event is teleport, do: [cast: turn_invisible]}]

  ogre_lich:
    extends: ogre
    with: [lich]
    flavor: Nobody knows who helped it with the paperwork.
    depth: 4
    unique: true
    lair: barrow
    drops: [treasure]
  hydrake_lich:
    extends: hydrake
    with: [lich]
    flavor: It could not decide which head should live for ever, so they all do.
    depth: 8
    unique: true
    lair: ossuary
    rules: [{when: die, describe: Its death wins the game., do: [finish: victory]}]

statuses:
  # Keeps the extra heads from answering each other's bites.
  lashing: {name: Lashing, hidden: true}

tables:
  denizens:
    monsters:
      - {draw: living_or_undead, weight: 85}
      - {draw: living_or_undead with vampire, weight: 15, if: depth >= 5}
  living_or_undead:
    monsters:
      - {draw: native, weight: 75}
      - {draw: native with undead, weight: 25, if: depth >= 3}
