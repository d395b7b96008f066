# The specials of weapons and armor.
traits:
  very_fast: {name: Very fast, mods: [add: {attack_time: -50}]}
  fast: {name: Fast, mods: [add: {attack_time: -25}]}
  slow: {name: Slow, mods: [add: {attack_time: 25}]}
  # A sap, so that a Gunslinger with a Revolver still needs a turn.
  fast_reload: {name: Fast reload, mods: [{sap: {reload_time: 100}, describe: Reloads in one turn.}]}
  misfire: {name: Misfire, mods: [add: {misfire: power}]}
  precise: {name: Precise, mods: [add: {accuracy: 2}]}
  parry: {name: Parry, mods: [add: {defense: power}]}
  armor_pierce: {name: Armor pierce, mods: [{add: {pierce: power}, if: damage is weapon}]}
  ignores_armor:
    name: Ignores armor
    mods: [{add: {pierce: 1000}, if: damage is weapon, describe: Armor does nothing against it.}]
  spread: {name: Spread, mods: [flag: spread]}
  explosive: {name: Explosive, tags: [explosion], mods: [add: {blast: 1}]}
  backstab:
    name: Backstab
    mods:
      - scale: {damage_dealt: power}
        if: damage is melee and (other is unaware or other is blindsided)
  hidden_blade:
    name: Hidden
    mods:
      - add: {crit_range: 20}
        if: other is not harmed
        describe: The first blow against each foe is critical.
  attached:
    name: Attached
    mods:
      - scale: {swap_time: -100%}
        if: self wears musket and self wears bayonet
        describe: Changing between a Musket and a Bayonet takes no time.
  stationary:
    name: Stationary
    mods: [{flag: disarmed, if: self is moving, describe: Cannot be fired straight after a step.}]
  arm_mounted:
    name: Arm-mounted
    mods: [{flag: stuck, if: self is not on stall, describe: "Once bolted on, it comes off only at a vendor's stall."}]
  heavy:
    name: Heavy
    mods: [{add: {defense: -1}, scale: {spell_cost: 50%}}]

  set_against_charge:
    name: Set against charge
    rules: [{when: approach, do: [strike: other]}]
  concussive:
    name: Concussive
    rules: [{when: hit, if: chance 20%, do: [{apply: stunned for 1, to: other}]}]
  stun: {extends: concussive, name: Stun}
  hook:
    name: Hook
    rules: [{when: hit, if: distance > 1, do: [{push: -1, to: other}]}]
  volley:
    name: Volley
    rules:
      - when: hit
        describe: A hit also wounds one foe next to the target.
        do:
          - {apply: singled_out for 1, to: other}
          - damage: amount physical
            ignores_armor: true
            to: 1 random foe within 1 around other where it is not singled_out
          - {cure: singled_out, to: other}
  incendiary:
    name: Burning
    rules: [{when: hit, do: [{apply: burning for 3, to: other}]}]
  caustic:
    name: Acid
    rules: [{when: hit, do: [{apply: corroding for 3, power: power, to: other}]}]
  venomous:
    name: Poison
    rules: [{when: hit, do: [{apply: poisoned for 3, power: power, to: other}]}]
  maddening:
    name: Sanity damage
    rules: [{when: hit, do: [{damage: power sanity, to: other}]}]
  sanity_drain:
    name: Sanity drain
    rules:
      - when: hit
        if: other is not boss
        do:
          - {damage: power sanity, to: other}
          - adjust: {sanity: 1}
  spellbound:
    name: Casts on hit
    rules: [{when: hit, if: chance 25%, do: [{cast: known, to: other}]}]

templates:
  cursed:
    name: cursed {base}
    flavor: It lends you its malice, and will not let go. Sanctified Water ends both.
    hidden: true
    worth: 50
    mods: [{add: {accuracy: -2, saves: -2}, scale: {damage_dealt: 30%}, flag: stuck}]
