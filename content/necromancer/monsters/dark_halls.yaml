monsters:
  skeleton:
    extends: level_6_8
    name: Skeleton
    flavor: It still keeps the post where it died.
    tip: It will not stray far unless you strike it. A blunt weapon breaks it soonest.
    glyph: z
    color: white
    depth: 4..10
    tier: 6
    traits: [unliving, brittle, hide 1, bound_to_its_place]
  zombie:
    extends: level_6_8
    name: Zombie
    flavor: It was a woodman of the eastern eaves. It does not tire.
    tip: It is slow, and always knows where you are. Step out of its arms, and strike as they close.
    glyph: z
    color: olive
    depth: 4..10
    tier: 6
    traits: [unliving, hide 1]
    grant: [grave_grip]
    mods: [{flag: hunting, add: {speed: -50, evasion: -4}, scale: {max_hp: 100%}}]
  hill_troll:
    extends: level_6_8
    name: Hill Troll
    flavor: It remembers the sun, and what the sun did to its kin.
    tip: Step out from under its club. It keeps out of lit rooms until it is wounded.
    glyph: T
    color: tan
    depth: 4..10
    tier: 6
    verb: clubs
    traits: [troll, light_hater, living, lumbering, heavy_sleeper]
    grant: [club_smash]
    tactics: [{do: keep to dark, if: self is not harmed and self is dark, describe: "Unless you wound it, it will not come out of the dark."}]
  cave_spider:
    extends: level_6_8
    name: Cave Spider
    flavor: It is blind and white, and has hung there a long while.
    tip: It drops from above and strikes first. Once down it sees almost nothing, and can be left behind.
    glyph: s
    color: white
    depth: 4..10
    tier: 6
    verb: bites
    tags: [spider]
    traits: [beast, hide 1, dim_sighted 2]
    mods: [{flag: invisible, if: self is not dropped, describe: It is unseen on the ceiling until it drops.}]
    tactics: [lurk within 1]
    rules:
      - when: approach
        if: self is not dropped
        describe: It drops on whoever steps beside it, and strikes first.
        do: [apply: dropped, {say: "{self} drops from the ceiling!", tone: danger}, rouse: 30, strike: other]
      - {when: act, if: self is attacking and self is not dropped, describe: Attacking brings it down too., do: [apply: dropped]}

  mirk_troll:
    extends: level_6_8
    name: Mirk-Troll
    flavor: Bred under the black trees to bear the light. Its club is smeared with spider venom.
    tip: Its sweep hurls aside whoever is on the mark, its own friends too.
    glyph: T
    color: green
    depth: 6..15
    tier: 8
    verb: clubs
    traits: [troll, venomous 4, living, lumbering, heavy_sleeper]
    grant: [club_sweep]
  skeleton_warrior:
    extends: level_6_8
    name: Skeleton Warrior
    flavor: It has forgotten its name and its lord, but not its drill.
    tip: Its shield turns blows from the front. Sidestep its rush, and strike while its guard is open.
    glyph: z
    color: silver
    depth: 6..15
    tier: 8
    traits: [unliving]
    grant: [shield_rush]
    tactics: [follow leader]
    mods:
      - {add: {defense: 4}, if: other is ahead and self is not overreached, describe: "+{defense} Evasion against whoever it faces."}
      - {add: {defense: -4}, if: self is overreached, describe: "-{defense} Evasion just after its rush."}
  ghoul:
    extends: level_6_8
    name: Ghoul
    flavor: It is given what the torturers have finished with.
    tip: When hurt it runs to gnaw on bones, and heals. Trample them first.
    glyph: z
    color: lime
    depth: 6..10
    tier: 8
    verb: claws
    traits: [unliving, hide 1, swift, keen_nose]
    tactics:
      - {do: use gnaw on self, if: 2 * hp < max_hp, describe: "Below half health it gnaws a pile of bones beside it, and heals."}
      - {do: seek 1 nearest tile within 8 where it is bone_pile, if: 2 * hp < max_hp, describe: "It will run {within} tiles to find one."}
    rules:
      - when: hit
        if: amount > 0 and other is not paralysed and self passes will vs other.will
        describe: Whoever it wounds loses a turn, unless their Will withstands its own.
        do: [{apply: paralysed for 1, to: other}]
  easterling_soldier:
    extends: level_6_8
    name: Easterling Soldier
    flavor: He has marched from beyond the inland sea, to serve one whom his fathers called a god.
    tip: In a passage the man behind thrusts past the man in front. Watch for the mark.
    glyph: p
    color: orange
    depth: 6..10
    tier: 8
    group: 2
    traits: [disciplined, living, night_blind]
    tactics:
      - do: keep range 3
        if: bond is easterling_champion and 2 * bond.hp > bond.max_hp and self is not harmed
        describe: He stands back from his champion's duel until it goes badly, or you strike him.
    drops: [{draw: supplies, if: chance 20%}]
  dark_acolyte:
    extends: level_6_8
    name: Dark Acolyte
    flavor: He was promised that he would never die, and has not yet seen what was meant.
    tip: He mends the dead from behind them. Go for him first.
    glyph: p
    color: slate
    depth: 6..10
    tier: 8
    traits: [living, hide 1, night_blind, behind_the_line 1]
    grant: [dark_prayer]
    drops: [{draw: potion tier depth, if: chance 30%}]

  wight:
    extends: level_9_10
    name: Wight
    flavor: It has lain long in the cold, and hates all that is warm.
    tip: Its wounds shrink your health until you rest. It is slow, and keeps to its grave if let be.
    glyph: W
    color: gray
    depth: 8..15
    tier: 10
    verb: grips
    traits: [unliving, lumbering, bound_to_its_place]
    grant: [grave_grip]
    rules:
      - when: hit
        if: amount > 0 and other is hero
        describe: Half of each wound comes off your maximum health, until you rest.
        do: [{to: other, do: [adjust: {lost_life: (amount + 1) / 2}, apply: withered]}]
  half_troll:
    extends: level_9_10
    name: Half-troll
    flavor: Its flesh closes over a wound like mud over a stone.
    tip: It draws off to heal, and comes back. Corner it, or use the respite to leave.
    glyph: T
    color: pink
    depth: 8..10
    tier: 10
    traits: [regeneration 1, living, heavy_sleeper]
    tactics: [{do: flee, if: 3 * hp < max_hp, for: 8, limit: twice per run, describe: "Badly hurt, it withdraws for {for} turns."}]
  easterling_champion:
    extends: level_9_10
    name: Easterling Champion
    flavor: A braid hangs from his helm for each man that he has killed alone.
    tip: His men stand off while he is winning. Step aside from his lunge, never back.
    glyph: p
    color: gold
    depth: 8..10
    tier: 10
    tags: [easterling, leader]
    traits: [living, night_blind]
    grant: [lunge]
    mods: [{add: {damage_dice: 1}, if: other is foe and count(allies within 2 around other) = 0, describe: One more die of damage when he fights alone.}]
    drops: [{draw: fine_gear, if: chance 50%}]
  dark_sorcerer:
    extends: level_9_10
    name: Dark Sorcerer
    flavor: He came to the hill for knowledge, and has been given some.
    tip: His curses need two turns of unbroken sight. Put a pillar between you, or shove him.
    glyph: p
    color: violet
    depth: 8..10
    tier: 10
    traits: [living, hide 1, night_blind, behind_the_line 1]
    grant: [gather_dark, instil_fear, hex]
    drops: [scroll tier depth]
  corpse_candle:
    extends: level_9_10
    name: Corpse-candle
    flavor: Those who followed it are lying a little further on.
    tip: It retreats, and draws you after it into rooms that you have not searched. Shoot it, or shut a door.
    glyph: "*"
    color: lime
    light_color: lime
    depth: 8..10
    tier: 10
    verb: sears
    traits: [unliving, beast, hide 0]
    grant: [beckon]
    mods: [{flag: flying, add: {light: 2}}]
    tactics: [{do: keep range 3, if: self is not harmed, describe: "Until it is wounded it keeps {within} tiles off."}]

  troll_chieftain:
    extends: level_9_10
    name: Troll Chieftain
    flavor: It is older than the fortress, and has the bones of three kings in its heap.
    tip: Keep a boulder between you until you can close. At half health it stops throwing, and rages.
    glyph: T
    color: crimson
    depth: 10
    tier: 10
    unique: true
    lair: troll_kings_cave
    verb: smashes
    traits: [boss, troll, living, heavy_sleeper]
    grant: [club_smash]
    drops: [2 treasure]
    phases:
      - {name: Hurling, traits: [lumbering], grant: [hurl_boulder]}
      - name: Frenzy
        if: 2 * hp <= max_hp
        mods: [{add: {attack_time: -35}, describe: It strikes three times in two turns.}]
        rules: [{when: start, describe: It no longer lumbers., do: [{say: "{self} roars, and dust sifts from the roof.", tone: danger}]}]
  master_torturer:
    extends: level_9_10
    name: Master Torturer
    flavor: He has had the old king in his care for five years.
    tip: Each cut leaves you clumsier, so end it soon or not at all. Keep off the line of his chain.
    glyph: P
    color: red
    depth: 9
    tier: 9
    unique: true
    lair: torturers_workshop
    verb: cuts
    traits: [boss, living, rending 2, night_blind]
    grant: [hook]
    rules:
      - when: hit
        if: amount > 0 and other is hero
        describe: Each wound takes {lost_dex} Dexterity for a time.
        do: [{to: other, do: [adjust: {lost_dex: 1}, apply: drained]}]
    drops: [2 treasure, cell_key]

abilities:
  gnaw:
    name: Gnaw
    announce: "{self} cracks a bone, and sucks at it."
    if: count(tiles within 1 where it is bone_pile) > 0
    do: [{paint: floor, to: 1 nearest tile within 1 where it is bone_pile}, adjust: {hp: 4d4}]

statuses:
  dropped: {name: Dropped, hidden: true}
