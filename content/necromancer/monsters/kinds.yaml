# What monsters start from. A monster's tier is its level.
defaults:
  monsters: {xp: 0}

monsters:
  level_1_3: {abstract: true, hp: 5d4, damage: 1d8, traits: [hide 1], mods: [add: {melee: 5, evasion: 3, perception: 1, stealth: 1, will: 1}]}
  level_4_5: {abstract: true, hp: 7d4, damage: 2d5, traits: [hide 1], mods: [add: {melee: 7, evasion: 5, perception: 2, stealth: 2, will: 2}]}
  level_6_8: {abstract: true, hp: 7d4, damage: 2d7, traits: [hide 2], mods: [add: {melee: 8, evasion: 6, perception: 3, stealth: 3, will: 4}]}
  level_9_10: {abstract: true, hp: 8d4, damage: 2d7, traits: [hide 2], mods: [add: {melee: 10, evasion: 8, perception: 4, stealth: 4, will: 5}]}
  level_11_13: {abstract: true, hp: 9d4, damage: 2d8, traits: [hide 2], mods: [add: {melee: 13, evasion: 11, perception: 6, stealth: 6, will: 8}]}
  level_14_15: {abstract: true, hp: 9d4, damage: 2d8, traits: [hide 2], mods: [add: {melee: 15, evasion: 12, perception: 7, stealth: 7, will: 8}]}
  level_16_18: {abstract: true, hp: 9d4, damage: 3d6, traits: [hide 2], mods: [add: {melee: 19, evasion: 13, perception: 9, stealth: 9, will: 11}]}
  level_19_20: {abstract: true, hp: 10d4, damage: 3d6, traits: [hide 3], mods: [add: {melee: 19, evasion: 15, perception: 9, stealth: 9, will: 13}]}
  vermin:
    abstract: true
    extends: level_1_3
    hp: 2d4
    verb: bites
    traits: [hide 0, beast]
    mods: [{add: {evasion: 3}, describe: "Being small gives it a further {evasion} Evasion."}]

traits:
  hide:
    name: Hide
    hidden: true
    mods:
      - {protect: 1d4, if: power >= 1 and event is not elemental}
      - {protect: 1d4, if: power >= 2 and event is not elemental}
      - {protect: 1d4, if: power >= 3 and event is not elemental}
      - {protect: 1d4, if: power >= 4 and event is not elemental}
  beast: {name: Beast, hidden: true, mods: [flag: handless]}
  boss:
    name: Mighty
    tags: [leader, fearless]
    mods:
      - {scale: {max_hp: 100%}, add: {melee: 2, damage_dice: 1, will: 4}}
      - {flag: dormant, if: self is not in_line, describe: "Asleep in its lair, it hears nothing from outside."}
      - {protect: 1d4, if: event is not elemental}
  troll:
    name: Troll
    tags: [troll_kind]
    mods: [{scale: {max_hp: 100%}, add: {damage_dice: 1, melee: -4, evasion: -4}}]
  orcish:
    name: Orc
    hidden: true
    tags: [orc]
    mods: [{add: {accuracy: 2}, if: count(allies within 4 where it is commander) > 0}]
  unliving:
    name: Undead
    tags: [undead, fearless]
    immune: [poisoned, bloodletting, poison]
    mods:
      - add: {resist_cold: 1}
      - {add: {accuracy: 2}, if: count(allies within 4 where it is overlord) > 0, describe: "+{accuracy} attack near a Crypt Lord."}
  living:
    name: Living
    hidden: true
    rules: [{when: die, if: tile is bare, do: [{paint: bone_pile, to: tile}]}]

  venomous:
    name: Venomous
    mods: [{add: {damage_dice: 1}, if: power >= 8 and other is foe and other.resist_poison = 0, describe: Strong venom adds a die of damage unless it is resisted.}]
    rules:
      - when: hit
        if: amount > 0
        describe: A wound from it poisons.
        do: [{to: other, do: [adjust: {venom: power / (1 + it.resist_poison)}, apply: poisoned]}]
  rending:
    name: Rending
    rules: [{when: hit, if: amount > 0, describe: A wound from it bleeds., do: [{to: other, do: [adjust: {gash: power}, apply: bleeding]}]}]
  light_hater:
    name: Sunlight Weakness
    mods:
      - add: {accuracy: "min(0, 2 - self.brightness)", defense: "min(0, 2 - self.brightness)"}
        describe: Loses as much attack and Evasion as the light on its tile is above {accuracy.2}.
  brittle:
    name: Brittle
    mods: [{scale: {damage_taken: 50%}, if: event is blunt}]
  regeneration:
    name: Regeneration
    rules: [{when: turn, if: hp < max_hp, do: [adjust: {hp: power}]}]
  life_steal:
    name: Life Steal
    rules: [{when: hit, if: amount > 0, describe: Heals by as much as it wounds., do: [adjust: {hp: amount}]}]
  wraith_flesh:
    name: Unharmed by normal weapons
    tags: [ringwraith, shade]
    mods:
      - scale: {damage_taken: -100%}
        if: (event is melee or event is ranged) and item is not potent
        describe: Only artifacts, enchanted weapons and devices harm it.
      - {scale: {damage_taken: 100%}, if: event is fire, describe: Fire deals it double.}
    rules:
      - when: struck
        if: other is hero and item is not potent
        describe: You will be told if your weapon is too plain.
        do: [{say: "Plain steel cannot wound {self}. It would take an enchanted weapon, or fire.", tone: bad, to: other}]
  black_breath:
    name: Black Breath
    rules:
      - when: turn
        every: 5
        if: self is not unaware
        describe: Every {every} turns, those near it flee unless their Will withstands its own.
        do: [{apply: terrified for 2, to: foes within power where self passes will vs it.will + 10 * it.steadfast}]
  morgul_edge:
    name: Morgul-blade
    rules: [{when: hit, if: amount > 0 and chance 25%, describe: "{chance}% of its wounds are Morgul-wounds.", do: [{apply: morgul_wound, to: other}]}]
