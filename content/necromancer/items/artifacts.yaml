weapons:
  relic_arm: {abstract: true, extends: arm, unique: true, proper: true, color: cyan, tags: [artifact, potent]}
  aiglos:
    extends: relic_arm
    name: Aiglos
    unknown: Frost-rimed Spear
    tier: 10..20
    damage: 2d9
    weight: 40
    tags: [polearm]
    mods: [add: {accuracy: 3}, {add: {damage_dice: 1}, if: other.resist_cold = 0, describe: One more die of damage unless the foe resists cold.}]
    rules:
      - when: hit
        if: amount > 0 and other.resist_cold = 0
        describe: Its wounds slow such a foe for {for} turns.
        do: [{apply: slowed for 3, to: other}]
    flavor: The spear of Gil-galad. It has met the master of this house before.
  narsil_shard:
    extends: relic_arm
    name: the Shard of Narsil
    unknown: Broken Blade
    tier: 8..20
    damage: 1d7
    weight: 10
    tags: [sword]
    mods: [add: {accuracy: 2}, {add: {accuracy: 5, damage_dice: 4}, if: other is ringwraith}]
    flavor: A foot of it was enough, once.
  bow_of_lorien:
    extends: launcher
    name: the Bow of Lórien
    unknown: Silver-grey Bow
    unique: true
    proper: true
    color: cyan
    tier: 6..20
    damage: 2d6
    weight: 20
    tags: [artifact, potent]
    mods:
      - add: {accuracy: 3}
      - {add: {accuracy: distance / 5 - distance / 10}, if: event is ranged, describe: Distance costs it half as much.}
    flavor: Strung with elf-hair.
  morgul_blade:
    extends: arm
    name: Morgul-blade
    unknown: Pale Knife
    unique: true
    color: purple
    tier: 11..20
    damage: 1d8
    weight: 10
    tags: [dark_artifact, potent]
    traits: [cursed]
    mods: [add: {accuracy: 4}]
    rules: [{when: turn, every: 10, do: [damage: 1 sorcery]}]
    flavor: It is cold to the elbow of whoever holds it.

  broken_staff:
    abstract: true
    extends: arm
    glyph: _
    color: white
    unique: true
    proper: true
    carried: true
    frequency: 0
    damage: 1d6
    weight: 20
    tags: [keepsake, potent, blunt]
  upper_staff:
    extends: broken_staff
    name: the Broken Staff (Upper)
    mods: [add: {lore: 2, will: 1}]
    flavor: One of the Wise broke it here, to win his way out. The rest lies deeper.
  lower_staff:
    extends: broken_staff
    name: the Broken Staff (Lower)
    mods: [add: {lore: 2, gra: 1}]
    flavor: Any forge would join it to its other half.
  rod_of_the_istari:
    extends: broken_staff
    name: the Rod of the Istari
    damage: 2d6
    weight: 40
    grant: [banish]
    mods: [add: {lore: 5, will: 3}]
    flavor: It was sent over the Sea for one purpose.

armor:
  relic_garment: {abstract: true, extends: garment, unique: true, color: cyan, tags: [artifact, potent]}
  mithril_corslet:
    extends: relic_garment
    name: Mithril Corslet
    unknown: Glittering Shirt
    slot: body
    tier: 12..20
    tags: [plated]
    mods: [{protect: 4d4, if: event is not elemental}]
    flavor: The smiths of Moria made few, and none since.
  rangers_cloak:
    extends: relic_garment
    name: Ranger's Cloak
    unknown: Weather-stained Cloak
    slot: cloak
    tier: 2..20
    weight: 20
    mods: [add: {stealth: 3}, {add: {stealth: 3}, if: self is waiting}]
    flavor: The colour of whatever is behind it.
  necromancers_circlet:
    extends: garment
    name: the Necromancer's Circlet
    unknown: Iron Circlet
    unique: true
    proper: true
    color: purple
    slot: head
    tier: 11..20
    weight: 10
    tags: [dark_artifact, potent]
    traits: [cursed]
    mods: [add: {lore: 5, will: 3}]
    rules:
      - when: turn
        every: 500
        describe: It takes {gra} Grace for good every {every} turns.
        do: [raise: {gra: -1}]
      - when: start
        if: &unwatched self is not watched and self is not victorious
        describe: The Eye turns on whoever puts it on, and never misses.
        do: [apply: watched]
      - {when: arrive, if: *unwatched, describe: It follows the wearer to every floor., do: [apply: watched]}
    flavor: It teaches much, and the teacher is always present.

items:
  relic: {abstract: true, unique: true, color: cyan, weight: 5, tags: [artifact, potent]}
  galadriels_phial:
    extends: relic
    name: Galadriel's Phial
    unknown: Crystal Phial
    proper: true
    glyph: "~"
    slot: lamp
    tier: 10..20
    mods: [add: {light: 5}]
    rules:
      - when: turn
        every: 4
        describe: Every {every} turns it deals {damage} damage to the undead and shadows within {within}, and dazzles any foe there whose Will fails against {vs}.
        do:
          - {damage: 2d4 radiant, to: foes within 2 where it is undead or it is shade}
          - {apply: dazzled for 2, to: foes within 2 where it fails will vs 9}
    flavor: The light of the evening star, caught in water.
  dwarf_lantern:
    extends: relic
    name: Dwarf-lantern
    unknown: Angular Lantern
    glyph: "~"
    slot: lamp
    tier: 3..20
    weight: 20
    mods: [add: {light: 3}]
    flavor: It was lit in Khazad-dûm, and has never gone out.
  vilyas_shard:
    extends: relic
    name: Vilya's Shard
    unknown: Sapphire Ring
    proper: true
    glyph: "="
    slot: finger
    tier: 12..20
    weight: 1
    verb: invoke
    mods: [add: {all_attributes: 2}]
    use:
      describe: Cures a Morgul-wound, and crumbles.
      if: self is morgul_wounded
      refusal: It would crumble, and you have no Morgul-wound for it to cure.
      do: [cure: morgul_wound, adjust: {gloom: -18}, remove: item]
    flavor: A chip from the cutting of a greater stone.
  athelas_pouch:
    extends: relic
    name: Athelas Pouch
    glyph: "&"
    tier: 2..20
    uses: 3
    tags: [healing_herb]
    use: {describe: "Restores {hp} HP and cures poison.", do: [adjust: {hp: 40, venom: -200}, cure: poisoned]}
    flavor: A Ranger's, by the stitching.
  elronds_tome:
    extends: relic
    name: Elrond's Tome
    proper: true
    glyph: "?"
    tier: 4..20
    weight: 30
    carried: true
    verb: consult
    mods: [add: {lore: 2}]
    use:
      aim: {shape: carried}
      do: [reveal: identity]
    flavor: Whoever bore it out of Imladris did not bear it home.
  black_arrow:
    extends: relic
    name: the Black Arrow
    proper: true
    glyph: "("
    tier: 4..20
    weight: 1
    uses: 1
    verb: loose
    use:
      if: self wears bow
      refusal: You need a bow in hand.
      aim: {range: 20, hits: others}
      do: [{damage: 8d4 + 20, ignores_armor: true}]
    flavor: It was forged under the Mountain, and has never missed.

  heirloom: {abstract: true, unique: true, proper: true, frequency: 0, weight: 1, color: gold, tags: [keepsake]}
  key_to_erebor: {extends: heirloom, name: the Key to Erebor, glyph: "-", flavor: "Small and silver, for a door that cannot be seen."}
  ring_of_thrain:
    extends: heirloom
    name: the Ring of Thráin
    glyph: "="
    carried: true
    flavor: The last of the Seven. It hungers for gold, and makes its bearer see it.
    mods: [add: {will: 3, smithing: 2}]
    rules:
      - when: turn
        every: 10 + max(0, will)
        describe: You see gold that is not there, and less often the higher your Will.
        do: [{paint: false_gold, to: 2 random tiles within 6 where it is bare and distance > 1}]
      - when: turn
        every: 20
        if: count(tiles within 6 where it is false_gold) > 0 and self fails will vs 15 - 10 * steadfast
        describe: Every {every} turns, unless your Will beats {vs.1}, you take a step toward it.
        do:
          - {say: Gold! You have turned toward it before you know., tone: eerie}
          - advance: 1 nearest tile within 6 where it is false_gold

terrain:
  false_gold:
    name: heap of gold
    flavor: There is no gold in Dol Guldur.
    glyph: $
    color: gold
    glow: 0
    lasts: 30
    spares: self is not hero
    rules:
      - when: step
        describe: It is gone when you reach it, and you lose a turn looking.
        do: [{say: Your fingers close on grit., tone: eerie}, {cure: false_gold, to: tile}, apply: grasping for 2]

statuses:
  grasping: {name: Grasping, hidden: true, mods: [flag: helpless]}
