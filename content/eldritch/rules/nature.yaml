# What every hero or monster has by nature. campaign.yaml hands these out.
traits:
  fighter:
    name: Fighter
    hidden: true
    mods:
      # Accuracy starts from Dexterity; a blow uses Strength where that is better.
      - if: damage is melee
        add:
          accuracy: max(0, (str - 10) / 2 - (dex - 10) / 2)
          might: (max(str, dex) - 10) / 2 * 5
      - {if: damage is ranged, add: {might: (dex - 10) / 2 * 5}}
      - {if: damage is spell, add: {might: (int - 10) / 2 * 5}}
      - {if: damage is ranged and distance <= 1 and self is not gunslinger, add: {accuracy: -2}}
    rules:
      - when: harm
        if: [damage is lightning, damage is not conducted, other is on water]
        limit: once per turn
        describe: Lightning runs through water to everyone else in the pool.
        do:
          - {apply: singled_out for 1, to: other}
          - damage: amount lightning
            tags: [conducted]
            ignores_armor: true
            to: all in pool around other where it is not singled_out and it is not flying
          - {cure: singled_out, to: other}

  delver:
    name: Delver
    hidden: true
    rules: [{when: leave, do: [remove: allies on floor where it is summoned]}]

  bleeder:
    name: Bleeder
    hidden: true
    rules: [{when: die, if: [self is not undead, self is not fiery, tile is bare], do: [{paint: bloodstain, to: tile}]}]

  coin_handler:
    name: Coin handler
    hidden: true
    rules:
      - {when: take, if: item is strange_coin, do: [adjust: {sanity: -1}]}
      - {when: take, if: item is cold_coin, do: [adjust: {sanity: -1d3}]}
      - {when: take, if: item is eldritch_coin, do: [adjust: {sanity: -1d4}]}

  # Shared by monsters, armor and Dagon's favorites.
  amphibious:
    name: Amphibious
    mods: [{add: {swimming: 1}, describe: "Swims: water neither slows nor drowns."}]

statuses:
  # Lets a rule reach those around its victim without striking the victim twice.
  singled_out: {name: Singled out, hidden: true}
