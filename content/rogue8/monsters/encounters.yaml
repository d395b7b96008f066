# Who is met on each floor. Each floor brings a new problem, and drops one that has stopped being one.
# One marked attack is easy to step out of, so the groups pair it with something that punishes the step.
tables:
  denizens:
    monsters:
      - {draw: soup_kitchen, weight: 15, if: depth <= 3}
      - {draw: fan_club, weight: 15, if: depth <= 4}
      - {draw: wake, weight: 10, if: depth >= 3 and depth <= 4}
      - {draw: book_club, weight: 10, if: depth >= 3 and depth <= 6}
      - {draw: fishing_party, weight: 6, if: depth >= 6}
      - {draw: feeding_time, weight: 10, if: depth >= 7}
      # The only loner on floor 2 would be the Ogre, which the Reading Room has already taught.
      - {draw: living_or_undead, weight: 4 * depth + 2, if: depth >= 3}
      - {draw: trolorc with vampire, weight: 2, if: depth >= 7}
  # The loners, which by the Abyss have mostly died at least once.
  living_or_undead:
    monsters:
      - {draw: native, weight: 30, if: depth <= 7}
      - {draw: native with undead, weight: 5 * depth - 5, if: depth >= 3}
      - {draw: trolorc with twice_dead, weight: 6, if: depth >= 7}

defaults:
  groups: {frequency: 0}

groups:
  koblin_pair: {depth: 1, leader: koblin, followers: [koblin]}
  soup_kitchen: {depth: 1..3, leader: koblin_cook, followers: [(depth + 1) koblin]}
  fan_club:
    depth: 2..4
    leader: ogre
    followers: [depth koblin, {draw: koblin_cook, if: depth >= 3}, {draw: ogre, if: depth >= 4}]
  wake:
    depth: 3..4
    leader: ogre with undead
    followers: [(depth - 1) koblin with undead, {draw: koblin_cook, if: depth >= 4}]
  book_club:
    depth: 2..6
    leader: koblin_borrower
    followers: [3 koblin, {draw: ogre, if: depth >= 4}, {draw: koblin_borrower, if: depth >= 5}]
  fishing_party:
    depth: 5..8
    leader: trolorc
    followers: [2 koblin_angler, (depth - 4) koblin]
  # The breath takes two turns, and the soup lands on whichever tile you chose to wait them out on.
  feeding_time: {depth: 7..8, leader: hydrake, followers: [2 koblin_cook]}
  # These two are placed by regions.yaml, once to a floor. A second of either is the same fight again.
  night_shift:
    depth: 5..8
    leader: ogre with vampire
    followers: [3 koblin with vampire, {draw: ogre with vampire, if: depth >= 6}, {draw: mind_flayer with vampire, if: depth >= 8}]
  household:
    depth: 5..8
    leader: mind_flayer
    followers: [2 ogre with servile, koblin_cook with servile, {draw: trolorc with servile, if: depth >= 7}]
