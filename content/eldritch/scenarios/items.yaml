# Armor, artifacts, curses, tools and supplies.
scenarios:
  armor lessens damage, but never stops it all:
    map: "@m"
    legend: {m: ogre}
    steps:
      - m: hit
      - expect: hp fell
      - set: {armor: 1000}
      - m: hit
      - expect: hp fell by less than last

  every light armor protects and hinders nothing:
    hero: {has: [robe, robe_of_the_deep, leather, trenchcoat, leather_coat, warded_coat, mi_go_carapace]}
    steps:
      - equip robe
      - expect: [armor > 0, defense is unchanged]
      - equip robe_of_the_deep
      - expect: [armor > 0, defense is unchanged]
      - equip leather
      - expect: [armor > 0, defense is unchanged]
      - equip trenchcoat
      - expect: [armor > 0, defense is unchanged]
      - equip leather_coat
      - expect: [armor > 0, defense is unchanged]
      - equip warded_coat
      - expect: [armor > 0, defense is unchanged]
      - equip mi_go_carapace
      - expect: [armor > 0, defense is unchanged]

  every heavy armor protects and lowers defense:
    hero: {has: [chainmail, cuirass, diving_suit, star_metal_plate]}
    steps:
      - equip chainmail
      - expect: [armor rose, defense fell]
      - equip cuirass
      - expect: [armor rose, defense is unchanged]
      - equip diving_suit
      - expect: [armor rose, defense is unchanged]
      - equip star_metal_plate
      - expect: [armor rose, defense is unchanged]

  each artifact raises one attribute, and only one is worn at a time:
    hero: {has: [gug_tooth, ulthar_collar, essential_salts, yithian_lens, star_stone, jade_hound]}
    steps:
      - equip gug_tooth
      - expect: str rose
      - equip ulthar_collar
      - expect: [dex rose, str fell]
      - equip essential_salts
      - expect: [con rose, dex fell]
      - equip yithian_lens
      - expect: [int rose, con fell]
      - equip star_stone
      - expect: [wis rose, int fell]
      - equip jade_hound
      - expect: [cha rose, wis fell]

  heavy armor makes spells dearer:
    hero: {wears: chainmail, knows: mage_armor}
    set: {max_mana: 50}
    steps:
      - cast mage_armor
      - expect: mana fell by more than 8

  the robe of the deep swims:
    hero: {wears: robe_of_the_deep}
    map: "@WW"
    legend: {W: deep_water}
    steps:
      - move east 2 times
      - expect: [turn rose by 2, self took nothing]

  an artifact is unknown until it is worn:
    map: "@"
    legend: {"@": gug_tooth}
    steps:
      - take
      - expect: [log has "strange amulet", count(items in pack where it is known) = 0]
      - equip gug_tooth
      - expect: count(items in pack where it is known) = 1

  a curse is hidden, clings, and yields to sanctified water:
    hero: {has: sanctified_water}
    map: "@"
    legend: {"@": shortsword with cursed}
    steps:
      - take
      - expect: log lacks "cursed"
      - equip shortsword
      - expect: [log has "cursed", accuracy fell, saves fell]
      - unequip shortsword
      - expect: refused "will not come off"
      - drop shortsword
      - expect: refused "will not come off"
      - use sanctified_water
      - drop shortsword
      - expect: [accuracy rose, self has no shortsword]

  a healing potion heals, and is used up:
    hero: {has: 2 healing_potion}
    set: {hp: 1}
    steps:
      - use healing_potion
      - expect: [hp rose, self has healing_potion]
      - use healing_potion
      - expect: [hp rose by last, self has no healing_potion]

  a mana potion restores mana:
    hero: {has: mana_potion}
    set: {max_mana: 100, mana: 0}
    steps:
      - use mana_potion
      - expect: [mana rose, self has no mana_potion]

  health and mana return only with no foe in view:
    map: "@..m"
    legend: {m: orc}
    set: {max_mana: 100, mana: 0, hp: 1, sanity: 80}
    rig: {refill: true}
    steps:
      - wait 20
      - expect: [hp is unchanged, mana is unchanged]
      - remove: m
      - wait 20
      - expect: [hp rose, mana rose, sanity is unchanged]

  a lantern shows more of the dark:
    hero: {has: lantern}
    map: "@...m"
    legend: {m: orc}
    dark: true
    steps:
      - expect: view shows no orc
      - equip lantern
      - expect: [view shows orc, stealth fell]

  chalk calls rats without mana, until it is worn away:
    hero: {has: chalk}
    map: |
      @.......
      ....x...
    legend: {x: floor}
    steps:
      - use chalk at x
      - expect: [count(allies on floor where it is rat) > 0, mana is unchanged, self has chalk]
      - use chalk at x 2 times
      - expect: self has no chalk

  a notebook shows the numbers of monsters from the pack:
    steps:
      - expect: self is not scholarly
      - give: notebook
      - expect: self is scholarly

  a magnifying glass identifies one item a floor:
    hero: {has: magnifying_glass}
    map: "@"
    legend: {"@": {items: [gug_tooth, scroll of blink]}}
    steps:
      - take 2 times
      - use magnifying_glass on magnifying_glass
      - expect: refused "already know"
      - use magnifying_glass on scroll
      - expect: log has "Blink"
      - use magnifying_glass on gug_tooth
      - expect: refused "again on this floor"

  a magnifying glass finds traps:
    map: "@.t"
    legend: {t: spike_trap}
    rig: {chance: 50}
    steps:
      - wait
      - expect: view shows no spike_trap
      - give: magnifying_glass
      - wait
      - expect: view shows spike_trap

  the spellbook casts fireball without mana:
    hero: {has: spellbook}
    map: "@.....m"
    legend: {m: ogre}
    steps:
      - use spellbook at m
      - expect: [m took more than 24 fire, mana is unchanged]
      - use spellbook at m
      - expect: refused

  a corpse cannot be carried:
    map: "@m"
    legend: {m: orc}
    steps:
      - slay: m
      - move east
      - take corpse
      - expect: refused "cannot carry"
