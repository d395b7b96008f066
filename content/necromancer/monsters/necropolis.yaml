monsters:
  easterling_warrior:
    extends: level_11_13
    name: Easterling Warrior
    flavor: Twenty years in the line, and never once the first to step back.
    glyph: p
    color: red
    depth: 9..15
    tier: 11
    group: 1..2
    traits: [disciplined, living]
    drops: [{draw: supplies, if: chance 25%}]
  ghast:
    extends: level_11_13
    name: Ghast
    flavor: Whoever stands beside it has -2 attack, and would rather not talk about it.
    glyph: z
    color: yellow
    depth: 9..15
    tier: 11
    verb: claws
    tags: [reeking]
    traits: [unliving]

  olog_hai:
    extends: level_11_13
    name: Olog-hai
    plural: Olog-hai
    flavor: A troll that has been to school.
    glyph: T
    color: slate
    depth: 11..20
    tier: 13
    verb: hammers
    traits: [troll, living]
    rules:
      - when: hit
        if: event is critical
        describe: A critical hit takes a side off your shield or body armor, until it is repaired at a forge.
        do: [{temper: -1, to: 1 random item in pack around other where it is equipped and it is plated}]
  barrow_wight:
    extends: level_11_13
    name: Barrow-wight
    flavor: It has a place laid out for you, with a sword across the neck.
    glyph: W
    color: teal
    depth: 11..20
    tier: 13
    verb: grips
    traits: [unliving]
    grant: [barrow_curse]
  necromancer_adept:
    extends: level_11_13
    name: Necromancer Adept
    flavor: To him every corpse is a colleague. Trample or burn the bones first.
    glyph: p
    color: purple
    depth: 11..15
    tier: 13
    traits: [living, hide 1]
    grant: [raise_dead]
    drops: [{draw: wand tier depth, if: chance 40%}]
  vampire_thrall:
    extends: level_11_13
    name: Vampire Thrall
    flavor: It gets the leftovers.
    glyph: v
    color: pink
    depth: 11..15
    tier: 13
    verb: bites
    traits: [living, hide 1]
    mods: [{add: {speed: 50}, if: 4 * player.hp <= 3 * player.max_hp, describe: It is fast while you have lost a quarter of your health.}]
  black_numenorean:
    extends: level_11_13
    name: Black Númenórean
    flavor: His people knew your words before yours did.
    glyph: p
    color: navy
    depth: 11..20
    tier: 13
    traits: [living]
    grant: [dark_bolt, hex]
    mods: [{add: {will: 10}, if: event is word or event is device, describe: "+{will} Will against words and devices."}]
    drops: [{draw: loot, if: chance 40%}]

  lost_traveler:
    extends: level_14_15
    name: Lost Traveler
    flavor: He is so glad to see you. He has such a wide smile.
    glyph: p
    color: brown
    depth: 13..15
    tier: 0
    rules:
      - when: turn
        if: count(foes within 2) > 0 or hp < max_hp
        describe: He would like to come a little closer.
        do: [morph: werewolf]
  werewolf:
    extends: level_14_15
    name: Werewolf
    plural: Werewolves
    flavor: An old spirit in a wolf, in a man.
    glyph: w
    color: brown
    depth: 13..20
    tier: 15
    frequency: 0
    verb: savages
    traits: [pack_tactics, rending 3, living]
    mods: [add: {speed: 50}]
  vampire:
    extends: level_14_15
    name: Vampire
    flavor: It hangs in its own wings like a coat.
    glyph: v
    color: crimson
    depth: 13..15
    tier: 15
    verb: bites
    traits: [unliving, life_steal]
    mods: [flag: flying]
  phantom:
    extends: level_14_15
    name: Phantom
    flavor: Only about half of it is here.
    glyph: G
    color: silver
    depth: 13..20
    tier: 15
    verb: chills
    tags: [shade]
    traits: [unliving, hide 0]
    mods: [{flag: flying, add: {elusion: 50}}]
  shadow:
    extends: level_14_15
    name: Shadow
    flavor: Nothing is casting it.
    glyph: G
    color: slate
    depth: 13..15
    tier: 15
    verb: touches
    tags: [shade]
    traits: [unliving, light_hater, hide 1]
    rules:
      - when: hit
        if: amount > 0 and other is hero
        describe: Each wound takes {lost_str} Strength for a time.
        do: [{to: other, do: [adjust: {lost_str: 1}, apply: drained]}]
  crypt_lord:
    extends: level_14_15
    name: Crypt Lord
    flavor: It was buried with its household, and still keeps them busy.
    glyph: W
    color: gold
    depth: 11..15
    tier: 15
    tags: [overlord, leader]
    traits: [unliving]
    grant: [raise_dead, call_the_household]
    drops: [treasure]

  lesser_nazgul:
    extends: level_14_15
    name: Lesser Nazgûl
    flavor: A king once. It sniffs.
    glyph: N
    color: gray
    depth: 15
    tier: 15
    unique: true
    lair: nazguls_quarters
    verb: stabs
    traits: [boss, unliving, wraith_flesh, black_breath 3, morgul_edge]
    drops: [2 treasure, waters_of_rivendell]
