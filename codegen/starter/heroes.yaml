classes:
  knight:
    name: Knight
    flavor: Sworn to a house that no longer remembers you.
    kit: [sword, leather_coat, 2 healing_potion] # The first item for each slot is equipped.
    mods: [add: {might: 3}]
  hedge_witch:
    name: Hedge Witch
    flavor: You have put kings to bed before.
    kit: [dagger, leather_coat, 3 healing_potion]
    spells: [spark]
    mods: [add: {wits: 4}]

# A spell is a cost, an aim and some steps.
spells:
  spark:
    name: Spark
    flavor: A little of the hearth, thrown hard.
    magic: true
    color: orange
    cost: {mana: 3}
    aim: {range: 6}
    do: [damage: 3d4 fire]
