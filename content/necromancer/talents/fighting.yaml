talents:
  power: {name: Power, skill: melee, level: 1, flavor: Put your back into it., mods: [{add: {damage_sides: 1, precision: 1}, if: event is melee}]}
  finesse: {name: Finesse, skill: melee, level: 2, flavor: Every mail shirt has an armpit., mods: [{add: {precision: -2}, if: event is melee}]}
  polearm_mastery:
    name: Polearm Mastery
    skill: melee
    level: 4
    flavor: Keep the sharp end between you and the problem.
    mods: [{add: {accuracy: 2}, if: event is polearm}]
  charge:
    name: Charge
    skill: melee
    level: 5
    flavor: Arrive before they are ready.
    mods:
      - add: {accuracy: 3, str: 3}
        if: event is melee and self is moving and other is ahead
        describe: "+{accuracy} attack and +{str} Strength for a blow just after a step toward the foe."
  follow_through:
    name: Follow-Through
    skill: melee
    level: 6
    flavor: The blade is moving anyway.
    rules: [{when: kill, if: event is melee, describe: A kill earns a blow at another foe beside you., do: [strike: 1 random foe within 1]}]
  strength: {name: Strength, skill: melee, level: 20, flavor: It was bound to happen., mods: [add: {str: 1}]}

  rout: {name: Rout, skill: archery, level: 2, flavor: A back is a broad target., mods: [{add: {accuracy: 5}, if: event is ranged and other is fleeing}]}
  point_blank:
    name: Point Blank
    skill: archery
    level: 4
    flavor: It is hard to miss from here.
    also: The foe that you shoot at gets no free blow.
  puncture:
    name: Puncture
    skill: archery
    level: 5
    flavor: Something always gets through.
    rules:
      - when: hit
        if: event is ranged and amount = 0 and other is not ringwraith
        describe: A shot that armor stops altogether deals {damage} damage.
        do: [{damage: 5, to: other, ignores_armor: true}]
  ambush: {name: Ambush, skill: archery, level: 6, flavor: Take your time., mods: [{add: {damage_dice: 1}, if: event is ranged and other is unaware}]}
  archers_dexterity: {name: Dexterity, skill: archery, level: 10, flavor: Ten thousand arrows later., mods: [add: {dex: 1}]}

  dodging: {name: Dodging, skill: evasion, level: 2, flavor: Do not be where you were., mods: [{add: {evasion: 3}, if: self is moving}]}
  blocking:
    name: Blocking
    skill: evasion
    level: 3
    flavor: Plant your feet.
    also: Your shield rolls twice its dice unless you have just moved.
    worth: {defense: 12}
  parry:
    name: Parry
    skill: evasion
    level: 4
    flavor: A sword has two jobs.
    also: Your weapon's Evasion counts twice.
    worth: {defense: 8}
  crowd_fighting:
    name: Crowd Fighting
    skill: evasion
    level: 5
    flavor: They get in each other's way.
    also: Foes gain half as much for surrounding you.
    worth: {defense: 6}
  sprinting:
    name: Sprinting
    skill: evasion
    level: 7
    flavor: Dignity can wait.
    mods: [{add: {speed: 50}, if: self.stride >= 4, describe: "You are fast after {if} steps in one direction."}]
  riposte:
    name: Riposte
    skill: evasion
    level: 10
    flavor: Every mistake deserves an answer.
    worth: {offense: 12}
    rules:
      - when: dodge
        if: event is melee and amount >= 10 + self.weight / 10
        limit: once per turn
        describe: Once a turn, you strike back at a blow that misses by {if.1} more than your weapon's pounds.
        do: [strike: other]
