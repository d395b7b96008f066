# Statuses that weapons, monsters, spells and traps share.
statuses:
  poisoned:
    name: Poisoned
    state: poisoned
    flavor: The wound is small and very cold.
    tags: [dot]
    rules: [{when: turn, do: [{damage: power poison, ignores_armor: true}]}]
  corroding:
    name: Corroding
    state: seared by acid
    flavor: It goes on eating after the blow.
    tags: [dot]
    rules: [{when: turn, do: [{damage: power acid, ignores_armor: true}]}]
  burning:
    name: Burning
    state: on fire
    flavor: Find water.
    tone: danger
    tags: [dot, alight]
    rules:
      - when: turn
        describe: Deals {damage} fire damage each turn.
        do: [{damage: 5 fire, ignores_armor: true, if: tile is not water, else: [cure: burning]}]
      - {when: start, if: tile is water, describe: Water puts it out., do: [cure: burning]}
      - {when: step, if: tile is water, describe: Water puts it out., do: [cure: burning]}
  rotting:
    name: Rotting
    state: rotting
    flavor: Your wounds will not close by themselves.
  nauseated:
    name: Nauseated
    flavor: It is hard to aim with streaming eyes.
    mods: [add: {accuracy: -2}]
  drained:
    name: Drained
    state: drained of years
    flavor: Things you had mastered feel new again.
    mods: [add: {accuracy: -2, saves: -2}]
  stunned:
    name: Stunned
    state: stunned
    flavor: The room rings like a bell.
    mods: [flag: helpless]
  frenzied:
    name: Frenzied
    state: frenzied
    flavor: Nothing is left but the wish to tear.
    mods: [{scale: {damage_dealt: 50%}, if: damage is not sanity}]

  # Whoever comes out of a hold is safe from the next for a while, so that no pack can chain them.
  hold:
    abstract: true
    tone: danger
    tags: [hold]
    rules: [{when: expire, describe: "No other hold works for {for} turns afterward.", do: [apply: steeled for 5]}]
  webbed: {extends: hold, name: Webbed, state: caught in a web, flavor: Every struggle finds another strand., mods: [flag: helpless]}
  paralyzed: {extends: hold, name: Paralyzed, state: paralyzed, flavor: You can still feel everything., mods: [flag: helpless]}
  constricted: {extends: hold, name: Constricted, state: wrapped in coils, flavor: Each breath out is one you do not get back., mods: [flag: helpless]}
  hypnotized: {extends: hold, name: Hypnotized, state: hypnotized, flavor: There is no hurry at all., mods: [flag: helpless]}
  possessed: {extends: hold, name: Possessed, state: possessed, flavor: Someone else is trying on your hands., mods: [add: {confusion: 100}]}
  dominated: {extends: hold, name: Dominated, state: dominated, flavor: His wishes arrive sooner than yours., mods: [add: {confusion: 100}]}
  steeled:
    name: Steeled
    flavor: Not twice.
    tone: good
    immune: [hold]
