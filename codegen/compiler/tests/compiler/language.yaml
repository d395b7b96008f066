# Uses every effect, trigger, condition and selector, for the snapshot of their rule text.

stats:
  max_mana: {name: Maximum mana, range: 0..99, base: 20}
meters:
  mana: {name: Mana, range: 0..99, max: max_mana, shown: bar}
  gold: {name: Gold, range: 0..9999, shown: number}
damage_types:
  fire: {name: fire}
tags: {undead: undead, arcane: arcane, alarm: an alarm, dry: dry}
slots: {head: Head}
races:
  elf: {name: Elf, flavor: Old., mods: [add: {sight: 2}]}
classes:
  mage: {name: Mage, flavor: Wise., spells: [spark], mods: [add: {max_mana: 2 * level}]}
templates:
  cursed: {name: "Cursed {base}", mods: [flag: stuck]}
traits:
  mending: {name: Mending, rules: [{when: turn, every: power, do: [adjust: {hp: 1}]}]}
talents:
  knack: {name: Knack, flavor: Odd., skill: might, level: 1, also: Picks locks., waive: {E0401: Tiny has no skills.}}
gods:
  sun:
    name: The Sun
    domain: Light
    flavor: Bright.
    hates: [ghoul]
    deeds: [{name: slaying the undead, when: kill, if: other is undead, favor: 2, anger: 1, limit: 5 per floor}]
    anger: {10: {name: Glare, mods: [sap: {sight: 1}]}}
monsters:
  ghoul: {name: Ghoul, hp: 9, tier: 2, tags: [undead], traits: [mending 5], immune: [poisoned, fire], grant: [aim_gaze]}
  brute:
    name: Brute
    hp: 9
    blows: [{}, {damage: 2d4, damage_type: fire, verb: bites}]
    tactics:
      - {do: flee, if: self is leaderless, for: 5, limit: once per run}
      - {do: wander, if: chance 30%}
      - {do: go home, if: count(items in pack) > 0}
      - {do: wait, if: self is marked}
      - {do: attack, if: other is winding}
      - use heave
      - use aim_gaze on allies in view
      - seek 1 nearest ally on floor where it is asleep
      - keep range 3
      - surround
      - shun narrow
      - keep to dark
      - guard within 4
      - lurk within 2
      - follow leader
      - patrol
weapons:
  bow: {name: Bow, flavor: Yew., glyph: "}", damage: 1d6, range: 8, ammo: arrow, magazine: 1, weight: 15}
armor:
  helm: {name: Helm, flavor: Iron., glyph: "[", slot: head, mods: [protect: 1d2, add: {defense: power + item.tally}]}
items:
  arrow: {name: Arrow, flavor: Sharp., glyph: /, stacks: true, survives: 50}
  wand: {name: "Wand of {spell}", flavor: Thin., glyph: /, unknown: stick, holds: arcane, uses: 3, use: [cast: held]}
terrain:
  bog: {name: Bog, flavor: It looks firm., glyph: "~", liquid: true, disguise: floor}
  bramble: {name: Bramble, flavor: Thorny., glyph: '"', tags: [dry], cost: 200, spares: self is flying, rules: [{when: step, do: [damage: 1]}]}
  flames: {name: Flames, flavor: Hot., glyph: ^, lasts: 3, spreads: {chance: 50, fuel: dry}, rules: [{when: turn, do: [damage: 2 fire]}]}
spells:
  spark: {name: Spark, tags: [arcane], aim: {range: 6}, cost: {mana: 2}, do: [damage: 1d4 + might fire]}

scenes:
  offer: {name: Offer, text: Well?, options: [{name: Accept, cost: {hp: 5}, do: [gain: knack]}]}
abilities:
  heave: {name: Heave, windup: 2, cooldown: 4..6, aim: {range: 5, radius: 1, shape: spot}, do: [damage: 9]}
  upheaval: {name: A, do: [scene: offer, {drop: any, count: 2}, {tally: 1, to: items in pack}, {morph: any, to: foes within 1}]}
  aim_anywhere: {name: A, aim: {range: 40, shape: anywhere}, do: [illuminate: tile]}
  aim_blast: {name: A, aim: {range: 7, radius: 1, grows: 3, hits: foes}, time: 50, limit: once per run, do: [damage: 4]}
  aim_carried: {name: A, aim: {shape: carried}, do: [reveal: identity]}
  aim_chain: {name: A, aim: {range: 5, radius: 3, shape: chain, jumps: 2}, do: [damage: 4]}
  aim_cone: {name: A, aim: {range: 4, shape: cone}, do: [damage: 4, paint: flames]}
  aim_gaze: {name: Stare, aim: {range: 5, shape: gaze}, do: [{apply: poisoned for 2d3, power: 1}]}
  aim_line: {name: A, aim: {range: 9, shape: line}, do: [{damage: 4, ignores_armor: true}]}
  aim_spot: {name: A, aim: {range: 5, shape: spot}, do: [paint: bramble]}

  effect_adjust: {name: A, do: [adjust: {hp: 2d4, gold: -5}]}
  effect_advance: {name: A, do: [{advance: self, to: foes within 3}]}
  effect_animate: {name: A, do: [{animate: ghoul, for: 10, to: tile}]}
  effect_apply: {name: A, do: [{apply: poisoned for 5, power: 2}]}
  effect_cast: {name: A, do: [cast: spark, cast: known]}
  effect_create: {name: A, do: [create: 2 weapons tier 1..2 with cursed]}
  effect_cure: {name: A, do: [cure: [poisoned, cursed]]}
  effect_damage: {name: A, do: [{damage: 25% of max_hp fire, to: foes in view}]}
  effect_do: {name: A, do: [{do: [damage: 2, slay: allies within 1], to: 1 nearest foe in view}]}
  effect_drop_spend: {name: A, do: [drop: arrow, spend: wand]}
  effect_else: {name: A, do: [{noise: 3, if: chance 25%, else: [adjust: {hp: 1}]}]}
  effect_finish: {name: A, do: [finish: victory]}
  effect_illuminate_darken: {name: A, do: [illuminate: tiles in room, darken: tiles on floor]}
  effect_illusion_mirage: {name: A, do: [illusion: 2 undead, {mirage: door, to: tile}]}
  effect_imbue_improve: {name: A, do: [{imbue: cursed, to: item}, {improve: -1, to: item}]}
  effect_launch: {name: A, do: [{launch: [damage: 3], from: tile}]}
  effect_learn: {name: A, do: [learn: spark]}
  effect_morph: {name: A, do: [{morph: rat, for: 8, to: other}]}
  effect_one_of: {name: A, do: [one_of: [damage: 5 fire, damage: 5 physical]]}
  effect_paint_tunnel: {name: A, do: [{paint: flames, for: 6, to: tiles within 2}, {tunnel: floor, to: tile}]}
  effect_push: {name: A, do: [{push: 2, blocked: [damage: 3], to: foes within 1}]}
  effect_raise: {name: A, do: [raise: {might: 1}]}
  effect_regard: {name: A, do: [{regard: praying, favor: 3, anger: -1}]}
  effect_remove: {name: A, do: [remove: items in area]}
  effect_restock_rewind: {name: A, do: [restock: player, rewind: player]}
  effect_reveal: {name: A, do: [reveal: map, reveal: report, {reveal: layout, to: tiles near 4}, {reveal: hidden, to: tile}]}
  effect_rouse: {name: A, do: [{rouse: -40, to: monsters in view}]}
  effect_say_signal: {name: A, do: [say: "{self} {hums|hum}.", signal: alarm, noise: 1]}
  effect_seize: {name: A, do: [seize: 1 random item in pack around other]}
  effect_spawn: {name: A, do: [{spawn: 1d3 ghoul, side: ally, for: 20}]}
  effect_strike_swap: {name: A, do: [strike: other, swap: other]}
  effect_teleport: {name: A, do: [teleport: 1 random tile on floor where it is open]}
  effect_temper_recharge: {name: A, do: [{temper: 1, to: item}, {recharge: 50, to: item}]}
  effect_transfer: {name: A, do: [{transfer: {hp: 3}, to: other}]}
  effect_travel: {name: A, do: [travel: -1]}

  selector_behind: {name: A, do: [darken: 2 nearest tiles behind around other]}
  selector_bond: {name: A, do: [{adjust: {hp: 2}, to: bond}]}
  selector_creatures: {name: A, do: [slay: all within 2 where it is undead]}
  selector_others: {name: A, do: [slay: 3 random others in pool]}

statuses:
  poisoned: {name: Poisoned, state: poisoned, rules: [{when: turn, do: [damage: power]}]}

  amounts:
    name: A
    mods:
      - add: {defense: natural might - 1}
      - add: {defense: "min(5, count(foes within 1))"}
      - add: {defense: "max(other.tier, gold / 100)"}
      - scale: {damage_taken: -50%}
      - divide: {speed: 2}
    rules:
      - {when: start, do: [adjust: {gold: 10..20}, adjust: {xp: 5 * depth}]}
      - {when: start, describe: "Heals {hp} with a chance of {chance}%.", if: chance 10%, do: [adjust: {hp: 7}]}

  conditions:
    name: A
    rules:
      - {when: hit, if: self is on bramble and other is beside door, do: [noise: 1]}
      - {when: hit, if: self has arrow or self wears helm, do: [noise: 1]}
      - {when: hit, if: other is not asleep, do: [noise: 1]}
      - {when: hit, if: other is ghoul or other is poisoned or item is cursed, do: [noise: 1]}
      - {when: hit, if: self is elf and self is mage and self is knack, do: [noise: 1]}
      - {when: hit, if: god is sun, do: [noise: 1]}
      - {when: hit, if: other fails might vs 12, do: [noise: 1]}
      - {when: hit, if: chance 30%, do: [noise: 1]}
      - {when: hit, if: hp * 2 < max_hp and mana >= max_mana, do: [noise: 1]}
      - {when: hit, if: amount <= 3 or amount > 9, do: [noise: 1]}
      - {when: hit, if: depth = 2 and gold != 0, do: [noise: 1]}

  triggers:
    name: A
    rules:
      - {when: turn, every: 3, do: [noise: 1]}
      - {when: expire, do: [noise: 1]}
      - {when: act, past: 3 per 10 turns, do: [noise: 1]}
      - {when: step, if: tile is bramble, do: [noise: 1]}
      - {when: miss, do: [strike: other]}
      - {when: struck, if: event is melee, do: [strike: other]}
      - {when: harm, if: damage is fire, do: [adjust: {hp: amount / 2}]}
      - {when: hurt, do: [strike: other]}
      - {when: kill, do: [adjust: {xp: other.tier}]}
      - {when: dying, limit: once per run, do: [adjust: {hp: max_hp}]}
      - {when: die, do: [slay: other]}
      - {when: sight, if: other is undead, do: [adjust: {xp: amount}]}
      - {when: seen, do: [swap: other]}
      - {when: approach, do: [strike: other]}
      - {when: take, if: item is arrow, do: [adjust: {xp: amount}]}
      - {when: use, do: [noise: 1]}
      - {when: cast, if: event is spark, do: [noise: 1]}
      - {when: destroy, do: [noise: 1]}
      - {when: discover, do: [noise: 1]}
      - {when: identify, do: [noise: 1]}
      - {when: arrive, if: event is first, do: [noise: 1]}
      - {when: leave, do: [noise: 1]}
      - {when: change, if: event is mana, do: [adjust: {xp: amount}]}
      - {when: signal, if: event is alarm, do: [noise: 1]}
      - {when: touch, do: [noise: 1]}
      - {when: dodge, do: [adjust: {xp: amount}]}
      - {when: withdraw, do: [strike: other]}
      - {when: drop, do: [noise: amount]}
      - {when: level, do: [adjust: {hp: amount}]}
