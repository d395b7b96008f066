items:
  leaf: {abstract: true, glyph: ",", color: green, looks: herb, stacks: true, uses: 1, verb: eat, weight: 1, tier: 1..20, tags: [herb]}
  athelas:
    extends: leaf
    name: Sprig of Athelas
    frequency: 2
    tags: [healing_herb]
    flavor: A weed, to those who know no better.
    use:
      describe: Restores {hp} HP and cures poison. With Herbcraft it restores {hp 2} more, and cures disease.
      do:
        - adjust: {hp: 20, venom: -200}
        - cure: poisoned
        - {do: [adjust: {hp: 20}, cure: diseased], if: self is herbcraft}
  lissuin:
    extends: leaf
    name: Sprig of Lissuin
    flavor: Its scent eases the heart, and lightens the limbs.
    use:
      describe: Gives +{power} Dexterity for {for} turns. With Herbcraft it gives +{power 2} for {for 2}.
      do: [{apply: limber for 20, power: 2, if: self is not herbcraft, else: [{apply: limber for 30, power: 4}]}]
  miruvor:
    extends: leaf
    name: Miruvor Draught
    verb: drink
    frequency: 20
    tags: [healing_herb]
    flavor: One mouthful, and the road looks shorter.
    use:
      steady: true
      describe: Restores {hp} HP and ends fear. With Herbcraft it restores {hp 2} more, and any Will that was drained.
      do:
        - adjust: {hp: 10}
        - cure: [afraid, terrified]
        - {adjust: {hp: 10, lost_will: -5}, if: self is herbcraft}
  hithlain:
    extends: leaf
    name: Hithlain Leaf
    plural: Hithlain Leaves
    flavor: Grey as mist, and as silent.
    use:
      describe: Gives +{power} Stealth for {for} turns. With Herbcraft it gives +{power 2} for {for 2}.
      do: [{apply: hushed for 30, power: 2, if: self is not herbcraft, else: [{apply: hushed for 50, power: 4}]}]
  elanor:
    extends: leaf
    name: Sprig of Elanor
    flavor: A small gold star from the lawns of Lórien.
    use:
      describe: Gives +{power} light radius for {for} turns. With Herbcraft it gives +{power 2}, and the light burns the undead nearby.
      do: [{apply: aglow for 100, power: 2, if: self is not herbcraft, else: [{apply: aglow for 100, power: 3}]}]
  niphredil:
    extends: leaf
    name: Sprig of Niphredil
    flavor: Cold on the eyelids.
    use:
      describe: Cures blindness, and gives +{power} Perception for {for} turns. With Herbcraft it gives +{power 2} for {for 2}.
      do:
        - cure: blinded
        - {apply: sharp_eyed for 20, power: 2, if: self is not herbcraft, else: [{apply: sharp_eyed for 40, power: 4}]}
  alfirin:
    extends: leaf
    name: Sprig of Alfirin
    flavor: It grows on the graves of kings, and does not fade.
    use:
      describe: For {for} turns you catch no disease, and poison works only every other turn. With Herbcraft, poison is halved and does no harm.
      do: [{apply: staunched for 50, if: self is not herbcraft, else: [apply: purged for 50, adjust: {venom: 0 - venom / 2}]}]
  black_moss:
    extends: leaf
    name: Clump of Black Moss
    verb: smear
    flavor: It grows where the spiders have fed.
    use:
      describe: Your next {coating} hits poison those that they wound. With Herbcraft it lasts for {coating 2}, and is twice as strong.
      do:
        - {adjust: {coating: 5}, if: self is not herbcraft, else: [adjust: {coating: 10}]}
        - {apply: envenomed, power: 4, if: self is not herbcraft, else: [{apply: envenomed, power: 8}]}
  mordor_lichen:
    extends: leaf
    name: Patch of Mordor Lichen
    frequency: 5
    tags: [healing_herb]
    flavor: It closes wounds, and something else closes with them.
    use: [adjust: {hp: 30}, {raise: {gra: -1}, if: self is not herbcraft}]

statuses:
  boon: {abstract: true, tone: good, tags: [dispellable]}
  limber: {extends: boon, name: Limber, state: limber, mods: [add: {dex: power}]}
  hushed: {extends: boon, name: Hushed, state: quiet as mist, mods: [add: {stealth: power}]}
  sharp_eyed: {extends: boon, name: Sharp-eyed, state: sharp-eyed, mods: [add: {perception: power}]}
  aglow:
    extends: boon
    name: Aglow
    state: aglow
    mods: [add: {light: power}]
    rules:
      - when: turn
        every: 3
        if: power >= 3
        describe: With Herbcraft, it deals {damage} light damage to the undead within {within} tiles every {every} turns.
        do: [{damage: 1d4 radiant, to: foes within 3 where it is undead}]
  staunched: {extends: boon, name: Staunched, state: slow of blood, flavor: Poison works only every other turn., immune: [diseased]}
  purged: {extends: boon, name: Purged, state: clean of blood, flavor: Poison ebbs without harm and disease lies still., immune: [diseased]}
  envenomed:
    extends: boon
    name: Envenomed
    state: carrying a poisoned edge
    rules:
      - when: hit
        describe: Each hit that wounds poisons, until the coating is gone.
        do:
          - {to: other, if: amount > 0 and it is not undead, do: [adjust: {venom: power / (1 + it.resist_poison)}, apply: poisoned]}
          - adjust: {coating: -1}
          - {cure: envenomed, if: coating = 0}
