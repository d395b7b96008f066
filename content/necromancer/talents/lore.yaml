talents:
  herbcraft:
    name: Herbcraft
    skill: lore
    level: 3
    flavor: The old names of plants are also their uses.
    also: Herbs do more for you. With Lore 14, a healing herb cures a Morgul-wound.
    worth: {defense: 4}
  word_of_opening: {name: Word of Opening, skill: lore, level: 4, flavor: "These doors were Elvish once, and remember being asked.", grant: [speak_opening]}
  deep_memory: {name: Deep Memory, skill: lore, level: 5, flavor: "Elves built this place, and the stone remembers.", grant: [recall_layout]}
  word_of_shutting: {name: Word of Shutting, skill: lore, level: 6, flavor: It has held greater doors than these., grant: [speak_shutting]}
  device_mastery:
    name: Device Mastery
    skill: lore
    level: 6
    flavor: The maker always left more in it than he told.
    mods: [{scale: {charges: 50%}, if: event is device}]
  glyph_of_warding: {name: Glyph of Warding, skill: lore, level: 7, flavor: "One letter, from before the Sun.", grant: [draw_glyph]}
  word_of_command: {name: Word of Command, skill: lore, level: 8, flavor: They were made to obey., grant: [speak_command], worth: {defense: 15}}
  ancient_tongues:
    name: Ancient Tongues
    skill: lore
    level: 8
    flavor: Nothing written in the West is closed to you.
    also: Scrolls never backfire.
    rules:
      - {when: start, describe: You know all that you carry., do: [{reveal: identity, to: items in pack}]}
      - {when: take, describe: So too all that you pick up., do: [{reveal: identity, to: item}]}
  loremasters_grace: {name: Grace, skill: lore, level: 10, flavor: The old words have become your own., mods: [add: {gra: 1}]}

# A word costs twice its talent's level in voice.
spells:
  spoken: {abstract: true, magic: true, tags: [word]}
  speak_opening:
    extends: spoken
    name: Word of Opening
    announce: You speak the word, and bolts slide in the dark.
    cost: {voice: 8}
    describe: Frees you from holds, and opens the locks, barricades and barred stairs within {within}. Cells open to you for {for} turns.
    do:
      - {paint: open_door, to: tiles within 5 where it is shut}
      - {paint: stairs_up, to: tiles within 5 where it is barred_stairs}
      - cure: hold
      - apply: unbarred for 5
  recall_layout:
    extends: spoken
    name: Deep Memory
    announce: You remember this place as it was.
    cost: {voice: 10}
    do: [{reveal: layout, to: tiles near 10 + lore}]
  speak_shutting:
    extends: spoken
    name: Word of Shutting
    announce: You speak a word like a bolt going home.
    cost: {voice: 12}
    aim: {range: 5, shape: spot}
    describe: Locks the doors within {within}, and bars the tile aimed at for {for} turns.
    do:
      - {paint: locked_door, to: tiles within 5 around self where it is door or (it is open_door and it is open)}
      - {paint: barrier, for: 10, to: tile, if: it is open}
  draw_glyph:
    extends: spoken
    name: Glyph of Warding
    announce: You draw a rune at your feet.
    cost: {voice: 14}
    do: [{paint: glyph, for: 50, to: tile}]
  speak_command:
    extends: spoken
    name: Word of Command
    announce: You speak, and the torches lean away from you.
    cost: {voice: 16}
    describe: Stuns and terrifies each foe in view for {for} turns, if your Lore plus {vs.1}, less the distance, beats its Will.
    do:
      - to: foes in view
        if: self passes lore vs it.will + distance - 10
        do: [apply: stunned for 10, apply: afraid for 10]

abilities:
  recharge:
    name: Recharge
    flavor: The virtue of one passes into the other.
    announce: You hold the two together until one crumbles.
    aim: {shape: carried, at: it is device and it is known and it.spares > 0}
    refusal: That takes two wands or staves of one known kind.
    describe: Uses up a second wand or staff of the same kind, and moves half of its charges, and {recharge.2}% more for each point of Lore.
    do: [recharge: 50 + 5 * lore]

statuses:
  unbarred: {name: Master of locks, state: master of all locks, tone: good, flavor: Any cell door will open to you.}
