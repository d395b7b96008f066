# Those who fight together, and how. `tiers.yaml` draws each company in the place of its leader.
groups:
  orc_patrol: {depth: 3..10, leader: orc_captain, followers: [2 orc_warrior, {draw: orc_archer, if: depth >= 6}]}
  warg_litter: {depth: 3..5, leader: warg, followers: [2 warg_pup]}
  acolytes_flock: {depth: 6..10, leader: dark_acolyte, followers: [skeleton]}
  champions_guard: {depth: 8..10, leader: easterling_champion, followers: [2 easterling_soldier]}
  adepts_escort: {depth: 11..15, leader: necromancer_adept, followers: [skeleton_warrior]}
  wolf_pack: {depth: 16..20, leader: greater_werewolf, followers: [2 warg]}

traits:
  rank_and_file:
    name: Rank and file
    tactics:
      - {do: flee, if: self is leaderless, for: 4, limit: once per run, describe: "When its leader falls, it runs for {for} turns."}
      - follow leader
      - surround
  pack_tactics:
    name: Pack Tactics
    tags: [wolf]
    mods:
      - {add: {accuracy: count(allies within 1 where it is wolf)}, describe: "+1 attack for each wolf beside it."}
      - {add: {accuracy: 2}, if: count(allies within 5 where it is alpha) > 0, describe: "+{accuracy} attack near a Greater Werewolf."}
    tactics:
      - {do: flee, if: self is leaderless, for: 4, limit: once per run, describe: "When its leader falls, it runs for {for} turns."}
      - do: shun narrow
        if: self is threatened and 2 * player.hp > player.max_hp and count(allies within 4 where it is wolf) > 0
        describe: A pack waits outside a passage until you have lost half your health.
      - follow leader
      - surround
  disciplined:
    name: Disciplined
    tags: [fearless, easterling]
    mods: [{add: {defense: count(allies within 1 where it is easterling)}, describe: "Never loses heart, and has +1 Evasion for each Easterling beside it."}]
    tactics:
      - do: use second_rank
        if: distance = 2 and count(allies within 1 where it is easterling) > 0
        describe: From behind a comrade it levels its spear at a tile two paces off, and thrusts a turn later.
      - do: seek 1 nearest ally within 5 where it is easterling and it is not unaware
        if: self is threatened and count(foes within 1) = 0 and count(allies within 1 where it is easterling) = 0
        describe: It closes ranks before it advances.
      - follow leader
  behind_the_line:
    name: Leads from behind
    tactics:
      - do: keep range 3
        if: self is not harmed and count(allies within 4 where it is not unaware and it is not fleeing) >= power
        describe: Until you wound it, it keeps {within} tiles off while it has others to send.
  bound_to_its_place:
    name: Bound to its place
    tactics:
      - do: guard within 5
        if: self is not harmed and self is not summoned and self is not wandering and self is not hunting
        describe: Unless you wound it, it will not follow more than {within} tiles from where it lay.
  hit_and_run:
    name: Strikes and withdraws
    tactics: [{do: flee, if: self is attacking and chance 50%, for: 1, describe: Half of the time it darts away after a blow.}]

abilities:
  drive_on:
    name: The Lash
    announce: "{self} lays about with a whip, and the ranks close up."
    chance: 100%
    cooldown: 10
    if: count(allies within 6 where it is orc and (it is routed or it is unaware)) > 0
    describe: Wakes the orcs within {within} tiles, and drives those that flee back into the fight.
    do: [{to: allies within 6 where it is orc, do: [rouse: 30, cure: routed, adjust: {nerve: 100}]}]
