defaults:
  armor: {glyph: "[", color: silver}

armor:
  leather_boots: {name: pair of Leather Boots, plural: pairs of Leather Boots, slot: feet, color: brown, mods: [add: {armor: 1}], flavor: Their last owner was not running fast enough.}
  half_helm: {name: Half Helm, slot: head, mods: [add: {armor: 2}], flavor: It covers the half that you think with.}
  scale_gloves: {name: pair of Scale Gloves, plural: pairs of Scale Gloves, slot: hands, color: teal, mods: [add: {armor: 2}], flavor: Some Hydrake is going about with cold necks.}
  chest_plate: {name: Chest Plate, slot: chest, mods: [add: {armor: 4}], flavor: The dent shows that it works.}

items:
  charm: {abstract: true, color: gold, tags: [trinket]}
  ring_of_intelligence: {extends: charm, name: Ring of Intelligence, plural: Rings of Intelligence, glyph: "=", slot: finger, mods: [add: {intelligence: 1}], flavor: You see now that it is only brass.}
  amulet_of_perception: {extends: charm, name: Amulet of Perception, plural: Amulets of Perception, glyph: '"', slot: neck, mods: [add: {perception: 1}], flavor: It blinks when you do not.}
  belt_of_strength: {extends: charm, name: Belt of Strength, plural: Belts of Strength, glyph: "-", slot: waist, mods: [add: {strength: 1}], flavor: Lift with the legs all the same.}

# Magic that any equipment can have: a +2 Bow of Speed is `bow with plus_two with of_speed`.
templates:
  magic: {abstract: true, color: cyan}
  plus_one: {extends: magic, name: "+1 {base}", mods: [{add: {damage_dealt: 1}, if: damage is weapon}]}
  plus_two: {extends: magic, name: "+2 {base}", mods: [{add: {damage_dealt: 2}, if: damage is weapon}]}
  of_strength: {extends: magic, name: "{base} of Strength", mods: [add: {strength: 1}]}
  of_intelligence: {extends: magic, name: "{base} of Intelligence", mods: [add: {intelligence: 1}]}
  of_perception: {extends: magic, name: "{base} of Perception", mods: [add: {perception: 1}]}
  of_speed: {extends: magic, name: "{base} of Speed", mods: [add: {swiftness: 1}]}
