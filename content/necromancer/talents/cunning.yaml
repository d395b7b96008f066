talents:
  disguise:
    name: Disguise
    skill: stealth
    level: 3
    flavor: One more stooped shape in the passages.
    also: Those who can see you gain half as much from the open ground around you.
  assassination:
    name: Assassination
    skill: stealth
    level: 4
    flavor: The blow that is not looked for.
    mods: [{add: {accuracy: stealth}, if: event is melee and other is unaware, describe: Your Stealth is added to a blow at a foe that has not noticed you.}]
  exchange_places: {name: Exchange Places, skill: stealth, level: 6, flavor: "A turn of the shoulder, and the way is behind it.", grant: [exchange]}
  opportunist:
    name: Opportunist
    skill: stealth
    level: 7
    flavor: None turns its back on you unmarked.
    rules: [{when: withdraw, if: other is visible, describe: You strike a foe that steps away from you., do: [strike: other]}]
  vanish:
    name: Vanish
    skill: stealth
    level: 8
    flavor: Round one corner, and gone.
    also: Foes that cannot see you add 15 to keep track of you, and not 25.
  thiefs_dexterity: {name: Dexterity, skill: stealth, level: 11, flavor: Not a stone shifts under you., mods: [add: {dex: 1}]}

  focused_attack:
    name: Focused Attack
    skill: perception
    level: 2
    flavor: Let it come to you.
    mods: [{add: {accuracy: perception / 2}, if: self is waiting}]
  keen_senses:
    name: Keen Senses
    skill: perception
    level: 3
    flavor: The dark has shapes in it.
    rules:
      - when: turn
        describe: You make out foes one tile beyond your light.
        do: [{apply: overheard for 2, to: foes within light + 1 where it is not visible and it is not invisible}]
  concentration:
    name: Concentration
    skill: perception
    level: 4
    flavor: Every foe has a habit, if you watch long enough.
    mods:
      - add: {accuracy: "min(focus, perception / 2)"}
        if: other is studied
        describe: "+1 attack for each turn in a row spent attacking one foe, up to half your Perception."
    rules:
      - when: hit
        describe: A hit counts.
        do: &study
          - {adjust: {focus: 0 - focus}, if: other is not studied}
          - adjust: {focus: 1}
          - {cure: studied, to: foes on floor where it is studied}
          - {apply: studied, to: other}
      - {when: miss, describe: So does a miss., do: *study}
      - {when: act, if: focus > 0 and self is not attacking, describe: Anything else starts the count again., do: [adjust: {focus: 0 - focus}]}
  alchemy:
    name: Alchemy
    skill: perception
    level: 5
    flavor: You know them by their scent.
    rules:
      - when: start
        describe: You know the herbs, potions and staves that you carry.
        do: [{reveal: identity, to: items in pack where it is herb or it is potion or it is staff}]
      - {when: take, if: item is herb or item is potion or item is staff, describe: So too those that you pick up., do: [{reveal: identity, to: item}]}
  listen:
    name: Listen
    skill: perception
    level: 8
    flavor: Even the dead make some sound.
    rules:
      - when: turn
        describe: Each turn, you sense an unseen foe if your Perception beats its Stealth and the length of the sound's path.
        do: [{apply: overheard for 2, to: foes near 20 where it is not visible and self passes perception vs it.stealth + it.earshot}]
  watchers_grace: {name: Grace, skill: perception, level: 10, flavor: Long watching has made you still., mods: [add: {gra: 1}]}

  curse_breaking:
    name: Curse Breaking
    skill: will
    level: 1
    flavor: No bond holds that you do not consent to.
    also: You can take off cursed gear.
  strength_in_adversity:
    name: Strength in Adversity
    skill: will
    level: 3
    flavor: Hope fails, and something harder is found beneath it.
    mods:
      - {add: {str: 1, dex: 1, gra: 1}, if: 2 * hp <= max_hp, describe: "+{str} Strength, Dexterity and Grace at half health."}
      - {add: {str: 2, dex: 2, gra: 2}, if: 4 * hp <= max_hp, describe: "+3 in all at a quarter."}
  inner_light: {name: Inner Light, skill: will, level: 5, flavor: Not all of it comes from the lamp., mods: [{add: {radiance: 2}, describe: "Your light is {radiance} brighter, which weakens those that hate it."}]}
  indomitable: {name: Indomitable, skill: will, level: 5, flavor: "You have been afraid, and gone on.", worth: {defense: 6}, mods: [{add: {steadfast: 1}, describe: "Your Will counts 10 higher against fear, confusion, stuns and delusions."}]}
  poison_resistance: {name: Poison Resistance, skill: will, level: 7, flavor: The body learns what the will insists on., mods: [add: {resist_poison: 1}]}
  constitution: {name: Constitution, skill: will, level: 12, flavor: You will not fall while the errand is undone., mods: [add: {con: 1}]}

abilities:
  exchange:
    name: Exchange Places
    announce: You slip past {other}.
    aim: {range: 1, shape: gaze, at: it is foe and it is not rooted}
    refusal: That takes a foe beside you that can move.
    describe: You change places with a foe beside you, which gets a blow at you if it is alert.
    do: [swap: other, {apply: lashing, to: other, if: it is not unaware}]

statuses:
  overheard: {name: Overheard, hidden: true, mods: [flag: sensed]}
  studied: {name: Studied, hidden: true}
