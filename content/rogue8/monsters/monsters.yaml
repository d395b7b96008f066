# Each monster is one problem, which its `tip` states. Its marked attacks are in moves.yaml and spells/hostile.yaml.
# encounters.yaml says who is met with whom. Those with a frequency of 0 are never drawn alone.
monsters:
  koblin:
    name: Koblin
    flavor: Half goblin, half kobold, and all pockets.
    tip: They surround you and hit harder side by side, so meet them in a doorway. Catch a thief while it gloats.
    glyph: k
    color: lime
    depth: 1..8
    hp: 6
    damage: 3
    verb: jabs
    xp: 5
    frequency: 0
    group: 2..3
    tags: [kin]
    mods:
      - add: {speed: 50}
      - {add: {damage_dealt: 1}, if: count(allies within 1 where it is kin) > 0, describe: "Deals {damage_dealt} more damage beside another Koblin."}
    tactics:
      # It outruns the hero, so it has to be vain enough to be caught.
      - {do: use gloat on self, if: self is light_fingered and distance >= 3, describe: "With loot and a head start, it stops to gloat."}
      - {do: flee, if: self is light_fingered, describe: Runs off with what it steals.}
      - surround
    rules:
      - when: hit
        if: [damage is melee, chance 10%, count(items in pack around other where it is not equipped and it is not keepsake) > 0]
        describe: One blow in ten steals one thing that is not equipped.
        do:
          - seize: 1 random item in pack around other where it is not equipped and it is not keepsake
          - apply: light_fingered for 25
      - when: dying
        if: [count(items in pack) > 0, self is not undead or risings > 0 or self is sundered]
        describe: What it stole stays in its corpse until you inspect or lift that.
        do: [{say: It has fallen on what it stole. Inspect the corpse to get that back., tone: good, to: player}]
  # The doorway that is safe from Koblins is where the soup lands.
  koblin_cook:
    name: Koblin Cook
    flavor: It is always soup, and it is always too hot.
    tip: It throws soup at whoever stands still. Step off the mark, and let a Koblin step onto it.
    glyph: k
    color: orange
    depth: 1..8
    hp: 6
    damage: 2
    verb: ladles
    xp: 8
    frequency: 0
    tags: [kin]
    tactics:
      - use soup
      - {do: keep range 3, if: count(allies within 4) > 0, describe: Keeps behind its friends while it has any.}
    drops: [{draw: cleansing_potion, if: chance 15%}]
  # Its blast is too wide for one step and slow enough to be stopped, so the choice is to run at it or away.
  koblin_borrower:
    name: Koblin Borrower
    flavor: It has a page of your Book, and reads with one finger.
    tip: It needs three turns to read out a fireball. Reach it first, or walk clear and let its friends take the blast.
    glyph: k
    color: gold
    depth: 2..8
    hp: 8
    damage: 2
    verb: pokes
    xp: 12
    frequency: 0
    tags: [kin]
    tactics:
      - {do: use read_aloud, if: distance >= 3}
      - {do: keep range 4, if: count(allies within 4) > 0, describe: Keeps behind its friends while it has any.}
    drops: [{draw: scroll of baleful_fire, if: chance 50%}]
  # It takes away the doorway, the river and the step back from a Trolorc.
  koblin_angler:
    name: Koblin Angler
    flavor: It has never caught a fish, and has stopped being particular.
    tip: Step sideways off its line, or it reels you in among its friends. Stepping back does not help.
    glyph: k
    color: sky
    depth: 5..8
    hp: 12
    damage: 4
    verb: gaffs
    xp: 15
    frequency: 0
    tags: [kin]
    tactics:
      - {do: use cast_line, if: distance >= 2 and distance <= 5}
      - {do: keep range 4, if: count(allies within 4) > 0, describe: Keeps behind its friends while it has any.}
  ogre:
    name: Ogre
    flavor: It has one idea, and the idea is a club.
    tip: Step off the marked tile, and its club sticks in the floor or in one of its friends.
    glyph: O
    color: tan
    depth: 1..4
    tier: 2
    hp: 18
    damage: 6
    verb: clubs
    xp: 15
    frequency: 2
    tactics: [use big_idea]
    drops: [{draw: floor_loot, if: chance 25%}]
  mimic:
    name: Mimic
    flavor: It has held that pose for years, and it cannot keep this up for long.
    tip: It tires after ten turns, so you can walk away. Only killing it gets you its treasure.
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
    flavor: Slow, solitary, and healing as you watch.
    tip: Back away from its swing. It mends itself unless it is scorched, so use your torch on it.
    glyph: T
    color: green
    depth: 3..8
    tier: 3
    hp: 40
    damage: 10
    verb: mauls
    xp: 30
    frequency: 5
    mods: [add: {speed: -40}]
    tactics:
      - {do: use knit on self, if: hp <= max_hp / 2 and self is not scorched, describe: "At half health it spends two turns healing, unless it is scorched."}
      - {do: use windmill, if: distance = 1}
    rules:
      - {when: turn, if: hp < max_hp and self is not scorched, describe: "Heals {hp} HP a turn, unless it is scorched.", do: [adjust: {hp: 1}]}
      - {when: hurt, if: damage is fire, describe: "Fire scorches it for {for} turns.", do: [apply: scorched for 10]}
    drops: [{draw: floor_loot, if: chance 25%}]
  mind_flayer:
    name: Mind Flayer
    flavor: It already knows what you were going to do, and has a better idea.
    tip: When it stares, get out of its sight or interrupt it, or it will taste your brain. Kill it to free its servants.
    glyph: F
    color: magenta
    depth: 5..8
    tier: 4
    hp: 28
    damage: 8
    verb: flays
    xp: 35
    frequency: 0
    mods:
      - {add: {damage_dealt: 8}, if: other is thrall, describe: "Deals {damage_dealt} more damage to the enthralled."}
    tactics:
      - use long_stare
      - {do: use awful_face, if: other is not thrall and hp < max_hp, describe: "Once it is hurt, it casts Fear along a marked line."}
      - {do: keep range 3, if: other is not thrall and count(allies within 4) > 0, describe: Keeps behind its servants.}
    drops: [{draw: scroll, if: chance 30%}]
  hydrake:
    name: Hydrake
    flavor: Every wound is a place to put another head.
    tip: Each wound grows a head unless it is scorched, so lead with fire. Keep room to step out of its breath.
    glyph: H
    color: teal
    depth: 6..8
    tier: 5
    hp: 50
    damage: 6
    verb: bites
    xp: 70
    tactics: [use dragon_breath]
    rules:
      - when: hurt
        if: damage is fire
        describe: Fire scorches it for {for} turns.
        do: [apply: scorched for 5]
      - when: hurt
        if: [heads < 2, self is alive, self is not scorched]
        describe: Unless it is scorched, each wound gives it another bite, up to three.
        do: [adjust: {heads: 1}, apply: extra_head, {say: "{self} {sprouts|sprout} another head!", tone: danger}]
  beholder:
    name: Beholder
    flavor: It wants only to be left alone, and has eight ways of saying so.
    tip: Half of your blows miss a flier, so shoot it, throw things or fly yourself. Each eye shows where it is looking.
    glyph: B
    color: pink
    depth: 6..8
    tier: 5
    hp: 40
    damage: 9
    verb: gnaws
    xp: 50
    traits: [flight]
    immune: [airborne]  # or the two would add up to a foe that no blow can hit
    grant: [known_cleanse, known_invisibility, gathered_fire, crash_landing, long_stare, awful_face]
    tactics: [use brief_flight, use sundering_glare]
    mods:
      - {add: {repertoire: 8}, describe: "Has an eye for each of the eight spells, and uses most of them seldom."}
      - {flag: shy, if: self is not known, describe: Slips away from you and from noise until you have seen it.}
      - {flag: hunting, if: self is known, describe: "Once seen, it chases you down."}
    drops: [{draw: wand, if: chance 30%}]
  demon:
    name: Demon
    flavor: It has been looking for you since you came down the stairs.
    tip: It teleports onto you and explodes, unless you step aside. Then it is next to you, invisible. It fears holy things.
    glyph: "&"
    color: red
    depth: 7..8
    tier: 6
    hp: 40
    damage: 12
    verb: rends
    xp: 50
    frequency: 0
    tags: [unholy]
    mods: [flag: hunting]
    tactics:
      - {do: use crash_landing, if: self is not invisibility}
      - {do: use gathered_fire, if: distance >= 2}
    rules:
      - when: cast
        if: event is crash_landing
        describe: Turns invisible after each Teleport, until it attacks.
        # Landing a wind-up is no action, so the excuse would be left over for its first blow.
        do: [cast: turn_invisible, cure: unobtrusive]

statuses:
  light_fingered:
    name: Thief
    flavor: That is yours.
    tone: plain
  extra_head:
    name: Extra head
    flavor: It has opinions of its own, and teeth.
    tone: good
    stacks: each
    blows: [{}]

renamed:
  statuses: {lashing: extra_head}
