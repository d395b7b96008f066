# Who is met on each floor. Each floor brings a new problem, and drops one that has stopped being one.
# One marked attack is easy to step out of, so the groups pair it with something that punishes the step.
tables:
  denizens:
    monsters:
      - {draw: soup_kitchen, weight: 15, if: depth <= 3}
      - {draw: fan_club, weight: 15, if: depth <= 4}
      - {draw: wake, weight: 10, if: depth >= 3 and depth <= 4}
      - {draw: night_shift, weight: 20, if: depth >= 5}
      - {draw: household, weight: 20, if: depth >= 5}
      - {draw: living_or_undead, weight: 4 * depth + 2}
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
  night_shift:
    depth: 5..8
    leader: ogre with vampire
    followers: [3 koblin with vampire, {draw: ogre with vampire, if: depth >= 6}, {draw: mind_flayer with vampire, if: depth >= 8}]
  household:
    depth: 5..8
    leader: mind_flayer
    followers: [2 ogre with servile, koblin_cook with servile, {draw: trolorc with servile, if: depth >= 7}]
