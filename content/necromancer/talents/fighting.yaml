talents:
  power: {name: Power, skill: melee, level: 1, flavor: The whole body is behind the blow., mods: [{add: {damage_sides: 1, precision: 1}, if: event is melee, describe: "One more side on each die of a blow, but critical hits are a little rarer."}]}
  finesse: {name: Finesse, skill: melee, level: 2, flavor: Every harness has a gap., mods: [{add: {precision: -2}, if: event is melee, describe: "A blow needs {precision} less of a margin for each critical die."}]}
  polearm_mastery:
    name: Polearm Mastery
    skill: melee
    level: 4
    flavor: The point is always between you and the foe.
    mods: [{add: {accuracy: 2}, if: event is polearm}]
  charge:
    name: Charge
    skill: melee
    level: 5
    flavor: Strike before they have set their feet.
    mods:
      - add: {accuracy: 3, str: 3}
        if: event is melee and self is moving and other is ahead
        describe: "+{accuracy} attack and +{str} Strength for a blow just after a step toward the foe."
  follow_through:
    name: Follow-Through
    skill: melee
    level: 6
    flavor: One stroke need not end with one foe.
    rules: [{when: kill, if: event is melee, describe: A kill earns a blow at another foe beside you., do: [strike: 1 random foe within 1]}]
  strength: {name: Strength, skill: melee, level: 20, flavor: The reward of a life under arms., mods: [add: {str: 1}]}

  rout: {name: Rout, skill: archery, level: 2, flavor: No messenger gets home., mods: [{add: {accuracy: 5}, if: event is ranged and other is fleeing}]}
  point_blank:
    name: Point Blank
    skill: archery
    level: 4
    flavor: The string is loosed before the blow can fall.
    also: The foe that you shoot at gets no free blow.
  puncture:
    name: Puncture
    skill: archery
    level: 5
    flavor: A narrow head, for mail.
    rules:
      - when: hit
        if: event is ranged and amount = 0 and other is not ringwraith
        describe: A shot that armor stops altogether deals {damage} damage.
        do: [{damage: 5, to: other, ignores_armor: true}]
  ambush: {name: Ambush, skill: archery, level: 6, flavor: The first shaft comes out of silence., mods: [{add: {damage_dice: 1}, if: event is ranged and other is unaware}]}
  archers_dexterity: {name: Dexterity, skill: archery, level: 10, flavor: Ten thousand arrows have taught the hand., mods: [add: {dex: 1}]}

  dodging: {name: Dodging, skill: evasion, level: 2, flavor: A moving mark is hard to strike., mods: [{add: {evasion: 3}, if: self is moving}]}
  blocking:
    name: Blocking
    skill: evasion
    level: 3
    flavor: Set your feet, and trust the shield.
    also: Your shield rolls twice its dice unless you have just moved.
    worth: {defense: 12}
  parry:
    name: Parry
    skill: evasion
    level: 4
    flavor: The blade guards as well as it bites.
    also: Your weapon's Evasion counts twice.
    worth: {defense: 8}
  crowd_fighting:
    name: Crowd Fighting
    skill: evasion
    level: 5
    flavor: Many foes hinder one another.
    also: Foes gain half as much for surrounding you.
    worth: {defense: 6}
  sprinting:
    name: Sprinting
    skill: evasion
    level: 7
    flavor: There is a time to run.
    mods: [{add: {speed: 50}, if: self.stride >= 4, describe: "You are fast after {if} steps in one direction."}]
  riposte:
    name: Riposte
    skill: evasion
    level: 10
    flavor: A wild stroke leaves an opening.
    worth: {offense: 12}
    rules:
      - when: dodge
        if: event is melee and amount >= 10 + self.weight / 10
        limit: once per turn
        describe: Once a turn, you strike back at a blow that misses by {if.1} more than your weapon's pounds.
        do: [strike: other]
