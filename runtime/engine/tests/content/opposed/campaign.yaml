# Both sides roll, wide margins add dice of damage, and monsters notice the hero by degrees.
campaign:
  extends: plain
  name: Opposed
  skills: {stats: [fencing], point: 100 * amount, talent: 500 * amount}
  stealth: {die: 10, starts: -5, hearing: 1, tracking: 1, door: 5, mode: sneaking}
  combat:
    defense_die: 20
    naturals: false
    ties_miss: true
    critical_dice: 2 * (amount / 5)
    critical_from: 3

stats:
  fencing: {name: Fencing, range: 0..20}
  stealth: {base: 4}

statuses:
  sneaking: {name: Sneaking, mods: [add: {stealth: 5}]}
