# The rules that every hero, or every monster, plays by.
traits:
  mortal:
    name: Mortal
    hidden: true
    mods:
      - {divide: {damage_taken: 1 + resist_fire}, if: event is fire}
      - {divide: {damage_taken: 1 + resist_cold}, if: event is cold}
      - {divide: {damage_taken: 1 + resist_poison}, if: event is poison}
      - {divide: {defense: 2}, if: event is ranged}
      - {add: {accuracy: 0 - distance / 5}, if: event is ranged}

  combatant:
    name: Combatant
    hidden: true
    mods:
      - {add: {accuracy: archery - melee}, if: event is ranged}
      - {divide: {accuracy: 2, defense: 2}, if: other is foe and other is not visible}
      - {divide: {defense: 2}, if: other is pouncing}
      - {add: {accuracy: -2}, if: count(foes within 1 where it is reeking) > 0}
      - {add: {speed: -50}, if: self.burden > 10 * capacity}
    rules:
      - when: hit
        if: event is ranged
        describe: A shot lets each alert foe beside you strike at half your Evasion.
        do: &opening
          - apply: pouncing
            to: foes within 1 where it is not unaware and it is not fleeing and (self is not point_blank or it is not ahead)
      - {when: miss, if: event is ranged, describe: So does a shot that misses., do: *opening}

  infiltrator:
    name: Infiltrator
    hidden: true
    mods:
      - add: {stealth: 0 - self.worn / 100}
      - {add: {stealth: 7}, if: self is waiting}

  learner:
    name: Learner
    hidden: true
    rules:
      - {when: sight, do: [adjust: {xp: "10 * other.tier / max(1, amount)"}]}
      - {when: identify, if: event is first, do: [adjust: {xp: 100}]}
      - {when: arrive, if: event is first and depth >= 2, do: [adjust: {xp: 50 * depth}]}

  delver:
    name: Delver
    hidden: true
    rules:
      - when: turn
        describe: Food falls by {food} a turn, and the minimum depth creeps down.
        do: [adjust: {food: -1, dawdling: "max(0, 85 - turn / 850 + 3 * (depth - min_depth))"}]
      # On the bones themselves, this rule would make exploring ask before each pile.
      - {when: step, if: self is on bone_pile, do: [{paint: floor, to: tile}]}
      - when: arrive
        if: depth < min_depth and self is not pursued
        do:
          - {say: The stairs wind on and on. Nothing in this place leads where it did., tone: eerie}
          - travel: min_depth - depth
      - when: turn
        if: 1d160 = 1
        describe: On one turn in 160, a monster wanders in.
        do:
          - spawn: denizen with wandering
            side: foe
            reward: true
            to: 1 random tile on floor where it is open and it is indoors and it is not in_line and distance > 10

  assailant:
    name: Assailant
    hidden: true
    mods:
      - flag: darkvision
      - {divide: {defense: 2}, if: self is unaware}
      - {add: {defense: -5 - evasion}, if: self is asleep}
      - if: other is hero and other is not crowd_fighting
        add: {accuracy: count(allies within 1 around other) + count(allies within 1 around other where it is opposite)}
      - if: other is crowd_fighting
        add: {accuracy: (count(allies within 1 around other) + count(allies within 1 around other where it is opposite)) / 2}
    rules:
      - {when: die, do: [{adjust: {xp: "10 * self.tier / max(1, self.slain)"}, to: player}]}

  listener:
    name: Listener
    hidden: true
    mods:
      - {add: {hearing: 2}, if: other is attacking}
      - {add: {hearing: 2}, if: other is assailed}
      - {add: {hearing: 5}, if: other is pursued}
      - {add: {hearing: 2}, if: other is attacking and self is in_line and self is not asleep and distance <= sight}
      - {add: {hearing: 2}, if: other is assailed and self is in_line and self is not asleep and distance <= sight}
      - if: self is in_line and self is not asleep and distance <= sight and other is not disguise
        add: {hearing: count(tiles within 1 around other where it is not solid) - 1}
      - if: self is in_line and self is not asleep and distance <= sight and other is disguise
        add: {hearing: (count(tiles within 1 around other where it is not solid) - 1) / 2}
      - {add: {tracking: -10}, if: other is vanish}
    rules:
      - {when: act, if: stirred != 1 and self is unaware, do: [adjust: {stirred: 1 - stirred}]}
      - {when: act, if: stirred != 2 and self is not unaware, do: [adjust: {stirred: 2 - stirred}]}

  wavering:
    name: Wavering
    hidden: true
    mods:
      - {add: {morale: "10 * max(-2, self.tier - depth)"}, if: player is not pursued}
      - {add: {morale: 20}, if: player is pursued}
      - {add: {morale: 20}, if: 4 * player.hp <= 3 * player.max_hp}
      - {add: {morale: 20}, if: 2 * player.hp <= player.max_hp}
      - {add: {morale: 40}, if: 4 * player.hp <= player.max_hp}
      - {add: {morale: -20}, if: 4 * hp <= 3 * max_hp}
      - {add: {morale: -20}, if: 2 * hp <= max_hp}
      - {add: {morale: -40}, if: 4 * hp <= max_hp}
      - add: {morale: 10 * count(allies in view where it is kin and it is not unaware and it is not routed)}
      - add: {morale: -10 * count(allies in view where it is kin and it is routed)}
      - add: {morale: 30 * count(allies in view where it is kin and it is leader and it is not unaware and it is not routed)}
      - add: {morale: -30 * count(allies in view where it is kin and it is leader and it is routed)}
    rules:
      - when: act
        if: nerve != 0
        describe: Shocks to its morale fade by a tenth each turn.
        do: [adjust: {nerve: "max(0, nerve) * 9 / 10 - max(0, 0 - nerve) * 9 / 10 - nerve"}]
      - {when: act, if: self is routed and morale > 0, do: [cure: routed, adjust: {nerve: 60}]}
      - when: act
        if: (hp < max_hp or nerve < 0) and self is not unaware and self is not routed and self is not fearless and morale <= 0
        do: [apply: routed, adjust: {nerve: -60}]
      - {when: die, do: [{adjust: {nerve: -40}, to: allies in view where it is kin}]}

templates:
  wandering:
    name: "{base}"
    rules: [{when: start, describe: It comes unwary., do: [rouse: -5]}]
    tactics: [{do: patrol, if: self is unaware, describe: It walks the rounds until it notices you.}]

abilities:
  # Every build needs some way to break a chant, and to get by a foe that blocks a passage.
  shove:
    name: Shove
    announce: You throw your shoulder against {other}.
    aim: {range: 1, shape: gaze, at: it is foe and it is not rooted and it is not unique and it is not troll_kind}
    refusal: That takes a foe beside you, and no troll or lord will be moved.
    cooldown: 5
    describe: Drives a foe back a step, which breaks off whatever it was winding up. Trolls and lords cannot be moved.
    do: [push: 1]
