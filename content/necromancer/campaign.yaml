campaign:
  name: The Necromancer
  flavor: Go down into Dol Guldur, find the lost king, and outrun the Shadow.
  # One row of the log, as is the first floor's greeting, which leaves the third for a hint.
  opening: Find Thráin, 1,000 feet down. Bring his Ring and Key to this gate.
  prologue: the_errand
  depth_in: {name: feet, per_floor: 50}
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
    # Most hits add a die or two, so the log keeps the word for those that add more.
    critical_from: 3
    unarmed: 1d3
    damage_type: physical
    check: 1d10 + amount > 1d10 + difficulty

  hero:
    traits: [mortal, combatant, infiltrator, learner, delver, intruder, craftsman]
    grant: [shove, recharge]
  every_monster:
    traits: [mortal, assailant, listener, wavering]

  honors:
    - {name: Opener of Doors, if: delivered >= 4 and forsaken = 0}
    - {name: Blessed by Thráin, if: self is kings_blessing}

  balance:
    - {measure: wins, within: 8..30}
    # Each way to play has a house that favors it, so every house must win some.
    - {measure: wins_by_class, within: 2..45}
    - {measure: wins_by_race, within: 4..40}
    - {measure: stalls, within: 0..5, per: 1000}
    - {policy: habit, measure: wins, within: 0..2}
    - {policy: habit, measure: stalls, within: 0..5, per: 1000}
    - {policy: careless, measure: wins, within: 0..1}

scenes:
  the_errand:
    name: The Hill of Sorcery
    text: |
      It is the year 2850 of the Third Age, and a shadow lies on Mirkwood. It spreads from one bare hill in the south, whose master has no name but the Necromancer.

      Five years ago Thráin, King of Durin's Folk, was taken under those trees. He had with him the key to the Lonely Mountain, and the last of the Seven Rings. It is said that he still lives, a thousand feet beneath the gate, and that he has not yet given them up.

      No army could reach him. You have been sent because one might pass where many could not. Find him, and bring out what he carries.

      Of those who have seen the lowest pits, none has come back.

endings:
  escape:
    name: Escape
    wins: true
    needs: [use take_heirlooms, take ring_of_thrain, take key_to_erebor, reach gate, use leave]
    text: >-
      There is wind, and it smells of leaves. Behind you something vast comes as far as the threshold, and is not yet
      ready for the sun. You carry a ring that must never be worn again, a key for a dead king's son, and a name that
      the Wise must hear.
    variants:
      - if: self is ring_worn
        text: >-
          There is wind, and it smells of leaves. Behind you something vast comes as far as the threshold, and seems
          content. You will bring the Wise a key for a dead king's son, and a name that they must hear. Of the Ring you
          will say that it was lost on the stairs, and you will keep your hand in your cloak.
      - if: forsaken > delivered
        text: >-
          There is wind, and it smells of leaves. Behind you something vast comes as far as the threshold, and does not
          trouble to follow. You have the Ring and the Key, and the Wise will praise you. They will not ask about the
          cells, and all your life you will be ready with the answer.
      - if: delivered >= 3
        text: >-
          There is wind, and it smells of leaves. Behind you something vast comes as far as the threshold, and is not yet
          ready for the sun. At the edge of the trees a few gaunt figures rise from beside a small fire. They were told
          that nobody comes back from the lowest pits, and they waited.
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
