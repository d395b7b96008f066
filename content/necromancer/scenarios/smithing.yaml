scenarios:
  # The nook behind the wall is where plans are made, out of the log's sight.
  smithy:
    abstract: true
    map: "@.#."
    legend: {"@": {terrain: forge_4}}
    hero: {talents: [weaponsmith, armoursmith, jeweller, enchantment]}
    set: {smithing: 20}

  a longsword with 1 more attack and a side has difficulty 10, and takes 100 turns:
    extends: smithy
    set: {smithing: 10}
    steps:
      - use forge_longsword
      - choose "+1 attack"
      - choose "side of damage"
      - expect: [design = 10, scene has "Longsword +1", self is on forge_4, turn = 0, log lacks "appears"]
      - choose "+1 attack"
      - expect: refused "beyond your Smithing"
      - choose "Forge it"
      - expect: [turn = 100, self is on forge_3, log has "It is done"]
      - equip longsword
      - expect: [self has no unfinished, accuracy = melee + 1, self.sides = 9, design = 0, work = 0]
  a plan that is rubbed out costs nothing:
    extends: smithy
    steps:
      - use forge_shield
      - choose "Evasion"
      - choose "Rub it out"
      - use forge_spear
      - choose "Rub it out"
      - expect: [self has no shield, count(items on floor) = 0, self is on forge_4, turn = 0, design = 0]
  a full pack leaves no plan lying about:
    extends: smithy
    hero: {has: [23 dagger]}
    steps: [use forge_helm, expect: [log has "no room", count(items on floor) = 0, design = 0]]
  Expertise halves the work:
    extends: smithy
    hero: {talents: expertise}
    steps: [use forge_mail, choose "Forge it", expect: [turn = 10, self has mail, self has no unfinished]]
  the noise brings a foe, which stops the work until you go on with it:
    extends: smithy
    map: "@.....a#."
    legend: {a: {monster: orc_warrior, asleep: true}}
    steps:
      - use forge_mail
      - choose "Forge it"
      - expect: [self has unfinished, a is not unaware, work > 0, log has "lay down the hammer"]
      - slay: a
      - use resume_work
      - expect: [self has mail, self has no unfinished, self is on forge_3]
  a wound stops the work:
    extends: smithy
    steps: [adjust: {venom: 5}, apply: poisoned, use forge_mail, choose "Forge it", expect: [self has unfinished, turn < 5]]
  a piece that is put down keeps its own work, and takes nothing from the next:
    extends: smithy
    set: {smithing: 6}
    steps:
      - adjust: {venom: 1}
      - apply: poisoned
      - use forge_shield
      - choose "Evasion"
      - choose "Forge it"
      - drop shield
      - expect: work = 0
      - use forge_helm
      - take shield
      - expect: refused
      - choose "Evasion"
      - choose "Forge it"
      - take shield
      - expect: [work > 55, count(items in pack where it.plus = 1) = 2, count(items in pack where it is unfinished) = 1]
  a forge runs out:
    extends: smithy
    steps:
      - use forge_dagger
      - choose "Forge it"
      - use forge_spear
      - choose "Forge it"
      - use forge_quarterstaff
      - choose "Forge it"
      - use forge_shortbow
      - choose "rune"
      - choose "Orcs"
      - choose "Forge it"
      - expect: [self has dagger, self has spear, self has quarterstaff, self has orc_slaying, turn = 70, self is on dying_forge]
      - use forge_dagger
      - expect: refused
  a weapon bears one rune:
    extends: smithy
    steps:
      - use forge_battle_axe
      - choose "rune"
      - choose "Neither"
      - expect: design = 2
      - choose "rune"
      - choose "undead"
      - choose "rune"
      - expect: refused "one rune"
      - choose "Forge it"
      - use forge_greatsword
      - choose "Forge it"
      - use forge_longbow
      - choose "Forge it"
      - expect: [self has undead_slaying, self has greatsword, self has longbow, turn = 100]
  armor takes Evasion, sides and resistances:
    extends: smithy
    steps:
      - use forge_leather
      - choose "Evasion"
      - choose "protection"
      - choose "rune"
      - choose "Fire"
      - expect: design = 14
      - choose "Forge it"
      - equip leather
      - expect: [evasion is unchanged, resist_fire = 1, log has "1d5"]
  jewels can be forged, and have no sides:
    extends: smithy
    steps:
      - use forge_ring
      - expect: scene lacks "protection"
      - choose "rune"
      - choose "Neither"
      - choose "rune"
      - choose "Cold"
      - choose "Forge it"
      - use forge_amulet
      - choose "Rub it out"
      - use forge_amulet
      - choose "+1 Evasion"
      - expect: scene lacks "protection"
      - choose "Forge it"
      - equip plain_ring
      - expect: [resist_cold = 1, self has plain_amulet]
  nothing is forged without its talent:
    map: "@"
    legend: {"@": {terrain: forge_3}}
    steps: [use forge_dagger, expect: refused "Weaponsmith"]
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
