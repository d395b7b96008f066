# Each gives something large and takes something real. The named foes carry them, and a hero can wear two.
slots:
  keepsake: {name: Relic, count: 2}

items:
  keepsake: {abstract: true, glyph: '"', color: magenta, slot: keepsake, unique: true, proper: true, frequency: 0, price: 300}

  jenkins_paw:
    extends: keepsake
    name: Jenkin's Paw
    flavor: A tiny human hand. It wants to scurry, and it gnaws.
    mods: [{add: {move_time: -35}, scale: {max_hp: -15%}}]
  pendulum_bottle:
    extends: keepsake
    name: Spanish Joe's Bottle
    flavor: The lead pendulum tells you where everyone is. It tells them, too.
    mods: [flag: telepathic]
    rules: [{when: turn, every: 30, describe: Dread gathers faster., do: [adjust: {gloom: 1}]}]
  wests_syringe:
    extends: keepsake
    name: West's Syringe
    flavor: The subject has only to be fresh enough.
    rules:
      - when: kill
        if: [other is not undead, other is not boss, other is not summoned, self is threatened]
        limit: once per 20 turns
        describe: Once in {per} turns, a living foe that you kill in a fight rises to serve you for {for} turns, and you lose {sanity} sanity.
        do: [{spawn: last_kill with risen, for: 15, to: other}, adjust: {sanity: -2}]
  pickmans_palette:
    extends: keepsake
    name: Pickman's Palette
    flavor: You begin to see the dead as he did, in terms of flesh tones.
    grant: [ghoulish_meal]
    mods: [{add: {prices: 30}, describe: "Vendors charge you {prices}% more."}]
  zanns_viol:
    extends: keepsake
    name: Zann's Viol
    flavor: It keeps the dark outside the window, and it is never quite silent.
    grant: [wild_air]
    mods: [add: {stealth: -60}]
  ammonia_pump:
    extends: keepsake
    name: Muñoz's Pump
    flavor: Fifty-five degrees was enough, at first.
    mods: [{scale: {damage_taken: 100%}, if: damage is fire}]
    rules: [{when: turn, if: self is threatened, do: [{apply: chilled for 2, to: foes within 2}]}]
  third_oath:
    extends: keepsake
    name: Marsh's Oath Ring
    flavor: The third oath is the one about the children.
    traits: [amphibious]
    mods: [scale: {max_sanity: -25%}]
    rules: [{when: turn, if: [hp < max_hp, self is on water], do: [adjust: {hp: 3% of max_hp}]}]
  spiky_image:
    extends: keepsake
    name: Keziah's Image
    flavor: Broken off a balustrade in a city that you have only dreamed of.
    grant: [cut_corner]
    traits: [hallucinating 120]
  whateleys_diary:
    extends: keepsake
    name: Wilbur's Diary
    flavor: You are coming to take after the father. There is more arm.
    blows: [{}]
    mods: [{add: {defense: -5}, scale: {damage_dealt: -20%}}]
  resonator:
    extends: keepsake
    name: Tillinghast's Resonator
    flavor: You see all the way into things, and it is all there to see.
    mods:
      - {add: {pierce: 100}, describe: Your attacks ignore armor.}
      - {flag: sees_invisible, add: {crit_range: 3}}
      - {scale: {damage_taken: 50%}, if: damage is horror}
  curwens_salts:
    extends: keepsake
    name: Curwen's Salts
    flavor: He has put by enough of you for one more, out of the original.
    mods: [scale: {max_hp: -20%}]
    rules:
      - when: dying
        do:
          - {say: "You fall to a bluish dust, and are called up again.", tone: eerie}
          - remove: item
          - adjust: {hp: max_hp}
  mirror_of_nitocris:
    extends: keepsake
    name: Nitocris's Mirror
    flavor: Whatever is done to you is done to them. You should not have looked.
    mods: [add: {saves: -6}]
    rules: [{when: struck, describe: Whoever hits you takes as much magic damage., do: [{damage: amount magic, exact: true, to: other}]}]

abilities:
  ghoulish_meal:
    name: Dine
    flavor: You tell yourself that it is research.
    aim: {range: 1, shape: spot, at: count(items around it where it is corpse) > 0}
    refusal: There is no corpse there.
    cost: {sanity: 3}
    do:
      - remove: 1 nearest item in area where it is corpse
      - {adjust: {hp: 25% of max_hp}, to: self}
  wild_air:
    name: Play the viol
    flavor: Your hands know a piece that you do not.
    cooldown: 40
    do: [{apply: stunned for 2, to: foes within 3}, noise: 15]
  cut_corner:
    name: Cut a corner
    flavor: It is shorter through the fourth dimension.
    color: violet
    cost: {sanity: 2}
    cooldown: 8
    aim: {range: 6, shape: spot, at: count(tiles around it where it is open) > 0}
    refusal: There is no room for you there.
    do: [{teleport: tile, to: self}]
