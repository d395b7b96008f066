campaign:
  name: Eldritch Dungeon
  flavor: Twenty-five floors down, something is dreaming of you.
  opening: Far below, Cthulhu turns in his sleep. Go down and kill him.
  prologue: prologue
  floors: 25
  pack: 36
  persistent: true
  exit: way_out
  attributes: [str, dex, con, int, wis, cha]
  hud: [hp, mana, sanity]
  horror_meter: sanity
  kit: [lantern]
  corpse: corpse

  creation:
    steps: [race, class, roll, name]
    roll: {dice: 4, sides: 6, drop: 1, min_total: 75, min_each: 6}
    race: human
    class: warrior
    names: [Abner, Asenath, Barnabas, Cordelia, Ephraim, Hester, Increase, Keziah, Lavinia, Obed, Prudence, Silas, Thankful, Zadok]

  levels:
    xp: 10 * amount * amount * amount
    train_every: 4

  combat:
    attack_die: 20
    naturals: true
    unarmed: 2
    damage_type: physical
    damage: max(1, amount * might * (75..125) / 10000)
    # Each point of armor stops 2%, up to 70%.
    soak: amount - amount * min(70, 2 * max(0, other.armor - self.pierce)) / 100
    check: 1d20 + (amount - 10) / 2 + level / 2 + saves >= 10 + difficulty

  hero:
    traits: [fighter, delver, learner, reader, mortal_mind, impressionable, coin_handler, weather]
    # The clock of mind/dread.yaml. It runs slower on the larger floors.
    rules:
      - {when: turn, every: 7 + depth / 5, do: [adjust: {gloom: 1}]}
      - when: arrive
        if: [event is first, gloom > 40]
        do:
          - {say: The dread of the floor above comes down the stairs with you., tone: eerie}
          - damage: max(1, max_sanity * (gloom - 40) / 450) sanity
      - {when: arrive, if: event is first, do: [adjust: {gloom: -200}]}
      # A journey over old floors outruns it. Going to and fro on one staircase does not.
      - when: arrive
        if: (event is deeper and self is not climbing) or (event is not deeper and self is climbing)
        do: [adjust: {gloom: -60}]
      - {when: arrive, do: [{apply: climbing, if: event is not deeper, else: [cure: climbing]}]}
  every_monster:
    traits: [horrifying, breakable_mind, bleeder]
  pantheon: {max: 100, favor_per_floor: 14, fade: 20, rearm: 20}

  # `eldritch simulate --check` holds the bot's runs to these.
  balance:
    - {measure: wins, within: 25..50}
    - {measure: wins_by_class, within: 15..60}
    - {measure: wins_by_race, within: 10..100}
    # The median win takes at most 25,000 turns.
    - {measure: wins, among: wins, turns: 25000, within: 50..100}
    - {measure: stalls, within: 0..5, per: 1000}
    # Every fifth of the dungeon kills, and no one floor does most of it.
    - {measure: deaths, among: deaths, floors: 1..5, within: 8..100}
    - {measure: deaths, among: deaths, floors: 6..10, within: 8..100}
    - {measure: deaths, among: deaths, floors: 11..15, within: 8..100}
    - {measure: deaths, among: deaths, floors: 16..20, within: 8..100}
    - {measure: deaths, among: deaths, floors: 21..25, within: 8..100}
    - {measure: deaths_by_floor, within: 0..25}
    - {measure: hallucinated, within: 50..100, past: 15}
    - {policy: habit, measure: wins, within: 0..5}
    - {policy: habit, measure: deaths, floors: 1, within: 0..5}
    - {policy: habit, measure: stalls, within: 0..5, per: 1000}
    - {policy: careless, measure: wins, within: 0..1}

  honors:
    - {name: "Ironman: saw it through on one life", if: self is alive and self is triumphant}
    - {name: "Avatar: won the whole favor of a god", if: self is chosen}
    - name: "Collector: held all four legendary weapons"
      if: [self has dagons_trident, self has yellow_sceptre, self has faceless_rifle, self has heart_of_cthulhu]
