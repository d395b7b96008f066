# A monster appears by itself on the floors of its `depth`. Add one here, and it is in the game.
monsters:
  rat:
    name: Rat
    flavor: It has eaten better than you.
    glyph: r
    color: brown
    depth: 1..2
    hp: 5
    damage: 1d3
    verb: bites
    xp: 8
  plague_rat:
    extends: rat # It has every field of the rat but those below.
    name: Plague Rat
    flavor: It has eaten worse than you.
    color: green
    depth: 2..3
    hp: 8
    xp: 14
    # A rule says when, if and what to do. `other` is whoever was hit.
    rules:
      - when: hit
        if: chance 30%
        do: [{apply: poisoned for 4, to: other}]
  skeleton:
    name: Skeleton
    flavor: Still on guard, out of habit.
    glyph: s
    depth: 2..3
    hp: 2d6 + 4 # Rolled for each one.
    damage: 1d6
    xp: 20
    traits: [undead] # One of the base library's. `eldritch-content show traits.undead` says what it does.
    drops: [{draw: healing_potion, if: chance 25%}]
  barrow_king:
    name: Barrow King
    flavor: He was buried with everything but the will to lie still.
    glyph: K
    color: gold
    depth: 3
    unique: true # Placed once, and never drawn at random.
    hp: 35
    damage: 2d4
    xp: 60
    rules: [{when: die, do: [finish: victory]}]
