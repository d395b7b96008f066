campaign:
  name: The Necromancer
  flavor: Creep into Dol Guldur, rob its master, and outrun him.
  # One row of the log, as is the first floor's greeting, which leaves the third for a hint.
  opening: Find Thráin on floor 20. Bring his Ring and Key back to this gate.
  systems: [brightness]
  floors: 20
  exit: gate
  attributes: [str, dex, con, gra]
  hud: [hp, voice, food]
  pack: 23
  kit: [3 torch, 3 bread]

  creation:
    steps: [race, class, buy, name]
    class_word: house
    buy: {points: 13, costs: [1, 3, 6, 10]}
    race: man
    class: gondor
    names: [Halbor, Eirwen, Nali, Dirhael, Eadric, Lothwen, Frar, Mithren]

  skills:
    stats: [melee, archery, evasion, stealth, perception, will, smithing, lore]
    point: 100 * amount
    talent: 500 * amount

  stealth:
    die: 10
    starts: 0 - 1d15
    hearing: hearing
    tracking: perception + tracking - amount
    door: 5
    mode: sneaking
  pursuit: hero
  bot_avoids_fights: true

  combat:
    attack_die: 20
    defense_die: 20
    ties_miss: true
    risky_shots: true
    missed_shots_alert: false # A stray arrow is only one more sound.
    critical_dice: (10 * amount + 4) / (10 * precision + heft)
    unarmed: 1d3
    damage_type: physical
    check: 1d10 + amount > 1d10 + difficulty

  hero:
    traits: [mortal, combatant, infiltrator, learner, delver, intruder]
    grant: [recharge]
  every_monster:
    traits: [mortal, assailant, listener, wavering]

  balance:
    - {measure: wins, within: 5..40}
    - {measure: wins_by_race, within: 1..60}
    - {measure: stalls, within: 0..5, per: 1000}
    - {policy: careless, measure: wins, within: 0..1}

endings:
  escape:
    name: Escape
    wins: true
    needs: [use take_heirlooms, take ring_of_thrain, take key_to_erebor, reach gate, use leave]
    text: >-
      There is wind, and it smells of leaves. Behind you something vast comes as far as the threshold, finds that
      it is not yet ready for the sun, and draws back. You have a ring that you must never wear again, and a key
      that someone, some day, will be very glad of.
  banishment:
    name: Banishment
    wins: true
    play_on: true
    needs:
      - take upper_staff
      - take lower_staff
      - use assemble
      - take rod_of_the_istari
      - train lore to 12
      - train will to 10
      - use banish
    text: >-
      You name him, and bid him go, and for once it is his will that gives. The dark pours out of the hill and away
      into the East. It will gather again, but not here, and not in your time.
