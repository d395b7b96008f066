# A cell opens to a key, or for a few turns after a Word or a Staff of Opening.
terrain:
  cell: {abstract: true, glyph: +, color: cyan, solid: true, by_wall: true, glow: 1}
  rangers_cell: {extends: cell, name: cell with a Ranger, flavor: He has been watching the guards' rounds., actions: [free_ranger]}
  scouts_cell: {extends: cell, name: cell with an Elf, flavor: She has not given them so much as her name., actions: [free_scout]}
  smiths_cell: {extends: cell, name: cell with a Dwarf, flavor: He is criticising the hinges., actions: [free_smith]}
  soldiers_cell: {extends: cell, name: cell with a Gondorian, flavor: He is standing to attention., actions: [free_soldier]}
  wretchs_cell: {extends: cell, name: cell with a Wretch, flavor: Whoever it is has both fists shut tight., actions: [free_wretch]}
  prophets_cell: {extends: cell, name: cell with a Prophet, flavor: He was expecting you yesterday., actions: [free_prophet]}
  dark_cell: {extends: cell, name: dark cell, flavor: "There is something in there, or someone.", actions: [open_dark_cell]}
  empty_cell: {name: empty cell, flavor: The door hangs open., glyph: "'", color: gray, solid: true}

  thrain:
    name: dying dwarf
    flavor: He does not know his own name. He is saying that he did not tell them, and please, is it over.
    glyph: "@"
    color: gold
    solid: true
    glow: 2
    actions: [take_heirlooms]
  thrains_body: {extends: thrain, name: body of Thráin, flavor: "Son of Thrór, King of Durin's Folk.", glyph: "%"}
  thrain_at_rest: {name: body of Thráin, flavor: His hands are open at last., glyph: "%", color: gray, solid: true, glow: 2}
  pit_straw:
    name: filthy straw
    flavor: Five years of it.
    glyph: '"'
    color: tan
    spares: self is not hero
    rules:
      - when: step
        if: self is beside thrain
        describe: Thráin has been waiting for someone who is not a gaoler.
        do:
          - {say: "The old dwarf looks through you. \"The last of the Seven. For my son. I had a son. Is it over?\" It is.", tone: eerie}
          - {paint: thrains_body, to: tiles within 1 where it is thrain}

abilities:
  unlock:
    abstract: true
    announce: The lock turns with a shriek.
    if: self has cell_key or self is unbarred
    refusal: That takes a Cell Key, or a Word or a Staff of Opening.
    do: [{spend: cell_key, if: self is not unbarred}, {paint: empty_cell, to: tile}]
  free_ranger:
    extends: unlock
    name: Free the Ranger
    describe: "Alertness +{alarm}. He fights beside you for a while, and draws you the floor."
    do: [adjust: {alarm: 5}, {spawn: captured_ranger, side: ally, for: 150}]
  free_scout:
    extends: unlock
    name: Free the Elf
    describe: "Alertness +{alarm}. Keep her safe a little while, and she gives herbs and news."
    do: [adjust: {alarm: 3}, {spawn: elven_scout, side: ally}]
  free_smith:
    extends: unlock
    name: Free the Dwarf
    describe: "Alertness +{alarm}. Bring him to a forge, and he repairs or betters one thing."
    do: [adjust: {alarm: 5}, {spawn: dwarf_smith, side: ally}]
  free_soldier:
    extends: unlock
    name: Free the Gondorian
    describe: "Alertness +{alarm}. He fights beside you on this floor and three more."
    do: [adjust: {alarm: 8}, {spawn: gondorian_soldier, side: ally}]
  free_wretch:
    extends: unlock
    name: Free the Wretch
    describe: "Alertness +{alarm}. Keep it safe a little while, and it may open its hands."
    do: [adjust: {alarm: 2}, {spawn: tortured_wretch, side: ally}]
  free_prophet:
    extends: unlock
    name: Free the Prophet
    describe: Nobody will care. Keep him safe a little while, and he tells what he has seen.
    do: [{spawn: mad_prophet, side: ally}]
  open_dark_cell:
    extends: unlock
    name: Open the cell
    describe: It holds treasure, or something that was locked up for a reason.
    do: [{create: treasure, if: chance 65%, else: [{spawn: denizen, side: foe, reward: true}]}]

  smiths_work:
    name: The Smith's favor
    announce: The Dwarf takes it from you, tuts, and sets to work. Then he bows, and is gone.
    aim: {shape: carried, at: it is gear}
    refusal: He works on weapons, armor and jewels.
    describe: Repairs a damaged piece of gear, or gives a sound one +{improve}.
    do:
      - {temper: 0 - it.temper, if: it.temper < 0, else: [improve: 1]}
      - {cure: owed_a_favor, to: self}
      - remove: allies on floor where it is dwarf_smith

statuses:
  owed_a_favor: {name: Smith's favor, tone: good, floor_only: true, flavor: It is among your abilities., grant: [smiths_work]}

monsters:
  captive:
    abstract: true
    extends: level_4_5
    glyph: "@"
    tier: 0
    frequency: 0
    tags: [prisoner, fearless]
    rules:
      - when: die
        describe: If it dies, there is no reward.
        do: [{say: You opened that door. It might have been kinder to leave it shut., tone: bad, to: player}]
  captured_ranger:
    extends: captive
    name: Captured Ranger
    flavor: Thinner than he was, and no slower.
    color: green
    depth: 6..10
    mods: [add: {melee: 3, evasion: 3}]
    rules:
      - when: turn
        every: 10
        if: self is not threatened
        limit: once per run
        describe: In a quiet moment he draws you the floor.
        do: [{say: The Ranger draws in the dust with a finger., to: player}, reveal: map]
  elven_scout:
    extends: captive
    name: Elven Scout
    flavor: She was looking for the same things as you.
    color: lime
    depth: 6..15
    rules:
      - when: turn
        every: 10
        if: self is not threatened
        describe: In a quiet moment she gives you herbs and news, and goes.
        do:
          - to: player
            do:
              - {say: "\"A wizard's staff lies here in two halves, one on the eighth floor or below and one from the fourteenth. Take these.\"", tone: good}
              - create: athelas
              - create: 2 miruvor
          - remove: self
  dwarf_smith:
    extends: captive
    name: Dwarf Smith
    flavor: He would like to see what passes for a forge here.
    color: orange
    depth: 6..10
    rules:
      - when: turn
        if: player is not owed_a_favor and count(tiles within 3 where it is anvil) > 0
        describe: Within {within} tiles of a forge, he offers to work on one thing.
        do: [{to: player, do: [{say: "\"That will do. Give me something to put right.\"", tone: good}, apply: owed_a_favor]}]
  gondorian_soldier:
    extends: captive
    name: Gondorian Soldier
    flavor: He has no orders, and yours will do.
    color: white
    depth: 11..18
    hp: 12d4
    damage: 2d8
    traits: [hide 2]
    mods: [{flag: following, add: {melee: 6, evasion: 6}}]
  tortured_wretch:
    extends: captive
    name: Tortured Wretch
    flavor: There is no telling of what people.
    color: gray
    depth: 11..20
    damage: 1d3
    rules:
      - when: turn
        every: 10
        if: self is not threatened
        describe: In a quiet moment it gives you what it has been hiding, and goes.
        do:
          - {to: player, do: [{say: "The Wretch says something that is not words, and pushes a thing into your hand.", tone: good}, create: treasure]}
          - remove: self
  mad_prophet:
    extends: captive
    name: Mad Prophet
    flavor: He is right about everything, in the wrong order.
    color: violet
    depth: 16..20
    damage: 1d3
    rules:
      - when: turn
        every: 10
        if: self is not threatened
        describe: In a quiet moment he prophesies, and goes.
        do:
          - say: "\"No edge ends him! Two sticks made one, twelve of learning, ten of stubbornness, five paces. Or run: he is slower than you, and twenty heartbeats late.\""
            tone: eerie
            to: player
          - remove: self
