# Each keeps to one spot, where you can deal with them.
terrain:
  person: {abstract: true, glyph: P, solid: true, glow: 2}
  peddler:
    extends: person
    name: Peddler
    flavor: Drop two things beside him and he will give you one. He says that it is a better one.
    color: gold
    actions: [swap]
  priest:
    extends: person
    name: Priest
    flavor: She came to bury the dead, and has had to do some of them twice.
    color: white
    actions: [ask_blessing]
  resting_priest:
    extends: person
    name: resting Priest
    flavor: She has given what she had.
    color: gray
  prisoner:
    extends: person
    name: Prisoner
    flavor: He has had years to study the place. His chains would take any key.
    color: tan
    actions: [free_prisoner]
  chains: {name: empty chains, flavor: He did not stay to chat., glyph: ",", color: gray}

abilities:
  swap:
    name: Swap two items for one
    flavor: No refunds.
    announce: The Peddler sniffs your goods and rummages in his sack.
    if: count(items within 1 around tile where it is not keepsake) >= 2
    refusal: Drop two items beside the Peddler first. He does not take corpses.
    describe: Takes two items that lie beside him, and gives a treasure.
    do:
      - remove: 2 nearest items within 1 around tile where it is not keepsake
      - create: treasure
  ask_blessing:
    name: Ask a blessing
    flavor: It is short, because she is busy.
    announce: The Priest lays a hand on your head, and presses a flask on you.
    describe: Removes an affliction, restores {hp} HP and gives you a flask of Holy Water. Then the Priest rests.
    do:
      - cure: affliction
      - adjust: {hp: 25}
      - create: holy_water
      - seize: items within 0 where it is holy_water
      - {paint: resting_priest, to: tile}
  free_prisoner:
    name: Unlock his chains
    flavor: He promises that it will be worth a key.
    announce: The Prisoner rubs his wrists, draws you a map in the dust, and runs.
    if: self has key
    refusal: You need a key.
    describe: For a key, he shows the floor's layout and all that is hidden on it.
    do:
      - spend: key
      - {paint: chains, to: tile}
      - reveal: map
      - {reveal: hidden, to: tiles on floor}
