# Picking a talent, and what each does.
scenarios:
  every third level offers talents:
    rig: {scenes: true}
    steps:
      - adjust: {xp: 100}
      - expect: scene lacks "method"
      - adjust: {xp: 200}
      - expect: scene has "method"
      - choose
      - expect: self is knack

  a matador who steps clear is poised:
    extends: flanked
    hero: {talents: matador}
    steps:
      - a: use heavy_blow
      - move to x
      - expect: [self is poised, self took nothing]

  a kick breaks a wind-up:
    extends: flanked
    hero: {talents: boot}
    steps:
      - a: use heavy_blow
      - use kick at a
      - expect: [distance to a = 3, self took nothing]

  a sprint takes no time to begin:
    extends: flanked
    hero: {talents: sprinter}
    steps:
      - use sprint
      - expect: [move_time = 50, turn is unchanged]

  a swimmer does not drown:
    extends: flanked
    hero: {talents: swimmer}
    steps:
      - paint: deep_water
      - wait
      - expect: self took nothing

  night eyes need the lantern out:
    extends: flanked
    hero: {talents: night_eyes, wears: lantern}
    steps:
      - expect: self is not darkvision
      - unequip lantern
      - expect: self is darkvision

  a field dressing ends poison:
    extends: flanked
    hero: {talents: field_dressing, has: healing_potion}
    steps:
      - {apply: poisoned for 9, power: 1}
      - use healing_potion
      - expect: [self is not poisoned, self is steeled]

  whistling keeps off the dread:
    extends: flanked
    hero: {talents: whistler}
    steps:
      - set: {gloom: 50}
      - use whistle
      - expect: gloom fell by 34..35

  a wall at your back guards you:
    hero: {talents: back_to_the_wall}
    map: |
      ...
      .@.
      ...
    steps:
      - move north
      - expect: defense rose by 4

  the last word comes quickly:
    extends: flanked
    hero: {talents: last_word}
    steps:
      - damage: 900 void
      - expect: self is hasted

  a scrounger finds more in a locked chest:
    extends: flanked
    hero: {talents: scrounger}
    steps:
      - signal: lock_opened
      - expect: count(items on floor where it is tactical) > 0

  salamander's luck walks through fire:
    extends: flanked
    hero: {talents: firebreak}
    steps:
      - paint: flames
      - wait 2
      - expect: hp is unchanged

  a hard head shrugs off whiskey:
    extends: flanked
    hero: {talents: hard_head, has: deep_one_whiskey}
    steps:
      - use deep_one_whiskey
      - expect: [addiction = 7, self is not drunk]

  cleave wounds a second foe:
    extends: flanked
    hero: {talents: cleave, wears: longsword}
    steps:
      - hit a
      - expect: b took physical

  riposte answers a miss:
    extends: flanked
    hero: {talents: riposte, wears: longsword}
    steps:
      - rig: {attacks: miss}
      - a: hit
      - expect: log has "You miss"

  second wind comes with a kill:
    extends: flanked
    hero: {talents: second_wind, wears: longsword}
    steps:
      - set: {hp: 10, a.hp: 1}
      - hit a
      - expect: hp rose by more than 249

  a bull rush closes and strikes:
    hero: {talents: bull_rush, wears: longsword}
    map: "@...m"
    legend: {m: ogre}
    steps:
      - use rush at m
      - expect: [distance to m = 1, m took physical]

  the pommel stuns:
    extends: flanked
    hero: {talents: pommel}
    steps:
      - use pommel_strike at a
      - expect: a is stunned

  a whirlwind strikes all around:
    extends: flanked
    hero: {talents: whirlwind, wears: longsword}
    steps:
      - use whirl
      - expect: [a took physical, b took physical]

  conservation refunds a killing spell:
    extends: flanked
    hero: {class: mage, talents: thrift, knows: magic_bolt}
    steps:
      - set: {a.hp: 1}
      - cast magic_bolt at a
      - expect: mana = max_mana

  a forked bolt finds a second foe:
    extends: flanked
    hero: {class: mage, talents: forked_bolt, knows: magic_bolt}
    steps:
      - cast magic_bolt at a
      - expect: b took magic

  a peripatetic gains mana by stepping:
    extends: flanked
    hero: {class: mage, talents: peripatetic}
    steps:
      - set: {mana: 0}
      - move to x
      - expect: mana rose by 2

  a contingency spends mana to cheat death:
    extends: flanked
    hero: {class: mage, talents: contingency}
    steps:
      - damage: 5000 void
      - expect: [hp = 15, mana = 0]

  a pedant interrupts only a wind-up:
    extends: flanked
    hero: {class: mage, talents: pedant}
    steps:
      - use correction at a
      - expect: refused "winding up"
      - a: use heavy_blow
      - use correction at a
      - expect: [a is stunned, self took nothing]

  red ink turns health into mana:
    extends: flanked
    hero: {class: mage, talents: red_ink}
    steps:
      - set: {mana: 0}
      - use open_a_vein
      - expect: [hp fell by 5, mana rose by 9]

  an assassin's hit on a sleeper is critical:
    extends: flanked
    hero: {class: rogue, talents: assassin, wears: longsword}
    steps:
      - hit a
      - expect: a.hp fell
      - {rouse: -40, to: a}
      - hit a
      - expect: a.hp fell by more than last

  a parting shot catches a foe that leaves:
    extends: flanked
    hero: {class: rogue, talents: parting_shot, wears: longsword}
    steps:
      - a: move east
      - expect: a took physical

  a poisoner poisons:
    extends: flanked
    hero: {class: rogue, talents: poisoner, wears: longsword}
    steps:
      - hit a
      - expect: a is poisoned

  an acrobat tumbles:
    extends: flanked
    hero: {class: rogue, talents: acrobat}
    steps:
      - use tumble at x
      - expect: self is at x

  a poacher's trap holds a foe:
    extends: flanked
    hero: {class: rogue, talents: poacher}
    steps:
      - use set_gin at x
      - b: move west
      - expect: [b took physical, b is limed, x is floor]

  a vanishing act blindsides the room:
    extends: flanked
    hero: {class: rogue, talents: vanishing_act}
    steps:
      - use vanish
      - expect: [a is blindsided, self is on smoke]

  the tithe gives mana for a kill by hand:
    extends: flanked
    hero: {class: cultist, talents: tithe, wears: longsword}
    steps:
      - set: {mana: 0, a.hp: 1}
      - hit a
      - expect: mana rose

  an ecstatic casts for half while fractured:
    extends: flanked
    hero: {class: cultist, talents: ecstatic, knows: fireball}
    steps:
      - set: {sanity: 5000}
      - cast fireball at a
      - expect: mana fell by 6

  old friends let a cultist by:
    hero: {class: cultist, talents: old_friends}
    map: "@m"
    legend: {m: deep_one}
    rig: {monsters: act}
    set: {max_sanity: 10000}
    steps:
      - wait 4
      - expect: self took nothing

  a ghoul comes when it is called:
    extends: flanked
    hero: {class: cultist, talents: ghoul_caller}
    steps:
      - use call_ghoul
      - expect: [count(allies on floor where it is ghoul) = 1, sanity fell by 5]

  the evil eye maddens:
    extends: flanked
    hero: {class: cultist, talents: evil_eye}
    steps:
      - use hex at a
      - expect: a is mad

  last rites burst a corpse:
    extends: flanked
    hero: {class: cultist, talents: last_rites}
    steps:
      - slay: a
      - name: {c: 1 nearest item on floor where it is corpse}
      - use burst_corpse at c
      - expect: [b took 25 void, self took nothing]

  a quick draw meets a foe that closes:
    hero: {class: gunslinger, talents: quick_draw, wears: revolver}
    map: "@.m"
    legend: {m: ogre}
    steps:
      - m: move west
      - expect: m took physical

  a miss ricochets:
    extends: flanked
    hero: {class: gunslinger, talents: ricochet, wears: revolver}
    steps:
      - rig: {attacks: miss}
      - shoot a
      - expect: count(foes on floor where it.hp < 500) = 1

  stopping power throws a foe back:
    extends: flanked
    hero: {class: gunslinger, talents: stopping_power, wears: revolver}
    steps:
      - shoot a
      - expect: distance to a = 3

  bullets are dug out of the dead:
    extends: flanked
    hero: {class: gunslinger, talents: lead_miner, wears: revolver}
    steps:
      - set: {a.hp: 1}
      - shoot a
      - expect: count(items on floor where it is bullet) = 1

  a kneecap shot holds a foe:
    extends: flanked
    hero: {class: gunslinger, talents: kneecapper, has: 2 bullet}
    steps:
      - use kneecap at a
      - expect: [a is limed, self has 1 bullet]

  fanning the hammer hits a cone:
    extends: flanked
    hero: {class: gunslinger, talents: fanning, has: 2 bullet}
    steps:
      - use fan_the_hammer at a
      - expect: [a took 21 physical, self has 1 bullet]

  legwork finds the stairs:
    hero: {class: investigator, talents: legwork}
    map: "@"
    legend: {"@": stairs_down}
    steps:
      - go down
      - expect: minimap shows stairs_down

  a fourth deep one has a rational explanation:
    hero: {class: investigator, talents: rational_explanation}
    map: "abc@+d"
    legend: {a: deep_one, b: deep_one, c: deep_one, d: deep_one}
    set: {max_sanity: 10000}
    steps:
      - slay: foes on floor where it is visible
      - expect: count(foes on floor) = 1
      - move east
      - expect: sanity is unchanged

  an analyst knows a flask by sight:
    extends: flanked
    hero: {class: investigator, talents: analyst}
    legend: {"@": {items: dynamite}}
    steps:
      - take
      - expect: log has "Dynamite"

  closing a case mends mind and body:
    extends: flanked
    hero: {class: investigator, talents: case_closed, wears: longsword}
    steps:
      - use deduce at a
      - set: {hp: 10, sanity: 9000, a.hp: 1}
      - hit a
      - expect: [hp rose by more than 99, sanity rose]

  a flashbulb stuns:
    extends: flanked
    hero: {class: investigator, talents: press_camera}
    steps:
      - use flashbulb at a
      - expect: a is stunned

  a constable answers the whistle:
    extends: flanked
    hero: {class: investigator, talents: police_whistle}
    steps:
      - use call_constable
      - expect: count(allies on floor where it is constable) = 1
