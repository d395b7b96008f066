stats:
  attribute: {abstract: true, range: 0..30, base: 2, monsters: 0}
  strength: {extends: attribute, name: Strength, flavor: Adds to the damage of blows.}
  intelligence: {extends: attribute, name: Intelligence, flavor: Adds to the damage and healing of spells.}
  perception: {extends: attribute, name: Perception, flavor: "How far you inspect, and adds to the damage of shots."}
  swiftness: {extends: attribute, name: Speed, flavor: Each point makes you 5% faster.}

  max_hp: {base: 40 + 6 * (level - 1)}
  speed: {name: Pace, base: 90 + 5 * swiftness, monsters: 100, shown: true}
  # An attack rolls a hundred-sided die, so four in five reach 21.
  defense: {base: 21}
  armor: {range: 0..16, shown: true}
  swap_time: {base: 0}
  light: {base: 3, monsters: 7, shown: true}
  # What is hidden stays so until it is inspected.
  search: {base: 0}
  repertoire:
    name: Repertoire
    flavor: How many spells share a monster's turns of casting.
    range: 0..12

meters:
  hp:
    refill: {turns: 3, per_point: true, if: self is not threatened}
  heads: {name: Extra heads, range: 0..2}
  risings: {name: Risings, range: 0..9}

traits:
  creature:
    name: Creature
    hidden: true
    rules:
      - when: act
        if: [self is invisibility, self is not moving, self is not waiting, self is not unobtrusive]
        describe: Anything but moving, waiting and looking ends invisibility.
        do: [cure: invisibility]
      - {when: act, if: self is unobtrusive, describe: An action is excused only once., do: [cure: unobtrusive]}

  # Otherwise a group sleeps through a brawl at its elbow, and is fought one at a time.
  rowdy:
    name: Rowdy
    hidden: true
    rules:
      - {when: hit, if: other is hero, describe: "When it lands a blow, the noise wakes sleepers within {noise} tiles.", do: [noise: 2]}

  # A hero's damage and health both double by floor 6. Without this, the second half is the easier one.
  well_fed:
    name: Well Fed
    mods:
      - scale: {max_hp: 20 * (depth - 4), damage_dealt: 20 * (depth - 4)}
        if: depth > 4
        describe: Has {max_hp.1}% more health and damage for each floor below the fourth.

  adventurer:
    name: Adventurer
    hidden: true
    mods:
      - {add: {damage_dealt: strength}, if: damage is melee}
      - {add: {damage_dealt: perception}, if: damage is ranged and damage is launcher}
      - {add: {damage_dealt: intelligence}, if: damage is spell}
    rules:
      - when: leave
        describe: A mortal Lich heals fully if you leave its floor.
        do: [{adjust: {hp: it.max_hp}, to: monsters on floor where it is vengeful}]
      # With the floor's gold, these come to ten times its number. Each is worth 1 as currency.
      - {when: take, if: item is gem, do: [adjust: {xp: amount * (2 * depth - 1)}]}
      - {when: take, if: item is artwork, do: [adjust: {xp: amount * (4 * depth - 1)}]}

abilities:
  inspect:
    name: Inspect
    flavor: Tap the walls, blow the dust off the floor, and go through some pockets.
    announce: You inspect your surroundings.
    describe: Shows traps, secret doors and Mimics as far as your Perception reaches, and empties corpses there.
    do:
      - {reveal: hidden, to: tiles within perception}
      - apply: unobtrusive
