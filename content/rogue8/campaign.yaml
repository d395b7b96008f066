campaign:
  name: Rogue 8
  flavor: Eight floors, eight spells, and a lich with too many heads.
  opening: On floor 8, smash the phylactery and kill the Hydrake Lich. Each odd floor has a spell to find.
  prologue: overdue
  floors: 8
  persistent: true
  exit: caved_in_stairs
  attributes: [strength, intelligence, perception, swiftness]
  hud: [hp]
  kit: [dagger, 2 cleansing_potion, torch]
  corpse: corpse
  throw_range: 6
  inspect: inspect

  creation:
    steps: [name]
    names: [Octavia, Otto, Huit, Ocho, Hachi, Astha, Okto, Wyth]

  # Leaving level L costs 40 times L.
  levels: {xp: 20 * amount * (amount - 1), train_every: 2, train_offset: 1}

  combat:
    attack_die: 100
    unarmed: 2
    damage_type: physical
    # Each point of armor stops 5%, to the nearest whole number.
    soak: (amount * (20 - other.armor) + 10) / 20
    check: amount >= difficulty

  hero:
    traits: [adventurer, creature, good_ear, provident]
    grant: [inspect]
  every_monster:
    traits: [creature, well_fed, rowdy]

  balance:
    - {measure: wins, within: 40..70}
    - {measure: stalls, within: 0..5, per: 1000}
    - {policy: habit, measure: wins, within: 0..15}
    - {policy: habit, measure: stalls, within: 0..5, per: 1000}
    - {policy: careless, measure: wins, within: 0..2}

endings:
  victory:
    name: Victory
    wins: true
    needs: [reach hiding_urn, destroy phylactery, kill hydrake_lich]
    text: >-
      The last head looks round for the others, and then for its phylactery, and then at you. You find
      what is left of the Book under the dais, and work out the fine. Eight floors up, the morning has started
      without you. You begin to climb.
