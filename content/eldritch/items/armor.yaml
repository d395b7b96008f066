defaults:
  armor:
    glyph: "["
    slot: body
    price: 20 + 10 * item.tier * item.tier
    mods: [{add: {armor: 2 * power}, describe: "Each point of enchantment adds {armor.1} armor."}]

armor:
  robe:
    name: Robe
    flavor: Proof against drafts and undergraduates.
    color: violet
    tier: 1
    mods: [add: {armor: 1}]
  robe_of_the_deep:
    name: Robe of the Deep
    flavor: It has not been dry since it was woven.
    color: teal
    tier: 1
    traits: [amphibious]
    mods: [add: {armor: 3}]
  leather:
    name: Leather Armor
    proper: true
    flavor: It did not save the cow either.
    color: brown
    tier: 1
    mods: [add: {armor: 4}]
  trenchcoat:
    name: Trenchcoat
    flavor: With the collar up, you can face almost anything.
    color: tan
    tier: 1
    mods: [add: {armor: 4}]
  leather_coat:
    name: Leather Coat
    flavor: Long, scorched, and good at billowing.
    color: brown
    tier: 1
    mods: [add: {armor: 5}]
  chainmail:
    name: Chainmail
    proper: true
    flavor: Thousands of small holes, working together.
    color: silver
    tier: 2
    traits: [heavy]
    mods: [add: {armor: 9}]
  cuirass:
    name: Cuirass
    flavor: The dent is the proof mark. The bite is not.
    color: silver
    tier: 4
    traits: [heavy]
    mods: [add: {armor: 13}]
  warded_coat:
    name: Warded Coat
    flavor: Somebody spent a lifetime on the lining.
    color: sky
    tier: 5
    mods: [add: {armor: 12}]
  diving_suit:
    name: Diving Suit
    flavor: It came up empty, with the bolts still tight.
    color: orange
    tier: 6
    traits: [heavy]
    mods: [add: {armor: 18}]
  mi_go_carapace:
    name: Mi-Go Carapace
    flavor: It does not show in photographs, and neither will you.
    color: pink
    tier: 8
    mods: [add: {armor: 19}]
  star_metal_plate:
    name: Star-Metal Plate
    proper: true
    flavor: It pulls very slightly toward one corner of the sky.
    color: cyan
    tier: 9
    traits: [heavy]
    mods: [add: {armor: 24}]
  star_visor:
    name: Star-Visor
    flavor: You see what is there, and what you look at sees it too.
    color: magenta
    slot: head
    tier: 7..10
    frequency: 5
    traits: [maddening 20]
    mods: [flag: sees_invisible]
