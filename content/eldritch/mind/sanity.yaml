meters:
  sanity:
    name: Sanity
    flavor: Lost to dread and the sight of horrors. Killing them, going deeper and remedies win it back; rest does not.
    range: 0..100000
    max: max_sanity
    shown: bar
    color: violet
    low: 9
    bands:
      - name: Stable
        range: 61..100
        tone: good
        traits: [recovering]
      - name: Edge
        range: 51..60
        traits: [recovering]
        rules:
          - when: start
            limit: once per 100 turns
            do: [{say: Your thoughts are close to the edge., tone: eerie}]
      - name: Fractured
        range: 26..50
        tone: eerie
        traits: [hallucinating 50]
        rules: [&gives_way {when: start, limit: once per run, describe: "The first time, you must take a lasting affliction.", do: [scene: affliction]}]
      - name: Unraveling
        range: 10..25
        tone: bad
        traits: [hallucinating 25]
        rules:
          - *gives_way
          - when: turn
            every: 25
            describe: Every {every} turns a false monster may appear, and one attribute shifts up or down by 2.
            do:
              - {illusion: natives, if: chance 40%}
              - one_of:
                  - {apply: shifting_str for 25, power: 4 * 1d2 - 6}
                  - {apply: shifting_dex for 25, power: 4 * 1d2 - 6}
                  - {apply: shifting_con for 25, power: 4 * 1d2 - 6}
                  - {apply: shifting_int for 25, power: 4 * 1d2 - 6}
                  - {apply: shifting_wis for 25, power: 4 * 1d2 - 6}
                  - {apply: shifting_cha for 25, power: 4 * 1d2 - 6}
      - name: Broken
        range: 0..9
        tone: danger
        traits: [hallucinating 25, unmoored, slipping_away]
        mods: [{add: {confusion: 25}, flag: silenced}]
        rules:
          - *gives_way
          - when: turn
            if: chance 2%
            describe: Each turn, there is a {chance}% chance of a heart attack, which takes half of your greatest health.
            do:
              - {say: Your heart clenches like a fist!, tone: danger}
              - apply: heart_attack for 1

  turns_broken: {name: Turns spent Broken, range: 0..1000}
  turns_mindless: {name: Turns without sanity, range: 0..100}

traits:

  # The floor really changes, and stays changed. The engine refuses any wall that would cut it in two.
  unmoored:
    name: Unmoored
    rules:
      - when: start
        describe: As your mind breaks, {count} walls open and {count 2} others rise.
        do:
          - {say: Something gives way. The walls are not where you left them., tone: danger}
          - adjust: {turns_broken: -turns_broken}
          - {paint: floor, to: 1d6 random tiles near 12 where it is wall and it is beside floor}
          - {paint: wall, to: 1d6 random tiles near 12 where it is bare and it is open and it is indoors}
      - when: turn
        every: 20
        describe: Every {every} turns a passage opens or closes somewhere on the floor.
        do:
          - {say: Stone grinds on stone somewhere out of sight., tone: eerie}
          - one_of:
              - {tunnel: floor, to: 1 random tile on floor where it is open and it is indoors}
              - {paint: wall, to: 1 random tile on floor where it is open and it is bare and it is not indoors}
      - when: turn
        describe: After 50 turns, the things in a room that you have visited change places.
        do:
          - adjust: {turns_broken: 1}
          - if: turns_broken / 50 * 50 = turns_broken
            do:
              - {say: You are no longer sure where you left things., tone: eerie}
              - to: 1 random tile on floor where it is known and it is indoors and it is not solid
                do:
                  - {teleport: 1 random tile in room where it is open, to: items in room}
                  - {teleport: 1 random tile in room where it is open, to: monsters in room}
      - when: turn
        every: 10
        if: sanity <= max_sanity * 2 / 100
        describe: At {if.1}% of your sanity or less, false stairs appear.
        do: [{mirage: stairs_down, to: 1 random tile in view where it is bare and it is open}]

  slipping_away:
    name: Slipping away
    rules:
      - when: turn
        describe: After {if 4} turns in a row with no sanity at all, the run ends in madness.
        do:
          - adjust: {turns_mindless: 1}
            if: sanity = 0
            else: [adjust: {turns_mindless: -100}]
          - {say: You are forgetting your name. Soon you will not want it back., tone: danger, if: turns_mindless = 50}
          - {say: Almost nothing of you is left., tone: danger, if: turns_mindless = 85}
          - {finish: madness, if: turns_mindless = 100}
      - when: start
        describe: The count starts afresh each time that you break.
        do: [adjust: {turns_mindless: -100}]

  recovering:
    name: Recovering
    hidden: true
    rules:
      - when: start
        if: turns_broken > 0
        do:
          - {say: The world holds still again. What moved has stayed moved., tone: eerie}
          - adjust: {turns_broken: -turns_broken}

statuses:
  # It is a status so that the gravestone can name it.
  heart_attack:
    name: Heart failure
    tone: danger
    flavor: The mind has asked more of it than it had.
    rules: [{when: start, do: [{damage: max_hp / 2 physical, ignores_armor: true}]}]
  shifting: {abstract: true, stacks: latest, tone: eerie, flavor: You are not quite the person you were a moment ago.}
  shifting_str: {extends: shifting, name: Shifting strength, mods: [add: {str: power}]}
  shifting_dex: {extends: shifting, name: Shifting dexterity, mods: [add: {dex: power}]}
  shifting_con: {extends: shifting, name: Shifting constitution, mods: [add: {con: power}]}
  shifting_int: {extends: shifting, name: Shifting intelligence, mods: [add: {int: power}]}
  shifting_wis: {extends: shifting, name: Shifting wisdom, mods: [add: {wis: power}]}
  shifting_cha: {extends: shifting, name: Shifting charisma, mods: [add: {cha: power}]}
