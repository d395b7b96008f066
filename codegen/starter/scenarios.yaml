# A scenario is a test: a map, some commands, and what must then be true. `eldritch-content test` runs them
# all, and fails if a rule or an action has none that fires it.
scenarios:
  Spark burns a foe from afar:
    hero: {class: hedge_witch, knows: spark}
    map: "@...k" # `@` is the hero. A letter is also a name for whoever stands there.
    legend: {k: barrow_king}
    steps:
      - cast spark at k
      - expect: [mana fell by 3, k took 3..12 fire]

  a potion heals: # Without a map, the hero stands in an empty room.
    hero: {has: healing_potion}
    set: {hp: 10}
    steps:
      - use healing_potion
      - expect: [hp rose by 25, self has no healing_potion]

  a plague rat's bite poisons:
    map: "@r"
    legend: {r: plague_rat}
    rig: {chance: always} # Nothing is left to luck: by default, a chance never comes up.
    steps:
      - r: hit # A monster does only what it is told.
      - expect: self is poisoned
      - wait 2
      - expect: hp fell by 2

  killing the king wins:
    map: "@k"
    legend: {k: barrow_king}
    set: {k.hp: 1}
    steps:
      - hit k
      - expect: run ended in victory
