# A piece is planned on one page, which shows the result, its difficulty and its cost. Nothing is spent until the plan is
# accepted. After that it cannot be added to, and it carries its own remaining work as its tally, so no piece can borrow
# another's difficulty.
terrain:
  hearth: {abstract: true, glyph: "0", color: orange, glow: 2, tags: [anvil]}
  lit_hearth:
    abstract: true
    extends: hearth
    flavor: The hammer can be heard a long way off.
    actions:
      - resume_work
      - forge_shield
      - forge_helm
      - forge_leather
      - forge_mail
      - forge_longsword
      - forge_battle_axe
      - forge_greatsword
      - forge_spear
      - forge_dagger
      - forge_quarterstaff
      - forge_shortbow
      - forge_longbow
      - forge_ring
      - forge_amulet
      - assemble
    grant: [repair]
  forge_4: {extends: lit_hearth, name: forge with four uses}
  forge_3: {extends: lit_hearth, name: forge with three uses}
  forge_2: {extends: lit_hearth, name: forge with two uses}
  forge_1: {extends: lit_hearth, name: forge with one use}
  dying_forge: {extends: hearth, name: dying forge, color: gray, flavor: There is heat enough to finish what is begun., actions: [resume_work, assemble]}

tables:
  forge: {terrain: [forge_3, forge_4]}

abilities:
  # A plain piece's difficulty is half its level, and at least 1. The plan is made out of sight to keep it out of the log.
  pattern:
    abstract: true
    time: 0
    announce: You chalk an outline on the anvil.
    describe: Plans a piece that starts at difficulty {design}. Nothing is spent until you accept the plan.
  armor_pattern: {abstract: true, extends: pattern, if: self is armoursmith, refusal: That takes the Armoursmith talent.}
  weapon_pattern: {abstract: true, extends: pattern, if: self is weaponsmith, refusal: That takes the Weaponsmith talent.}
  jewel_pattern: {abstract: true, extends: pattern, if: self is jeweller, refusal: That takes the Jeweller talent.}
  forge_shield:
    extends: armor_pattern
    name: Forge a Shield
    flavor: "Stops 1d3. 5 lb."
    do:
      - adjust: {design: 1}
      - {create: shield with planned, to: &aside 1 nearest tile on floor where it is open and it is not visible}
      - &take_up
        do:
          - seize: items on floor where it is planned
          - if: self has no planned
            do: [{say: You have no room in your pack for it., tone: bad}, remove: items on floor where it is planned, adjust: {design: -100}]
  forge_helm:
    extends: armor_pattern
    name: Forge a Helm
    flavor: "Stops 1d2, -1 Evasion. 5 lb."
    do: [adjust: {design: 1}, {create: helm with planned, to: *aside}, *take_up]
  forge_leather:
    extends: armor_pattern
    name: Forge Leather Armor
    flavor: "Stops 1d4, -1 Evasion. 7 lb."
    do: [adjust: {design: 1}, {create: leather with planned, to: *aside}, *take_up]
  forge_mail:
    extends: armor_pattern
    name: Forge Mail
    flavor: "Stops 2d4, -1 attack, -3 Evasion. 27 lb."
    do: [adjust: {design: 2}, {create: mail with planned, to: *aside}, *take_up]
  forge_longsword:
    extends: weapon_pattern
    name: Forge a Longsword
    flavor: "2d5, +1 Evasion. 3 lb."
    do: [adjust: {design: 2}, {create: longsword with planned, to: *aside}, *take_up]
  forge_battle_axe:
    extends: weapon_pattern
    name: Forge a Battle Axe
    flavor: "3d4, or 3d6 without a shield, -3 attack. 4.5 lb."
    do: [adjust: {design: 2}, {create: battle_axe with planned, to: *aside}, *take_up]
  forge_greatsword:
    extends: weapon_pattern
    name: Forge a Greatsword
    flavor: "3d5, -2 attack, +1 Evasion. 6 lb, for both hands."
    do: [adjust: {design: 2}, {create: greatsword with planned, to: *aside}, *take_up]
  forge_spear:
    extends: weapon_pattern
    name: Forge a Spear
    flavor: "1d9, or 1d11 without a shield. 3 lb."
    do: [adjust: {design: 1}, {create: spear with planned, to: *aside}, *take_up]
  forge_dagger:
    extends: weapon_pattern
    name: Forge a Dagger
    flavor: "1d5. Half a pound."
    do: [adjust: {design: 1}, {create: dagger with planned, to: *aside}, *take_up]
  forge_quarterstaff:
    extends: weapon_pattern
    name: Forge a Quarterstaff
    flavor: "2d5, +2 Evasion. 5 lb, for both hands."
    do: [adjust: {design: 1}, {create: quarterstaff with planned, to: *aside}, *take_up]
  forge_shortbow:
    extends: weapon_pattern
    name: Forge a Shortbow
    flavor: "1d7. 1.5 lb."
    do: [adjust: {design: 1}, {create: shortbow with planned, to: *aside}, *take_up]
  forge_longbow:
    extends: weapon_pattern
    name: Forge a Longbow
    flavor: "2d4. 3 lb."
    do: [adjust: {design: 3}, {create: longbow with planned, to: *aside}, *take_up]
  forge_ring:
    extends: jewel_pattern
    name: Forge a Ring
    flavor: "It does nothing until you add to it."
    do: [adjust: {design: 1}, {create: plain_ring with planned, to: *aside}, *take_up]
  forge_amulet:
    extends: jewel_pattern
    name: Forge an Amulet
    flavor: "It does nothing until you add to it."
    do: [adjust: {design: 1}, {create: plain_amulet with planned, to: *aside}, *take_up]

  resume_work:
    name: Go on with the work
    announce: You take up the hammer again.
    if: self has workpiece
    refusal: You have no unfinished piece.
    describe: Finishes a piece that was interrupted. It takes none of the forge's uses.
    do: [apply: forging for 1000]
  repair:
    name: Repair
    announce: You beat out the dents.
    aim: {shape: carried, at: it.temper < 0}
    refusal: That needs something that a blow has damaged.
    describe: Gives damaged armor back its sides, for one use of the forge.
    do: [temper: 0 - it.temper, {apply: stoking, to: self}]
  assemble:
    name: Assemble the Rod
    announce: The two halves draw together in the heat, and no seam is left.
    if: self has upper_staff and self has lower_staff
    refusal: That takes both halves of the Broken Staff.
    describe: Joins the halves of the Broken Staff into the Rod of the Istari.
    do:
      - spend: upper_staff
      - spend: lower_staff
      - create: rod_of_the_istari
      - seize: items within 0 where it is rod_of_the_istari

  # The answers on the plan's page cast these.
  addition: {abstract: true, announce: You alter the chalk.}
  add_attack: {extends: addition, name: Add attack, do: [{improve: 1, to: &plan items in pack where it is planned}]}
  add_evasion: {extends: addition, name: Add Evasion, do: [{improve: 1, to: *plan}]}
  add_damage: {extends: addition, name: Add a side of damage, do: [{temper: 1, to: *plan}]}
  add_protection: {extends: addition, name: Add a side of protection, do: [{temper: 1, to: *plan}]}
  add_orc_slaying: {extends: addition, name: Add orc slaying, do: [{imbue: orc_slaying, to: *plan}]}
  add_undead_slaying: {extends: addition, name: Add undead slaying, do: [{imbue: undead_slaying, to: *plan}]}
  add_fire_resistance: {extends: addition, name: Add fire resistance, do: [{imbue: fireproof, to: *plan}]}
  add_cold_resistance: {extends: addition, name: Add cold resistance, do: [{imbue: frostproof, to: *plan}]}

scenes:
  weapon_plan:
    name: The Anvil
    text: The chalk shows {item}.
    options:
      - name: +1 attack
        if: smithing >= design + 3
        refusal: &beyond That is beyond your Smithing.
        describe: &harder Raises the difficulty to {if}.
        do: [cast: add_attack, adjust: {design: 3}, scene: weapon_plan]
      - name: One more side of damage
        if: smithing >= design + 5
        refusal: *beyond
        describe: *harder
        do: [cast: add_damage, adjust: {design: 5}, scene: weapon_plan]
      - name: A rune of slaying
        if: smithing >= design + 3 and self is enchantment and item is not runed
        refusal: &no_rune That takes Enchantment and enough Smithing, and a piece bears one rune.
        describe: *harder
        do: [scene: weapon_rune]
      - &accept
        name: Forge it
        # `max` makes the page show these as numbers, where a bare stat would be named.
        if: smithing >= max(1, design)
        refusal: *beyond
        describe: Difficulty {if}. It takes one use of the forge, and {work 2} turns of loud work.
        do:
          - adjust: {work: -10000}
          - adjust: {work: "max(1, labor)"}
          - apply: stoking
          - apply: forging for 1000
      - &abandon
        name: Rub it out
        describe: Nothing is spent.
        do: [remove: *plan, adjust: {design: -100}]
  armor_plan:
    name: The Anvil
    text: The chalk shows {item}.
    options:
      - &evasion
        name: +1 Evasion
        if: smithing >= design + 5
        refusal: *beyond
        describe: *harder
        do: [cast: add_evasion, adjust: {design: 5}, &back {scene: jewel_plan, if: item is jewel, else: [scene: armor_plan]}]
      - name: One more side of protection
        if: smithing >= design + 3
        refusal: *beyond
        describe: *harder
        do: [cast: add_protection, adjust: {design: 3}, scene: armor_plan]
      - &resistance
        name: A rune of resistance
        if: smithing >= design + 5 and self is enchantment and item is not runed
        refusal: *no_rune
        describe: *harder
        do: [scene: armor_rune]
      - *accept
      - *abandon
  jewel_plan:
    name: The Anvil
    text: The chalk shows {item}.
    options: [*evasion, *resistance, *accept, *abandon]
  weapon_rune:
    name: The Anvil
    text: Against whom will you set {item}? With either rune it can wound a Nazgûl.
    options:
      - {name: Orcs, describe: One more die of damage against them., do: [cast: add_orc_slaying, adjust: {design: 3}, scene: weapon_plan]}
      - {name: The undead, describe: One more die of damage against them., do: [cast: add_undead_slaying, adjust: {design: 3}, scene: weapon_plan]}
      - {name: Neither, describe: The plan stays as it was., do: [scene: weapon_plan]}
  armor_rune:
    name: The Anvil
    text: Against what will you ward {item}?
    options:
      - {name: Fire, describe: Fire deals you half., do: [cast: add_fire_resistance, adjust: {design: 5}, *back]}
      - {name: Cold, describe: Cold deals you half., do: [cast: add_cold_resistance, adjust: {design: 5}, *back]}
      - {name: Neither, describe: The plan stays as it was., do: [*back]}

traits:
  craftsman:
    name: Craftsman
    hidden: true
    rules:
      - {when: take, if: item is planned, do: [{scene: weapon_plan, if: item is weapon, else: [*back]}]}
      - {when: take, if: item is unfinished, do: [adjust: {work: item.tally - work}]}
      - {when: drop, if: item is unfinished, do: [adjust: {work: -10000}]}

templates:
  planned: {name: "{base}", tags: [workpiece]}
  unfinished:
    name: Unfinished {base}
    flavor: Its tally is the turns of work that it still needs at a forge.
    tags: [workpiece]
    mods: [add: {accuracy: -10, evasion: -10}]

statuses:
  # The turns pass by themselves, and the hero stops in time to meet whatever the noise has brought.
  # It is given for longer than any piece can take, and ends itself.
  forging:
    name: Forging
    tone: plain
    floor_only: true
    flavor: You will stop if a foe comes.
    mods: [flag: helpless]
    rules:
      - when: start
        describe: The plan can no longer be changed.
        do: [{tally: self.labor, to: *plan}, adjust: {design: -100}]
      - when: turn
        describe: The work is loud. It stops when it is done, or when an alert foe is in sight.
        do:
          - noise: 10
          - {tally: -1, to: 1 nearest item in pack where it is planned or (it is unfinished and self has no planned)}
          - adjust: {work: -1}
          - if: count(items in pack where it is workpiece and it.tally <= 0) > 0 or self has no workpiece
            do:
              - {say: The piece hisses in the trough. It is done., tone: good}
              - {cure: workpiece, to: items in pack where it is workpiece and it.tally <= 0}
              - adjust: {design: -100}
              - cure: forging
            else:
              - if: self is assailed or count(tiles within 1 where it is anvil) = 0 or count(foes in view where it is not unaware and it is not fleeing) > 0
                do: &break_off
                  - {say: "There is danger near, and you lay down the hammer.", tone: bad}
                  - {to: *plan, do: [imbue: unfinished, cure: planned]}
                  - cure: forging
      - {when: hurt, describe: Any wound stops it., do: *break_off}
  stoking:
    name: Stoking
    hidden: true
    rules:
      - when: start
        describe: The forge has one use less.
        do:
          - to: 1 nearest tile within 1 where it is anvil and it is not dying_forge
            do:
              - {paint: dying_forge, if: it is forge_1}
              - {paint: forge_1, if: it is forge_2}
              - {paint: forge_2, if: it is forge_3}
              - {paint: forge_3, if: it is forge_4}
          - cure: stoking
