# The earlier release. Today's has dropped the ghost without a word.
classes:
  knight:
    name: Knight
    flavor: Paid by the turn.
    kit: [sword]
    spells: [spark]
    mods: [add: {max_hp: 64}]
    rules: [{when: turn, do: [adjust: {gold: 1}]}]

monsters:
  ghost: {name: Ghost, flavor: Forgotten., glyph: G, depth: 2, hp: 5, damage: 1, xp: 1, waive: {E0401: A test summons it.}}
