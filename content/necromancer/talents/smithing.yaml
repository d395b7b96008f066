talents:
  weaponsmith: {name: Weaponsmith, skill: smithing, level: 2, flavor: "Heat, hit, repeat.", also: You can forge weapons.}
  armoursmith: {name: Armoursmith, skill: smithing, level: 3, flavor: Four thousand rings to the shirt., also: You can forge armor.}
  jeweller: {name: Jeweller, skill: smithing, level: 4, flavor: It is how all this trouble began., also: You can forge rings and amulets.}
  enchantment:
    name: Enchantment
    skill: smithing
    level: 5
    flavor: Sing to it while it cools.
    also: You can forge slaying and resistance.
    rules:
      - {when: start, describe: You know the enchantments of the gear that you carry., do: [{reveal: identity, to: items in pack where it is gear}]}
      - {when: take, if: item is gear, describe: So too of the gear that you pick up., do: [{reveal: identity, to: item}]}
  expertise: {name: Expertise, skill: smithing, level: 6, flavor: No wasted blows., mods: [divide: {labor: 2}]}
  smiths_grace: {name: Grace, skill: smithing, level: 10, flavor: What you make has started to make you., mods: [add: {gra: 1}]}

terrain:
  hearth:
    abstract: true
    glyph: "0"
    color: orange
    glow: 2
    flavor: Stand on it. Begin a piece, add what your Smithing allows, and rest there until it is done.
    tags: [anvil]
    actions: [assemble]
  lit_hearth:
    abstract: true
    extends: hearth
    grant:
      - forge_dagger
      - forge_spear
      - forge_quarterstaff
      - forge_shortbow
      - forge_longsword
      - forge_battle_axe
      - forge_greatsword
      - forge_longbow
      - forge_leather
      - forge_shield
      - forge_helm
      - forge_mail
      - forge_ring
      - forge_amulet
      - add_attack
      - add_evasion
      - add_damage
      - add_protection
      - add_orc_slaying
      - add_undead_slaying
      - add_fire_resistance
      - add_cold_resistance
      - repair
  forge_4: {extends: lit_hearth, name: forge with four uses}
  forge_3: {extends: lit_hearth, name: forge with three uses}
  forge_2: {extends: lit_hearth, name: forge with two uses}
  forge_1: {extends: lit_hearth, name: forge with one use}
  # The last piece is still shaped here, after its beginning has used the forge up.
  dying_forge:
    extends: hearth
    name: dying forge
    color: gray
    grant: [add_attack, add_evasion, add_damage, add_protection, add_orc_slaying, add_undead_slaying, add_fire_resistance, add_cold_resistance]

tables:
  forge: {terrain: [forge_3, forge_4]}

# Beginning and adding take no time. The work is done by staying on the forge, so that a foe can interrupt it.
# A piece's difficulty starts at half its level, and at least 1.
abilities:
  begin:
    abstract: true
    time: 0
    announce: You choose your iron.
    describe: Begins a piece of difficulty {power}, for one use of the forge. Add to it now, then rest here until it is done.
    refusal: That needs its talent, Smithing to match its difficulty, and an empty anvil.
  forge_dagger: {extends: begin, name: Forge a Dagger, if: &light_weapon self is weaponsmith and design = 0 and smithing >= 1, do: [create: dagger with unfinished, {apply: forging, power: 1}]}
  forge_spear: {extends: begin, name: Forge a Spear, if: *light_weapon, do: [create: spear with unfinished, {apply: forging, power: 1}]}
  forge_quarterstaff: {extends: begin, name: Forge a Quarterstaff, if: *light_weapon, do: [create: quarterstaff with unfinished, {apply: forging, power: 1}]}
  forge_shortbow: {extends: begin, name: Forge a Shortbow, if: *light_weapon, do: [create: shortbow with unfinished, {apply: forging, power: 1}]}
  forge_longsword: {extends: begin, name: Forge a Longsword, if: &heavy_weapon self is weaponsmith and design = 0 and smithing >= 2, do: [create: longsword with unfinished, {apply: forging, power: 2}]}
  forge_battle_axe: {extends: begin, name: Forge a Battle Axe, if: *heavy_weapon, do: [create: battle_axe with unfinished, {apply: forging, power: 2}]}
  forge_greatsword: {extends: begin, name: Forge a Greatsword, if: *heavy_weapon, do: [create: greatsword with unfinished, {apply: forging, power: 2}]}
  forge_longbow: {extends: begin, name: Forge a Longbow, if: self is weaponsmith and design = 0 and smithing >= 3, do: [create: longbow with unfinished, {apply: forging, power: 3}]}
  forge_leather: {extends: begin, name: Forge Leather Armor, if: &light_armor self is armoursmith and design = 0 and smithing >= 1, do: [create: leather with unfinished, {apply: forging, power: 1}]}
  forge_shield: {extends: begin, name: Forge a Shield, if: *light_armor, do: [create: shield with unfinished, {apply: forging, power: 1}]}
  forge_helm: {extends: begin, name: Forge a Helm, if: *light_armor, do: [create: helm with unfinished, {apply: forging, power: 1}]}
  forge_mail: {extends: begin, name: Forge Mail, if: self is armoursmith and design = 0 and smithing >= 2, do: [create: mail with unfinished, {apply: forging, power: 2}]}
  forge_ring: {extends: begin, name: Forge a Ring, if: &jewel self is jeweller and design = 0 and smithing >= 1, do: [create: plain_ring with unfinished, {apply: forging, power: 1}]}
  forge_amulet: {extends: begin, name: Forge an Amulet, if: *jewel, do: [create: plain_amulet with unfinished, {apply: forging, power: 1}]}

  add:
    abstract: true
    time: 0
    announce: You change your plan for the better.
    describe: Adds {design} to the difficulty of the piece on the anvil.
    refusal: That needs a fitting piece on the anvil, and Smithing to match the new difficulty.
    aim: {shape: carried}
  add_attack:
    extends: add
    name: Add +1 attack
    if: design > 0 and smithing >= design + 3
    aim: {at: it is unfinished and it is weapon}
    do: [improve: 1, {adjust: {design: 3}, to: self}]
  add_evasion:
    extends: add
    name: Add +1 Evasion
    if: design > 0 and smithing >= design + 5
    aim: {at: it is unfinished and it is not weapon}
    do: [improve: 1, {adjust: {design: 5}, to: self}]
  add_damage:
    extends: add
    name: Add a side of damage
    if: design > 0 and smithing >= design + 5
    aim: {at: it is unfinished and it is weapon}
    do: [temper: 1, {adjust: {design: 5}, to: self}]
  add_protection:
    extends: add
    name: Add a side of protection
    if: design > 0 and smithing >= design + 3
    aim: {at: it is unfinished and it is not weapon and it.dice > 0}
    do: [temper: 1, {adjust: {design: 3}, to: self}]
  add_slaying:
    abstract: true
    extends: add
    refusal: That needs Enchantment, a plain weapon on the anvil, and Smithing to match the new difficulty.
    if: self is enchantment and design > 0 and smithing >= design + 3
    aim: {at: it is unfinished and it is weapon and it is not potent}
  add_orc_slaying: {extends: add_slaying, name: Add orc slaying, do: [imbue: orc_slaying, {adjust: {design: 3}, to: self}]}
  add_undead_slaying: {extends: add_slaying, name: Add undead slaying, do: [imbue: undead_slaying, {adjust: {design: 3}, to: self}]}
  add_resistance:
    abstract: true
    extends: add
    refusal: That needs Enchantment, plain armor or a jewel on the anvil, and Smithing to match the new difficulty.
    if: self is enchantment and design > 0 and smithing >= design + 5
    aim: {at: it is unfinished and it is not weapon and it is not potent}
  add_fire_resistance: {extends: add_resistance, name: Add fire resistance, do: [imbue: fireproof, {adjust: {design: 5}, to: self}]}
  add_cold_resistance: {extends: add_resistance, name: Add cold resistance, do: [imbue: frostproof, {adjust: {design: 5}, to: self}]}

  repair:
    name: Repair
    announce: You beat out the dents.
    aim: {shape: carried, at: it.temper < 0}
    refusal: That needs something that a blow has damaged.
    describe: Gives damaged armor back its sides, for one use of the forge.
    do: [temper: 0 - it.temper, {apply: stoking, to: self}]
  assemble:
    name: Assemble the Rod
    announce: The two halves leap together in the heat, as if they had been waiting to be asked.
    if: self has upper_staff and self has lower_staff
    refusal: That takes both halves of the Broken Staff.
    describe: Joins the halves of the Broken Staff into the Rod of the Istari.
    do:
      - spend: upper_staff
      - spend: lower_staff
      - create: rod_of_the_istari
      - seize: items within 0 where it is rod_of_the_istari

templates:
  unfinished:
    name: Unfinished {base}
    mods: [add: {accuracy: -10, evasion: -10}]

statuses:
  forging:
    name: Forging
    stacks: latest
    tone: plain
    flavor: Rest on a forge to get on with it.
    rules:
      - when: start
        describe: Beginning takes one of the forge's uses.
        do:
          - seize: items within 0 where it is unfinished
          - adjust: {design: power, work: -10000}
          - apply: stoking
      - when: turn
        if: self is on anvil
        describe: The work is loud, and takes 10 turns for each point of difficulty.
        do:
          - noise: 10
          - if: work >= labor
            do:
              - {say: The piece hisses in the trough. It is done., tone: good}
              - {cure: unfinished, to: items in pack where it is unfinished}
              - adjust: {design: -100, work: -10000}
              - cure: forging
  stoking:
    name: Stoking
    hidden: true
    rules:
      - when: start
        do:
          - {paint: dying_forge, to: tile, if: it is forge_1}
          - {paint: forge_1, to: tile, if: it is forge_2}
          - {paint: forge_2, to: tile, if: it is forge_3}
          - {paint: forge_3, to: tile, if: it is forge_4}
          - cure: stoking
