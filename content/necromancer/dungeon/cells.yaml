# Each prisoner can be freed, left, or made use of. Freeing is dear: a floor has one key and a dark cell that wants it too,
# the fortress grows alert, and the gaolers come. Making use of one is free, and weighs on the hero's Will for good.
terrain:
  cell: {abstract: true, glyph: +, color: cyan, solid: true, by_wall: true, glow: 1}
  rangers_cell: {extends: cell, name: cell with a Ranger, flavor: He has been counting the guards' rounds., actions: [free_ranger]}
  scouts_cell: {extends: cell, name: cell with an Elf, flavor: She has not given them so much as her name., actions: [free_scout]}
  smiths_cell: {extends: cell, name: cell with a Dwarf, flavor: His hands are burned from forced work., actions: [free_smith]}
  soldiers_cell: {extends: cell, name: cell with a Gondorian, flavor: He gets to his feet when he sees you., actions: [free_soldier]}
  wretchs_cell: {extends: cell, name: cell with a Wretch, flavor: Whoever it is has both fists shut tight., actions: [free_wretch]}
  prophets_cell: {extends: cell, name: cell with a Prophet, flavor: "He has no eyes, and turns to face you.", actions: [free_prophet]}
  dark_cell: {extends: cell, name: dark cell, flavor: Something was thought worth locking in here., actions: [open_dark_cell]}
  empty_cell: {name: empty cell, flavor: The door hangs open., glyph: "'", color: gray, solid: true}
  silent_cell: {name: silent cell, flavor: You do not look in., glyph: +, color: gray, solid: true}

abilities:
  hear: {abstract: true, time: 0, announce: You put your face to the bars., describe: You can hear the prisoner out before you choose.}
  free_ranger: {extends: hear, name: Speak with the Ranger, do: [scene: ranger]}
  free_scout: {extends: hear, name: Speak with the Elf, do: [scene: scout]}
  free_smith: {extends: hear, name: Speak with the Dwarf, do: [scene: smith]}
  free_soldier: {extends: hear, name: Speak with the Gondorian, do: [scene: soldier]}
  free_wretch: {extends: hear, name: Speak with the Wretch, do: [scene: wretch]}
  free_prophet: {extends: hear, name: Speak with the Prophet, do: [scene: prophet]}
  open_dark_cell:
    name: Open the cell
    announce: The lock turns with a shriek.
    if: &can_unlock self has cell_key or self is unbarred
    refusal: &no_key That takes a Cell Key, or a Word or a Staff of Opening.
    describe: The lock keeps the key. Two such cells in three hold treasure, and the third something alive.
    do:
      - &spend_key {spend: cell_key, if: self is not unbarred}
      - {paint: empty_cell, to: tile}
      - {create: treasure, if: chance 65%, else: [{spawn: denizen, side: foe, reward: true}]}

scenes:
  ranger:
    name: The Ranger
    text: |
      "Softly. I am Halmir, out of the North, and I know these halls as well as they do. Let me out and I will draw them for you. But they count us at every watch." He studies you. "Or if your errand is greater than my life, say so, and I will make such a noise that they forget you."
    options:
      - &free
        name: Unlock the door
        if: *can_unlock
        refusal: *no_key
        time: 100
        describe: He draws you the floor, and fights beside you for {for} turns. Alertness +{alarm}, and the gaolers will come.
        do: [&unlock {do: [*spend_key, {paint: empty_cell, to: tile}, apply: head_count for 40]}, adjust: {alarm: 5, delivered: 1}, {spawn: captured_ranger, side: ally, for: 150}]
      - name: Tell him that it is
        describe: Alertness falls to nothing, and all who hunt you lose the trail. He dies for it, and you lose {forsaken} Will.
        do:
          - {say: "He begins to sing, at the top of his voice. It is a long time before they make him stop.", tone: eerie}
          - {adjust: {alarm: -100}}
          - {rouse: -5 - it.wariness, to: foes on floor where it is not unaware and it is not visible}
          - &forsake {do: [{paint: silent_cell, to: tile}, adjust: {forsaken: 1}, apply: remorse]}
      - &walk_on {name: Step back}
  scout:
    name: The Elf
    text: |
      She speaks without moving. "I was sent to look for a wizard's staff, and I found where it lies. Bring me out, and keep them off me until I can stand, and I will tell you." She opens her hand on a few leaves. "Kingsfoil. It is all that has kept the wound from closing my eyes. You are looking at it."
    options:
      - <<: *free
        describe: Keep her safe a little while, and she gives Athelas, Miruvor and her news. Alertness +{alarm}, and the gaolers will come.
        do: [*unlock, adjust: {alarm: 3, delivered: 1}, {spawn: elven_scout, side: ally}]
      - name: Reach in and take the leaves
        describe: You have the Athelas, and nobody hears. She dies for it, and you lose {forsaken} Will.
        do: [{say: She does not close her hand., tone: eerie}, create: athelas, *forsake]
      - *walk_on
  smith:
    name: The Dwarf
    text: |
      "Orm, of the Blue Mountains. They keep me to mend their chains. Get me to a forge, and I will do one piece of honest work before I go home." He drops his voice. "I made one good thing here, and hid it from them. I would tell the place to anyone who swore to come back for me."
    options:
      - <<: *free
        describe: Bring him to a forge on this floor, and he repairs or betters one thing. Alertness +{alarm}, and the gaolers will come.
        do: [*unlock, adjust: {alarm: 5, delivered: 1}, {spawn: dwarf_smith, side: ally}]
      - name: Swear it, and do not mean it
        describe: You have a piece of enchanted gear. He waits for you until he dies, and you lose {forsaken} Will.
        do: [{say: "It is under the loose flag at your feet. He thanks you.", tone: eerie}, create: fine_gear, *forsake]
      - *walk_on
  soldier:
    name: The Gondorian
    text: |
      "Beregar, of the garrison of Cair Andros. I have seen what is mustering here, and the Steward has not. Someone must tell him." He looks at your weapon, and at the dark behind you. "But you are going down, and alone. I am no good at creeping. Command me, and I will do either."
    options:
      - <<: *free
        name: Unlock the door, and bid him follow
        describe: He fights beside you on this floor and three more, and costs you 2 Stealth. Alertness +{alarm}, and the gaolers will come.
        do: [*unlock, adjust: {alarm: 8, delivered: 1}, {spawn: gondorian_soldier, side: ally}]
      - <<: *free
        name: Unlock the door, and send him to the Steward
        describe: He tells you all that he has seen, which is worth {xp} experience. Alertness +{alarm}, and the gaolers will come.
        do: [*unlock, adjust: {alarm: 8, delivered: 1, xp: 600}, {say: "He salutes you, and is gone toward the stairs.", tone: good}]
      - *walk_on
  wretch:
    name: The Wretch
    text: |
      There is no telling of what people it was. It rocks, and keens, and hugs something bright against its ribs. When it sees that you are armed it drags itself to the bars and bares its throat. Whether it knows what it is asking, you cannot tell.
    options:
      - <<: *free
        describe: It wails until it has been safe a little while, and then gives you its treasure. Alertness +{alarm}, and the gaolers will come.
        do: [*unlock, adjust: {alarm: 2, delivered: 1}, {spawn: tortured_wretch, side: ally}]
      - name: Do what it seems to ask
        describe: You have its treasure, and nobody hears. You will never be sure, and you lose {forsaken} Will.
        do: [{say: "At the last moment, it tries to draw back.", tone: eerie}, create: treasure, *forsake]
      - *walk_on
  prophet:
    name: The Prophet
    text: |
      "There you are. I looked into the Eye, and I have seen a great deal since. They let me shout it, for who would believe me? Open, and I will tell you how he is put out of doors. Or bid me look once more, for you. It would be the last time. He always looks back."
    options:
      - <<: *free
        describe: Keep him safe a little while, and he tells how Sauron is beaten and turns the Eye from you on this floor. No gaoler will care.
        do: [*spend_key, {paint: empty_cell, to: tile}, adjust: {delivered: 1}, {spawn: mad_prophet, side: ally}]
      - name: Bid him look
        describe: You learn the plan of the floor, and all that is on it. He dies for it, and you lose {forsaken} Will.
        do: [{say: "He tells it all in a child's voice. Then he says, \"Oh,\" and no more.", tone: eerie}, reveal: map, reveal: report, *forsake]
      - *walk_on

meters:
  delivered: {name: Prisoners freed, range: 0..99, shown: sheet, quiet: true}
  forsaken: {name: Prisoners forsaken, flavor: Each takes 1 from your Will., range: 0..99, shown: sheet, quiet: true}

statuses:
  remorse: {name: Remorse, flavor: The Enemy knows how to use it., mods: [{add: {will: 0 - forsaken}, describe: "-1 Will for each prisoner whom you have forsaken."}]}
  head_count:
    name: Gaolers coming
    floor_only: true
    flavor: They count the prisoners at every watch.
    rules:
      - when: start
        describe: An empty cell makes the fortress more alert.
        do: [{say: The lock turns with a shriek. Alertness rises at the sound., tone: bad}]
      - when: expire
        describe: When this runs out, a gaoler comes down the stairs to hunt you.
        do:
          - {say: "A shout: they have found the cell empty.", tone: bad}
          - {spawn: denizen with on_the_trail, side: foe, reward: true, to: 1 nearest tile on floor where it is stairs_up}
