scenarios:
  duel: {abstract: true, map: "@a", legend: {a: orc_captain}, set: {a.max_hp: 500}}
  Power adds a side and widens the critical margin, and Finesse narrows it:
    extends: duel
    hero: {wears: longsword, talents: power}
    steps: [hit a, expect: a took 10, train melee 2 times, learn finesse, rig: {attacks: crit}, hit a, expect: a took 15]
  Charge adds Strength after a step toward the foe:
    hero: {wears: greatsword, talents: charge}
    map: "@.a"
    legend: {a: orc_captain}
    set: {a.max_hp: 500}
    steps: [move east, hit a, expect: a took 18, hit a, expect: a took 13]
  Follow-Through carries a kill on to the next foe:
    hero: {wears: longsword, talents: follow_through}
    map: "a@b"
    legend: {a: giant_rat, b: orc_captain}
    steps: [hit a, expect: [a is dead, b took 9]]
  Point Blank denies the target its free blow:
    extends: duel
    hero: {wears: shortbow, has: [5 arrow], talents: point_blank}
    steps: [shoot a, expect: self took nothing]
  Puncture gets 5 through any armor:
    hero: {wears: shortbow, has: [5 arrow], talents: puncture}
    map: "@..a"
    legend: {a: olog_hai}
    steps: [shoot a, expect: a.hp fell by 5]
  Ambush adds a die against the unwary:
    hero: {wears: shortbow, has: [5 arrow], talents: ambush}
    map: "@..a"
    legend: {a: {monster: hill_troll, asleep: true}}
    steps: [shoot a, expect: a took 9]
  Dodging, Parry and Sprinting:
    hero: {wears: quarterstaff, talents: [dodging, parry, sprinting]}
    steps:
      - expect: evasion = dex + 4
      - move east
      - expect: [evasion = dex + 7, speed = 100]
      - move east 3 times
      - expect: speed = 150
  Blocking doubles a shield's dice unless you have moved:
    extends: duel
    hero: {wears: shield, talents: blocking}
    map: |
      @a
      ..
    steps: [a: hit, expect: hp fell by 2, move south, a: hit, expect: hp fell by 4]
  Riposte answers a wide miss:
    extends: duel
    hero: {wears: dagger, talents: riposte}
    set: {evasion: 10, melee: 30}
    rig: {attacks: 1}
    steps: [a: hit, expect: [log has "misses you", log has "You hit"]]
  Assassination adds Stealth against the unwary:
    hero: {wears: dagger, talents: assassination}
    map: "@a"
    legend: {a: {monster: hill_troll, asleep: true}}
    set: {stealth: 20}
    rig: {attacks: 10}
    steps: [hit a, expect: a took 12]
  Exchange Places costs a blow:
    extends: duel
    hero: {talents: exchange_places}
    steps: [use exchange at a, expect: [self is at a, self took 6]]
  Opportunist strikes a foe that steps away:
    hero: {wears: longsword, talents: opportunist}
    map: "@a."
    legend: {a: orc_captain}
    steps: [a: move east, expect: a took 9]
  Focused Attack adds half of Perception after waiting:
    hero: {talents: focused_attack}
    set: {perception: 8}
    steps: [wait, expect: accuracy rose by 4]
  Keen Senses shows a foe just past the light:
    hero: {wears: torch, talents: keen_senses}
    map: "@.ab"
    legend: {a: orc_warrior, b: warg}
    dark: true
    steps: [wait, expect: [view shows orc_warrior, view shows no warg]]
  Listen senses a foe behind a door:
    hero: {talents: listen}
    map: "@+a"
    legend: {a: warg}
    steps: [wait, expect: view shows no warg, rig: {checks: pass}, wait, expect: view shows warg]
  Concentration builds on one foe:
    extends: duel
    hero: {talents: concentration}
    steps: [hit a, rig: {attacks: miss}, hit a, expect: [focus = 2, a is studied], wait, expect: focus = 0]
  Alchemy knows herbs, potions and staves:
    map: "@pqw"
    legend: {p: antidote, q: elanor, w: wand_of_fire}
    steps:
      - move east
      - take
      - train perception 5 times
      - learn alchemy
      - expect: log has "It is an Antidote"
      - move east
      - take
      - move east
      - take
      - expect: [log has "Elanor", log lacks "Wand of Fire"]
  Curse Breaking takes off cursed gear:
    hero: {wears: helm with accursed}
    steps: [unequip helm, expect: refused "will not come off", train will, learn curse_breaking, unequip helm, expect: self wears no helm]
  Strength in Adversity grows as health falls:
    hero: {talents: strength_in_adversity}
    steps: [set: {hp: 500}, expect: str = 4, set: {hp: 250}, expect: [str = 6, dex = 6, gra = 4]]
  Inner Light is 2 brighter:
    hero: {wears: torch, talents: inner_light}
    dark: true
    steps: [expect: self.brightness = 4]
  the talents that add to attributes and resistances:
    hero:
      talents: [strength, archers_dexterity, thiefs_dexterity, watchers_grace, smiths_grace, loremasters_grace, constitution, indomitable, poison_resistance]
    steps: [expect: [str = 4, dex = 5, gra = 4, con = 5, steadfast = 1], damage: 10 poison, expect: hp fell by 5]

  the Word of Opening opens locks and barred stairs, and breaks holds:
    hero: {talents: word_of_opening}
    map: "s@.d"
    legend: {d: locked_door, s: barred_stairs}
    steps: [apply: entangled for 9, cast speak_opening, expect: [d is open_door, s is stairs_up, self is not entangled, voice fell by 8]]
  the Word of Shutting locks doors and raises a barrier:
    hero: {talents: word_of_shutting}
    map: "x.@.d"
    legend: {d: door, x: floor}
    steps: [cast speak_shutting at x, expect: [d is locked_door, x is barrier, voice fell by 12], wait 10, expect: x is open]
  Deep Memory shows the layout nearby:
    hero: {talents: deep_memory}
    map: "@#..x"
    legend: {x: floor}
    steps: [expect: x is not known, cast recall_layout, expect: [x is known, voice fell by 10]]
  a Glyph of Warding burns and bars foes:
    hero: {talents: glyph_of_warding}
    map: ".@.a"
    legend: {a: orc_captain}
    steps: [cast draw_glyph, a: move west, expect: [a took 5 radiant, voice fell by 14], move west, a: move west, expect: refused]
  the Word of Command stuns and frightens:
    extends: duel
    hero: {talents: word_of_command}
    rig: {checks: pass}
    steps: [cast speak_command, expect: [a is stunned, a is afraid, a.melee fell by 2, voice fell by 16]]
  Device Mastery gives half as many charges again:
    hero: {talents: device_mastery, has: wand_of_death}
    map: "@..x"
    legend: {x: floor}
    set: {lore: 12}
    steps: [use wand_of_death at x 2 times, expect: self has wand_of_death, use wand_of_death at x, expect: self has no wand_of_death]
  Ancient Tongues knows everything, and no scroll backfires:
    map: "@ws"
    legend: {w: wand_of_fire, s: scroll_of_light}
    steps:
      - move east
      - take
      - train lore 8 times
      - learn ancient_tongues
      - move east
      - take
      - use scroll_of_light
      - expect: [log has "Wand of Fire", log has "Scroll of Light", self is not blinded]
  recharging moves half of the charges, and more with Lore:
    hero: {has: [2 wand_of_death]}
    map: "@..x"
    legend: {x: floor}
    set: {lore: 12}
    steps:
      - use recharge on wand_of_death
      - expect: count(items in pack) = 1
      - use wand_of_death at x 3 times
      - expect: self has wand_of_death
      - use wand_of_death at x
      - expect: self has no wand_of_death
