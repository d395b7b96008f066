statuses:
  sneaking:
    name: Sneaking
    state: sneaking
    tone: plain
    flavor: Half the pace, and a listening pause at every step.
    mods:
      - add: {speed: -50}
      - {add: {stealth: 5}, if: self is not waiting}
    # Half speed in a fight is deadly, and nobody means to choose it.
    rules:
      - {when: struck, describe: It ends when a blow or shot hits you., do: [cure: sneaking]}
      - {when: dodge, describe: It ends when one misses you., do: [cure: sneaking]}
      - {when: hurt, if: other is foe, describe: It ends when a foe's sorcery harms you., do: [cure: sneaking]}

  poisoned:
    name: Poisoned
    state: poisoned
    flavor: Nothing heals until it has run its course.
    rules:
      - when: turn
        if: self is not staunched or turn / 2 * 2 = turn
        describe: Each turn a fifth of the poison, rounded up, comes off as damage.
        do:
          - {damage: (venom + 4) / 5 toxin, if: self is not purged}
          - adjust: {venom: 0 - (venom + 4) / 5}
          - {cure: poisoned, if: venom = 0}
  bleeding:
    name: Bleeding
    state: cut open
    tags: [bloodletting]
    flavor: Nothing heals until it stops.
    rules:
      - when: turn
        describe: Each turn a fifth of the bleeding, rounded up, comes off as damage.
        do:
          - damage: (gash + 4) / 5 blood_loss
          - adjust: {gash: 0 - (gash + 4) / 5}
          - {cure: bleeding, if: gash = 0}
  diseased:
    name: Diseased
    state: diseased
    flavor: A fever out of the cells.
    mods: [{add: {con: -1}, if: self is not purged}]
  stunned:
    name: Stunned
    state: stunned
    mods:
      - add: {melee: -2, archery: -2, evasion: -2, stealth: -2, perception: -2, will: -2, smithing: -2, lore: -2}
        describe: "-{melee} to every skill."
  afraid: {name: Afraid, state: afraid, tone: danger, tags: [fear], mods: [flag: fleeing]}
  terrified: {name: Terrified, state: terrified, tone: danger, floor_only: true, tags: [fear], mods: [flag: terrified]}
  routed: {name: Routed, state: losing heart, mods: [flag: fleeing]}
  confused: {name: Confused, state: confused, tags: [dispellable], mods: [add: {confusion: 40}]}
  slowed: {name: Slowed, state: slowed, tags: [dispellable], mods: [add: {speed: -50}]}
  paralysed: {name: Paralysed, state: unable to move, tone: danger, tags: [dispellable, hold], mods: [flag: helpless]}
  entangled: {name: Stuck, state: stuck fast, floor_only: true, tags: [hold], mods: [flag: rooted]}
  blinded: {name: Blind, state: blind, tone: danger, mods: [{add: {light: -5}, scale: {sight: -100%}, describe: You see nothing.}]}
  dazzled: {name: Dazzled, state: dazzled, mods: [divide: {accuracy: 2, defense: 2}]}
  snuffed: {name: Snuffed, state: without a light, tags: [dispellable], mods: [{scale: {light: -100%}, describe: Your light is out.}]}
  hexed: {name: Hexed, state: hexed, tags: [dispellable], mods: [add: {accuracy: -2, evasion: -1}]}

  drained:
    name: Drained
    state: drained
    flavor: A potion of Restoration gives it all back at once.
    mods:
      - add: {str: 0 - lost_str, dex: 0 - lost_dex, gra: 0 - lost_gra, will: 0 - lost_will}
        describe: Some of your Strength, Dexterity, Grace or Will has been taken.
    rules:
      - when: turn
        every: 50
        describe: A point of each returns every {every} turns.
        do:
          - adjust: {lost_str: -1, lost_dex: -1, lost_gra: -1, lost_will: -1}
          - {cure: drained, if: lost_str + lost_dex + lost_gra + lost_will = 0}
  withered:
    name: Withered
    state: withered
    mods: [{add: {max_hp: 0 - lost_life}, describe: Your maximum health is lowered.}]
    rules:
      - when: act
        if: self is waiting and self is not threatened
        describe: Each turn of rest gives back a point.
        do: [adjust: {lost_life: -1}, {cure: withered, if: lost_life = 0}]

  morgul_wound:
    name: Morgul-wound
    state: pierced by a splinter of cold
    tone: danger
    tags: [morgul_wounded]
    flavor: The Waters of Rivendell cure it, and so does Vilya's Shard.
    mods: [add: {all_attributes: -2}, {add: {sight: 0 - gloom}, describe: The world grows dim.}]
    rules:
      - {when: turn, every: 200, describe: "Sight shortens by {gloom} every {every} turns, down to 2.", do: [adjust: {gloom: 1}]}
      - when: use
        if: item is healing_herb and self is herbcraft and lore >= 14
        describe: With Herbcraft and Lore {if}, a healing herb cures it.
        do: [cure: morgul_wound, adjust: {gloom: -18}]

  # Whoever gets one of these strikes its cause at once.
  lashing:
    name: Lashing out
    hidden: true
    rules: [{when: start, do: [strike: other, cure: lashing]}]
  pouncing:
    name: Pouncing
    hidden: true
    rules: [{when: start, do: [strike: other, cure: pouncing]}]
