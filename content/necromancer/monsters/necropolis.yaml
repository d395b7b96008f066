monsters:
  easterling_warrior:
    extends: level_11_13
    name: Easterling Warrior
    flavor: Twenty years in the line, and never the first to step back.
    tip: Two together are harder to hit, and thrust past each other. Catch one before they close ranks.
    glyph: p
    color: red
    depth: 9..15
    tier: 11
    group: 1..2
    traits: [disciplined, living, night_blind]
    drops: [{draw: supplies, if: chance 25%}]
  ghast:
    extends: level_11_13
    name: Ghast
    flavor: The air about it has been shut in a tomb for an age.
    tip: Beside it you have -2 attack. Step off the line of its jaws when it swells.
    glyph: z
    color: yellow
    depth: 9..15
    tier: 11
    verb: claws
    tags: [reeking]
    traits: [unliving, lumbering, dim_sighted 4]
    grant: [retch]

  olog_hai:
    extends: level_11_13
    name: Olog-hai
    plural: Olog-hai
    flavor: A troll with its master's will in it, hard as stone and unafraid of day.
    tip: Its hammer ruins armor. Never stay on the mark.
    glyph: T
    color: slate
    depth: 11..20
    tier: 13
    verb: hammers
    traits: [troll, living, heavy_sleeper]
    grant: [crushing_blow]
    rules:
      - when: hit
        if: event is critical
        describe: A critical hit takes a side off your shield or body armor, until it is repaired at a forge.
        do: [{temper: -1, to: 1 random item in pack around other where it is equipped and it is plated}]
  barrow_wight:
    extends: level_11_13
    name: Barrow-wight
    flavor: Rings clink on its fingers. It has a place laid ready for you.
    tip: Break its song with a shove or a corner. Let alone, it keeps to its barrow.
    glyph: W
    color: teal
    depth: 11..20
    tier: 13
    verb: grips
    traits: [unliving, lumbering, bound_to_its_place]
    grant: [barrow_curse]
  necromancer_adept:
    extends: level_11_13
    name: Necromancer Adept
    flavor: He has learned the least of his master's arts, and it has turned his hair white.
    tip: Every pile of bones near him is a Skeleton. Trample or burn them, or break his chant.
    glyph: p
    color: purple
    depth: 11..15
    tier: 13
    traits: [living, hide 1, night_blind, behind_the_line 1]
    grant: [raise_dead]
    drops: [{draw: wand tier depth, if: chance 40%}]
  vampire_thrall:
    extends: level_11_13
    name: Vampire Thrall
    flavor: It has been bled so often that it thinks of nothing else.
    tip: It smells your wounds from far off, and they make it fast. Meet it whole.
    glyph: v
    color: pink
    depth: 11..15
    tier: 13
    verb: bites
    traits: [living, hide 1]
    mods:
      - {add: {speed: 50, hearing: 8}, if: 4 * player.hp <= 3 * player.max_hp, describe: "While you have lost a quarter of your health, it is fast and has +{hearing} to notice you."}
  black_numenorean:
    extends: level_11_13
    name: Black Númenórean
    flavor: His fathers knelt to this master before the sea took their island.
    tip: Words and wands do little to him. His bolt strikes all on its line, so let a servant stand in it.
    glyph: p
    color: navy
    depth: 11..20
    tier: 13
    traits: [living, night_blind]
    grant: [dark_bolt, hex]
    tactics: [patrol]
    mods: [{add: {will: 10}, if: event is word or event is device, describe: "+{will} Will against words and devices."}]
    drops: [{draw: loot, if: chance 40%}]

  lost_traveler:
    extends: level_14_15
    name: Lost Traveler
    flavor: He is unhurt and well fed, seven hundred feet under Dol Guldur.
    tip: He begs you to come closer. Do not.
    glyph: p
    color: brown
    depth: 13..15
    tier: 0
    rules:
      - when: turn
        if: count(foes within 2) > 0 or hp < max_hp
        describe: He will not keep this shape if he is wounded, or within {within} tiles of you.
        do: [morph: werewolf]
  werewolf:
    extends: level_14_15
    name: Werewolf
    plural: Werewolves
    flavor: A fell spirit of the Elder Days, prisoned in the body of a wolf.
    tip: It is too fast to flee. Step off the mark when it crouches, and strike as it lands.
    glyph: w
    color: brown
    depth: 13..20
    tier: 15
    frequency: 0
    verb: savages
    traits: [pack_tactics, rending 3, living, keen_nose]
    grant: [pounce]
    mods: [add: {speed: 50}]
  vampire:
    extends: level_14_15
    name: Vampire
    flavor: Its wings are barbed with iron at every joint.
    tip: It heals by what it drinks, and darts out of reach. Fight it where it has no room.
    glyph: v
    color: crimson
    depth: 13..15
    tier: 15
    verb: bites
    traits: [unliving, life_steal, swift, sharp_ears, hit_and_run]
    mods: [flag: flying]
  phantom:
    extends: level_14_15
    name: Phantom
    flavor: One of the houseless, who would not go west when it was called.
    tip: Half of all blows pass through it, but no wand misses. It drifts, and is easily left behind.
    glyph: G
    color: silver
    depth: 13..20
    tier: 15
    verb: chills
    tags: [shade]
    traits: [unliving, hide 0, dim_sighted 3]
    mods: [{flag: flying, add: {elusion: 50}}]
    tactics: [{do: wander, if: chance 30%, describe: "On {chance}% of its turns it drifts at random."}]
  shadow:
    extends: level_14_15
    name: Shadow
    flavor: Nothing is casting it.
    tip: It will not enter a lit place, and is weak in a strong light.
    glyph: G
    color: slate
    depth: 13..15
    tier: 15
    verb: touches
    tags: [shade]
    traits: [unliving, light_hater, hide 1, swift]
    tactics: [keep to dark]
    rules:
      - when: hit
        if: amount > 0 and other is hero
        describe: Each wound takes {lost_str} Strength for a time.
        do: [{to: other, do: [adjust: {lost_str: 1}, apply: drained]}]
  crypt_lord:
    extends: level_14_15
    name: Crypt Lord
    flavor: It was buried with its household, and has not released them.
    tip: The dead near it have +2 attack, and those that it raised fall when it falls.
    glyph: W
    color: gold
    depth: 11..15
    tier: 15
    tags: [overlord, leader]
    traits: [unliving, lumbering, behind_the_line 2]
    grant: [raise_dead, call_the_household]
    drops: [treasure]
    rules:
      - when: die
        describe: The Skeletons that it raised fall with it.
        do: [remove: allies near 10 where it is skeleton and it is summoned]

  lesser_nazgul:
    extends: level_14_15
    name: Lesser Nazgûl
    flavor: He was a king of Men, and took a ring as a gift.
    tip: Plain steel cannot touch him, and he fears fire. He is all but blind, so go softly and keep wide of him.
    glyph: N
    color: gray
    depth: 15
    tier: 15
    unique: true
    lair: nazguls_quarters
    verb: stabs
    traits: [boss, unliving, wraith_flesh, black_breath 3, morgul_edge, dim_sighted 3, keen_nose]
    grant: [morgul_thrust]
    drops: [2 treasure, waters_of_rivendell]
