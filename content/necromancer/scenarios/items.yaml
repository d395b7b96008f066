scenarios:
  adept: {abstract: true, map: "@..a....", legend: {a: hill_troll}, set: {lore: 12, a.max_hp: 200}, rig: {checks: pass}}
  exorcist: {abstract: true, extends: adept, legend: {a: zombie}}
  hurt: {abstract: true, set: {hp: 100}}
  herbalist: {abstract: true, extends: hurt, hero: {talents: herbcraft}}

  a device fails without its Lore:
    {extends: adept, hero: {has: wand_of_fire}, set: {lore: 3}, steps: [use wand_of_fire at a, expect: refused "too little Lore"]}
  the Staff of Light lights the room and burns the undead:
    {extends: exorcist, dark: true, hero: {has: staff_of_light}, steps: [use staff_of_light, expect: [a took 7 radiant, a is visible]]}
  the Staff of Striking knocks back:
    {extends: adept, map: "@a....", hero: {has: staff_of_striking}, steps: [use staff_of_striking at a, expect: [a took 7, distance to a = 4]]}
  the Staff of Opening opens:
    {map: "@.d", legend: {d: barricade}, set: {lore: 4}, hero: {has: staff_of_opening}, steps: [use staff_of_opening, expect: [d is open_door, voice is unchanged]]}
  the Staff of Slumber and the Wand of Sleep put one foe to sleep:
    extends: adept
    hero: {has: [staff_of_slumber, wand_of_sleep]}
    set: {stealth: 20}
    steps: [use staff_of_slumber at a, expect: a is asleep, {rouse: 40, to: a}, use wand_of_sleep at a, expect: a is asleep]
  the Staff of Warding bars a tile for three turns:
    map: "@xa"
    legend: {x: floor, a: warg}
    set: {lore: 6}
    hero: {has: staff_of_warding}
    steps: [use staff_of_warding at x, a: move west, expect: refused, wait 2, a: move west, expect: a is at x]
  the Staff of Revelation shows traps and secret doors:
    map: "@...t.d"
    legend: {t: pit_trap, d: secret_door}
    set: {lore: 7}
    hero: {has: staff_of_revelation}
    steps: [use staff_of_revelation, expect: [view shows pit_trap, view shows secret_door]]
  the Staff of Sanctity burns and repels the undead:
    {extends: exorcist, hero: {has: staff_of_sanctity}, steps: [use staff_of_sanctity, expect: [a took 7 radiant, distance to a = 6]]}
  the Staff of Command cows a cone:
    {extends: adept, hero: {has: staff_of_command}, steps: [use staff_of_command at a, expect: [a is stunned, a is afraid]]}
  the Wand of Light burns the undead:
    {extends: exorcist, dark: true, hero: {has: wand_of_light}, steps: [use wand_of_light at a, expect: [a took 5 radiant, a is visible]]}
  the Wand of Frost chills and slows:
    {extends: adept, hero: {has: wand_of_frost}, steps: [use wand_of_frost at a, expect: [a.hp fell by 7, a is slowed]]}
  the Wand of Fire burns foes and bones:
    extends: adept
    map: "@..ab"
    legend: {b: bone_pile}
    hero: {has: wand_of_fire}
    steps: [use wand_of_fire at a, expect: [a.hp fell by 10, b is bare]]
  the wands of Fear, Slow and Binding need a check, and Dispel undoes them:
    extends: adept
    hero: {has: [wand_of_fear, wand_of_slow, wand_of_binding, wand_of_dispel]}
    steps:
      - rig: {checks: fail}
      - use wand_of_slow at a
      - expect: a is not slowed
      - rig: {checks: pass}
      - use wand_of_fear at a
      - use wand_of_slow at a
      - use wand_of_binding at a
      - expect: [a is afraid, a is slowed, a is paralysed]
      - use wand_of_dispel at a
      - expect: [a is not slowed, a is not paralysed, a took nothing]
  the Wand of Dispel harms the summoned:
    extends: adept
    hero: {has: wand_of_dispel}
    steps: [{spawn: hill_troll, side: foe}, name: {s: 1 nearest foe on floor}, use wand_of_dispel at s, expect: s took 20 radiant]
  the Wand of Death kills outright, but no boss:
    extends: adept
    map: "b..@..a"
    legend: {b: troll_chieftain}
    hero: {has: wand_of_death}
    steps: [use wand_of_death at a, use wand_of_death at b, expect: [a is dead, b.hp fell by 20]]

  Athelas heals and cures poison:
    extends: hurt
    hero: {has: athelas}
    set: {venom: 9}
    steps: [apply: poisoned, apply: diseased, use athelas, expect: [hp rose by 20, venom = 0, self is diseased]]
  with Herbcraft, Athelas heals 40 and cures disease:
    {extends: herbalist, hero: {has: athelas}, steps: [apply: diseased, use athelas, expect: [hp rose by 40, self is not diseased]]}
  the plain effects of herbs:
    extends: hurt
    hero: {has: [lissuin, miruvor, hithlain, elanor, niphredil, mordor_lichen]}
    steps:
      - use hithlain
      - expect: stealth rose by 2
      - apply: afraid for 9
      - apply: blinded for 9
      - use niphredil
      - expect: [perception rose by 2, self is not blinded]
      - use lissuin
      - use miruvor
      - use elanor
      - use mordor_lichen
      - expect: [dex rose by 2, hp rose by 40, self is not afraid, light = 2, gra fell by 1]
  the effects of herbs with Herbcraft:
    extends: herbalist
    map: "@.z"
    legend: {z: zombie}
    hero: {has: [lissuin, miruvor, hithlain, elanor, niphredil, mordor_lichen]}
    set: {lost_will: 3}
    steps:
      - use hithlain
      - expect: stealth rose by 4
      - use elanor
      - use niphredil
      - use lissuin
      - use miruvor
      - use mordor_lichen
      - expect: [dex rose by 4, perception rose by 4, hp rose by 50, lost_will = 0, light = 3, z took radiant, gra is unchanged]
  Alfirin slows poison:
    {hero: {has: alfirin}, set: {venom: 5}, steps: [apply: poisoned, use alfirin, wait 3, expect: hp fell by 2]}
  with Herbcraft, Alfirin halts poison:
    {extends: herbalist, hero: {has: alfirin}, set: {venom: 20}, steps: [apply: poisoned, use alfirin, wait 9, expect: [hp is unchanged, venom = 0]]}
  Black Moss poisons five hits:
    extends: adept
    map: "@a"
    hero: {wears: longsword, has: black_moss}
    steps: [use black_moss, hit a, expect: [a is poisoned, coating = 4], hit a 4 times, expect: self is not envenomed]

  the healing potions:
    extends: hurt
    hero: {has: [potion_of_healing, potion_of_greater_healing]}
    steps: [use potion_of_healing, expect: hp rose by 25, use potion_of_greater_healing, expect: hp rose by 50]
  the potions that change attributes for 30 turns:
    hero: {has: [potion_of_strength, potion_of_dexterity, potion_of_grace, potion_of_weakness]}
    steps:
      - use potion_of_strength
      - use potion_of_dexterity
      - use potion_of_grace
      - expect: [str rose by 3, dex rose by 3, gra rose by 3]
      - wait 30
      - use potion_of_weakness
      - expect: [str = 0, dex = 3]
  the potions that cure:
    hero: {has: [potion_of_clarity, antidote, potion_of_restoration]}
    set: {venom: 50, lost_str: 2}
    steps:
      - apply: confused for 9
      - apply: poisoned
      - apply: drained
      - use potion_of_clarity
      - use antidote
      - use potion_of_restoration
      - expect: [self is not confused, will rose by 2, self is not poisoned, str = 3]
  the potions that protect:
    hero: {has: [potion_of_resist_fire, potion_of_resist_cold, potion_of_true_sight]}
    map: "@...a"
    legend: {a: swamp_adder}
    dark: true
    steps:
      - use potion_of_resist_fire
      - use potion_of_resist_cold
      - use potion_of_true_sight
      - damage: 10 fire
      - damage: 10 cold
      - expect: [hp fell by 10, view shows swamp_adder]
  Poison passes for Healing:
    hero: {has: potion_of_healing}
    map: "@p"
    legend: {p: potion_of_poison}
    steps: [move east, take, expect: log has "pick up a Potion of Healing", use potion_of_poison, expect: log has "It is a Potion of Poison"]

  Identify names an item, or curses it:
    hero: {has: [2 scroll_of_identify, helm]}
    map: "@w"
    legend: {w: wand_of_fire}
    steps:
      - use scroll_of_identify on helm
      - expect: self has accursed
      - move east
      - take
      - rig: {checks: pass}
      - use scroll_of_identify on wand
      - expect: log has "Wand of Fire"
  Mapping shows the floor, or shows you to it:
    hero: {has: [2 scroll_of_mapping]}
    map: "@#ax"
    legend: {a: {monster: warg, asleep: true}, x: floor}
    steps: [use scroll_of_mapping, expect: [a is hunting, x is not known], rig: {checks: pass}, use scroll_of_mapping, expect: x is known]
  Light and Darkness change the floor, or blind you:
    hero: {has: [2 scroll_of_light, 2 scroll_of_darkness]}
    steps:
      - use scroll_of_light
      - expect: self is blinded
      - cure: blinded
      - use scroll_of_darkness
      - expect: [self is blinded, self is not dark]
      - rig: {checks: pass}
      - use scroll_of_darkness
      - expect: self is dark
      - use scroll_of_light
      - expect: self is not dark
  Teleport takes you away, or into danger:
    hero: {has: [2 scroll_of_teleport]}
    map: "@#.a"
    legend: {a: warg}
    steps: [use scroll_of_teleport, expect: distance to a = 1, rig: {checks: pass}, use scroll_of_teleport, expect: distance to a = 3]
  Sanctuary keeps blows off, or keeps you in place:
    hero: {has: [2 scroll_of_sanctuary]}
    map: "@a"
    legend: {a: warg}
    steps: [use scroll_of_sanctuary, expect: self is rooted, rig: {checks: pass}, use scroll_of_sanctuary, a: hit, expect: hp is unchanged]
  Warding leaves a glyph for good, or hurts:
    hero: {has: [2 scroll_of_warding]}
    steps: [use scroll_of_warding, expect: self took 7 sorcery, rig: {checks: pass}, use scroll_of_warding, wait 99, expect: self is on graven_glyph]
  Banishment destroys the undead, or brings them:
    hero: {has: [2 scroll_of_banishment]}
    steps: [use scroll_of_banishment, expect: view shows skeleton, rig: {checks: pass}, use scroll_of_banishment, expect: count(foes on floor) = 0]
  Recall wins only with the Ring and the Key:
    hero: {has: [scroll_of_recall, ring_of_thrain]}
    rig: {checks: pass}
    steps: [use scroll_of_recall, expect: refused "what you came for", give: key_to_erebor, use scroll_of_recall, expect: run ended in escape]
  Recall can backfire, and send you deeper:
    hero: {has: [scroll_of_recall, ring_of_thrain, key_to_erebor]}
    steps: [use scroll_of_recall, expect: depth = 3]

  Aiglos has a frost brand, and slows:
    {extends: adept, map: "@a", hero: {wears: aiglos}, steps: [hit a, expect: [a took 19, a is slowed]]}
  the Shard of Narsil is the bane of the Nazgûl:
    {extends: adept, map: "@a", legend: {a: khamul}, hero: {wears: narsil_shard}, steps: [hit a, expect: a took 22]}
  a slaying weapon adds a die:
    {extends: exorcist, map: "@a", hero: {wears: longsword with undead_slaying}, steps: [hit a, expect: a took 13]}
  the Mithril Corslet stops 4d4 and weighs nothing:
    {hero: {wears: mithril_corslet}, steps: [damage: 15, expect: [hp fell by 5, load = 0, evasion = dex]]}
  the Phial burns shadows and dazzles:
    extends: exorcist
    map: "@.a"
    hero: {wears: galadriels_phial}
    rig: {checks: fail}
    steps: [wait 4, expect: [a took 5 radiant, a is dazzled, light = 5]]
  the Ranger's Cloak blends when you are still:
    {hero: {wears: rangers_cloak}, steps: [expect: stealth = dex + 3, wait, expect: stealth = dex + 13]}
  the Athelas Pouch has three uses:
    {extends: hurt, hero: {has: athelas_pouch}, steps: [use athelas_pouch 3 times, expect: [hp rose by 120, self has no athelas_pouch]]}
  Elrond's Tome identifies anything:
    hero: {has: elronds_tome}
    map: "@w"
    legend: {w: wand_of_fire}
    steps: [move east, take, use elronds_tome on wand, expect: [log has "Wand of Fire", lore = gra + 2, self has elronds_tome]]
  the Black Arrow is loosed once:
    {extends: adept, hero: {wears: shortbow, has: black_arrow}, steps: [use black_arrow at a, expect: [a.hp fell by 40, self has no black_arrow]]}
  the Morgul-blade gnaws its wielder and will not be put down:
    {hero: {wears: morgul_blade}, steps: [wait 20, expect: hp fell by 2, unequip morgul_blade, expect: refused]}
  the Eye finds whoever wears the Circlet, on any floor:
    hero: {has: necromancers_circlet}
    map: "@#a"
    legend: {a: {monster: ghoul, asleep: true}}
    depth: 11
    rig: {checks: pass}
    steps: [equip necromancers_circlet, wait 20, expect: a is hunting, travel: 1, expect: self is watched]
  the Circlet drains Grace:
    {hero: {wears: necromancers_circlet}, steps: [expect: lore = gra + 5, wait 500, expect: gra fell by 1]}
  the three cures of a Morgul-wound:
    hero: {wears: vilyas_shard, has: [waters_of_rivendell, 2 miruvor], talents: herbcraft}
    steps:
      - apply: morgul_wound
      - use waters_of_rivendell
      - expect: self is not morgul_wound
      - apply: morgul_wound
      - use vilyas_shard
      - expect: [self is not morgul_wound, self has no vilyas_shard]
      - apply: morgul_wound
      - use miruvor
      - expect: self is morgul_wound
      - set: {lore: 14}
      - use miruvor
      - expect: self is not morgul_wound

  a Smoke-pot blocks sight, and throws off those who are not beside you:
    hero: {has: smoke_pot}
    map: "@.....a"
    legend: {a: orc_warrior}
    steps: [use smoke_pot, expect: [a is not visible, a is unaware]]
  a weapon of the Watch senses orcs through walls:
    {hero: {wears: dagger with watchful}, map: "@#ab", legend: {a: orc_warrior, b: warg}, steps: [wait 2, expect: [view shows orc_warrior, view shows no warg]]}
  a weapon of Silence kills without raising Alertness:
    {hero: {wears: dagger with hushing}, map: "@a", legend: {a: bat}, set: {a.hp: 1}, steps: [hit a, expect: [a is dead, alarm = 0]]}
  a weapon of the Ram breaks a wind-up:
    hero: {wears: longsword with felling}
    map: "@a.."
    legend: {a: olog_hai}
    steps: [a: use crushing_blow, hit a, expect: [log has "broken off", distance to a = 2, self took nothing]]
  a cloak of Twilight needs a dim light, and boots of the Marshes shed webs:
    hero: {wears: [cloak with shadowed, boots with sure_footed], has: lantern}
    steps: [apply: entangled for 5, expect: [stealth = dex + 4, self is not entangled], equip lantern, expect: stealth = dex + 1]
