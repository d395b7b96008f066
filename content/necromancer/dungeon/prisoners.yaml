# The prisoners, once they are out of their cells.
abilities:
  smiths_work:
    name: The Smith's favor
    announce: The Dwarf works without a word. Then he bows low, and is gone.
    aim: {shape: carried, at: it is gear}
    refusal: He works on weapons, armor and jewels.
    describe: Repairs a damaged piece of gear, or gives a sound one +{improve}.
    do:
      - {temper: 0 - it.temper, if: it.temper < 0, else: [improve: 1]}
      - {cure: owed_a_favor, to: self}
      - remove: allies on floor where it is dwarf_smith

statuses:
  owed_a_favor: {name: Smith's favor, tone: good, floor_only: true, flavor: It is among your abilities., grant: [smiths_work]}
  escorted: {name: Escorted, tone: plain, flavor: The soldier's mail can be heard a long way off., mods: [add: {stealth: -2}]}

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
        do: [{to: player, do: [{say: You opened that door. It might have been kinder to leave it shut., tone: bad}, adjust: {delivered: -1}]}]
  captured_ranger:
    extends: captive
    name: Captured Ranger
    flavor: Halmir of the North. He is thinner than he was, and no slower.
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
    flavor: She walks with one hand pressed to her side.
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
              - {say: "\"A wizard's staff lies here in two halves, one from four hundred feet down and one from seven hundred. Any forge will join them. Take these.\"", tone: good}
              - create: athelas
              - create: 2 miruvor
          - remove: self
  dwarf_smith:
    extends: captive
    name: Dwarf Smith
    flavor: Orm of the Blue Mountains. He is listening for a bellows.
    color: orange
    depth: 6..10
    rules:
      - when: turn
        if: player is not owed_a_favor and count(tiles within 3 where it is anvil) > 0
        describe: Within {within} tiles of a forge, he offers to work on one thing.
        do: [{to: player, do: [{say: "\"That fire will serve. Give me something to put right.\" (It is among your abilities.)", tone: good}, apply: owed_a_favor]}]
  gondorian_soldier:
    extends: captive
    name: Gondorian Soldier
    flavor: Beregar of Cair Andros. He walks as if on parade, and can be heard doing it.
    color: white
    depth: 11..18
    hp: 12d4
    damage: 2d8
    traits: [hide 2]
    mods: [{flag: following, add: {melee: 6, evasion: 6}}]
    rules: [{when: turn, every: 3, describe: "His mail costs you {stealth} Stealth.", do: [{apply: escorted for 4, to: player}]}]
  tortured_wretch:
    extends: captive
    name: Tortured Wretch
    flavor: There is no telling of what people it was.
    color: gray
    depth: 11..20
    damage: 1d3
    rules:
      - {when: turn, every: 4, describe: "It wails every {every} turns.", do: [say: "{self} wails.", noise: 5]}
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
    flavor: All that he says is true, but he no longer knows in what order.
    color: violet
    depth: 16..20
    damage: 1d3
    rules:
      - when: turn
        every: 10
        if: self is not threatened
        describe: In a quiet moment he prophesies, and goes, and the Eye goes after him.
        do:
          - {scene: prophecy, to: player}
          - {cure: watched, to: player}
          - remove: self

scenes:
  prophecy:
    name: The Prophecy
    text: |
      "No edge ends him. Two sticks made one; twelve of learning and ten of will; five paces, and one try. Or run. He is slower than you and twenty heartbeats late, and he comes up out of your own footprints. It is never he that catches them. It is the little things that they stop to kill."

      He wanders off, shouting, and you feel the Eye turn to follow him.
