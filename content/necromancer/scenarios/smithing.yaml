scenarios:
  smithy:
    abstract: true
    map: "@"
    legend: {"@": {terrain: forge_4}}
    hero: {talents: [weaponsmith, armoursmith, jeweller, enchantment]}
    set: {smithing: 20}
    rig: {refill: true}

  a longsword with 1 more attack and a side has difficulty 10, and takes 100 turns:
    extends: smithy
    set: {smithing: 10}
    steps:
      - use forge_longsword
      - use add_attack on longsword
      - use add_damage on longsword
      - expect: [design = 10, self is on forge_3, turn = 0]
      - use add_attack on longsword
      - expect: refused "Smithing to match"
      - wait 99
      - expect: self has unfinished
      - wait
      - expect: log has "You now have a Longsword"
      - equip longsword
      - expect: [self has no unfinished, accuracy = melee + 1, self.sides = 9, design = 0]
  Expertise halves the work:
    extends: smithy
    hero: {talents: expertise}
    steps: [use forge_mail, wait 10, expect: [self has mail, self has no unfinished]]
  work stops away from the forge, and its noise wakes sleepers:
    extends: smithy
    map: ".@......a"
    legend: {a: {monster: orc_warrior, asleep: true}}
    steps: [use forge_mail, wait 5, move west, wait 30, expect: [self has unfinished, a is not asleep]]
  a forge runs out:
    extends: smithy
    steps:
      - use forge_dagger
      - wait 10
      - use forge_spear
      - wait 10
      - use forge_quarterstaff
      - wait 10
      - use forge_shortbow
      - use add_orc_slaying on shortbow
      - wait 40
      - expect: [self has dagger, self has spear, self has quarterstaff, self has orc_slaying, self has no unfinished]
      - use forge_dagger
      - expect: refused
  the heavier weapons can be forged:
    extends: smithy
    steps:
      - use forge_battle_axe
      - use add_undead_slaying on battle_axe
      - wait 50
      - use forge_greatsword
      - wait 20
      - use forge_longbow
      - wait 30
      - expect: [self has undead_slaying, self has greatsword, self has longbow, self has no unfinished]
  armor takes Evasion, sides and resistances:
    extends: smithy
    steps:
      - use forge_leather
      - use add_evasion on leather
      - use add_protection on leather
      - use add_fire_resistance on leather
      - expect: design = 14
      - wait 140
      - equip leather
      - expect: [evasion is unchanged, resist_fire = 1, log has "1d5"]
      - use forge_shield
      - wait 10
      - use forge_helm
      - wait 10
      - expect: [self has shield, self has helm, self has no unfinished]
  jewels can be forged:
    extends: smithy
    steps:
      - use forge_ring
      - use add_cold_resistance on plain_ring
      - wait 60
      - use forge_amulet
      - wait 10
      - equip plain_ring
      - expect: [resist_cold = 1, self has plain_amulet]
  nothing is forged without its talent:
    map: "@"
    legend: {"@": {terrain: forge_3}}
    steps: [use forge_dagger, expect: refused "needs its talent"]
  Enchantment recognises enchanted gear:
    map: "@ab"
    legend: {a: helm with nimble, b: dagger with keen}
    steps:
      - move east
      - take
      - train smithing 5 times
      - learn enchantment
      - move east
      - take
      - expect: [log has "Helm of the Wren", log has "Keen Dagger"]
  a Crushing Blow takes a side off armor, and a forge gives it back:
    extends: smithy
    hero: {wears: mail}
    map: "@a"
    legend: {a: olog_hai}
    rig: {attacks: crit}
    steps:
      - a: hit
      - expect: log has "[2d3]"
      - use repair on mail
      - expect: [count(items in pack where it.temper < 0) = 0, self is on forge_3]
  a shield with no side left is gone:
    hero: {wears: shield}
    map: "@a"
    legend: {a: olog_hai}
    rig: {attacks: crit}
    steps: [a: hit 3 times, expect: self has no shield]
