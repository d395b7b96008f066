# A device fails in the hands of anyone with less Lore than it asks.
# To control a creature, your Lore plus 10, less the distance, must beat its Will.
weapons:
  stave:
    abstract: true
    extends: arm
    glyph: _
    color: tan
    looks: staff
    damage: 1d4
    weight: 40
    blocks: off_hand
    verb: raise
    tags: [staff, device, potent, blunt]
    use: {refusal: You have too little Lore to wake it.}
  staff_of_light:
    extends: stave
    name: Staff of Light
    tier: 2..20
    damage: 1d5
    uses: 8
    flavor: It remembers noon.
    use:
      if: lore >= 2
      do:
        - say: The place fills with light.
        - illuminate: tiles within 6
        - {damage: 3d4 radiant, to: foes within 6 where it is undead}
  staff_of_striking:
    extends: stave
    name: Staff of Striking
    tier: 3..20
    damage: 2d6
    uses: 6
    flavor: Its heel is shod with star-iron.
    use:
      if: lore >= 3
      aim: {range: 1}
      do: [damage: 2d6, push: 3]
  staff_of_opening:
    extends: stave
    name: Staff of Opening
    tier: 3..20
    uses: 10
    flavor: One knock is enough.
    use:
      if: lore >= 4
      describe: Does what the Word of Opening does.
      do: [cast: speak_opening]
  staff_of_slumber:
    extends: stave
    name: Staff of Slumber
    tier: 4..20
    uses: 6
    flavor: It smells of poppies.
    use:
      if: lore >= 5
      aim: {range: 8, shape: gaze}
      describe: &sleep Puts a living foe to sleep, if your Lore plus {vs.1}, less the distance, beats its Will.
      do: &slumber
        - if: it is not undead and self passes lore vs it.will + distance - 10
          do: [say: "{it} falls asleep.", rouse: -40, adjust: {stirred: -2}]
  staff_of_warding:
    extends: stave
    name: Staff of Warding
    tier: 5..20
    uses: 5
    flavor: Its foot is cut like a seal.
    use:
      if: lore >= 6
      aim: {range: 1, shape: spot}
      do: [{paint: glyph, for: 3}, {say: A rune flares on the floor., to: self}]
  staff_of_revelation:
    extends: stave
    name: Staff of Revelation
    tier: 5..20
    uses: 4
    flavor: It leans toward whatever is hidden.
    use:
      if: lore >= 7
      describe: Shows the traps and secret ways within {within} tiles.
      do: [{reveal: hidden, to: tiles near 12}]
  staff_of_sanctity:
    extends: stave
    name: Staff of Sanctity
    tier: 8..20
    damage: 1d5
    uses: 4
    flavor: Cut from a tree that grew on a good grave.
    use:
      if: lore >= 8
      do: [{to: foes within 4 where it is undead, do: [damage: 3d4 radiant, push: 3]}]
  staff_of_command:
    extends: stave
    name: Staff of Command
    tier: 10..20
    uses: 3
    flavor: It was carried before a king.
    use:
      if: lore >= 10
      aim: {range: 6, shape: cone, hits: foes}
      describe: Stuns and terrifies each foe in a cone for {for} turns, if your Lore plus {vs.1}, less the distance, beats its Will.
      do: [{if: self passes lore vs it.will + distance - 10, do: [apply: stunned for 10, apply: afraid for 10]}]

items:
  rod:
    abstract: true
    glyph: /
    looks: wand
    weight: 5
    verb: aim
    tags: [wand, device, potent]
    use: {refusal: You have too little Lore to wake it., aim: {range: 10, hits: others}}
  wand_of_light:
    extends: rod
    name: Wand of Light
    color: yellow
    tier: 1..20
    uses: 12
    flavor: A ray of morning is shut in it.
    use:
      if: lore >= 1
      aim: {shape: line}
      do:
        - {say: A line of light hangs in the air., to: self}
        - illuminate: tiles in area
        - {damage: 2d4 radiant, if: it is undead}
  wand_of_frost:
    extends: rod
    name: Wand of Frost
    color: sky
    tier: 2..20
    uses: 8
    flavor: It was cut in the Fell Winter of some older age.
    use: {if: lore >= 3, do: [damage: 3d4 cold, apply: slowed for 10]}
  wand_of_slow:
    extends: rod
    name: Wand of Slow
    color: teal
    tier: 2..20
    uses: 8
    flavor: The air about it is heavy.
    use:
      if: lore >= 3
      describe: Slows a foe for {for} turns, if your Lore plus {vs.1}, less the distance, beats its Will.
      do: [{apply: slowed for 10, if: self passes lore vs it.will + distance - 10}]
  wand_of_fire:
    extends: rod
    name: Wand of Fire
    color: orange
    tier: 3..20
    uses: 6
    flavor: An ember sleeps in its tip.
    use:
      if: lore >= 4
      describe: Deals {damage} fire damage, and burns the bones around the target past raising.
      do: [damage: 4d4 fire, {paint: floor, to: tiles within 1 where it is bone_pile}]
  wand_of_sleep:
    extends: rod
    name: Wand of Sleep
    color: blue
    tier: 3..20
    uses: 6
    flavor: It was steeped in the enchanted river.
    use: {if: lore >= 4, describe: *sleep, do: *slumber}
  wand_of_fear:
    extends: rod
    name: Wand of Fear
    color: violet
    tier: 4..20
    uses: 5
    flavor: It shows each of them its own master, displeased.
    use:
      if: lore >= 5
      describe: Puts a foe to flight for {for} turns, if your Lore plus {vs.1}, less the distance, beats its Will.
      do: [{apply: afraid for 10, if: self passes lore vs it.will + distance - 10}]
  wand_of_binding:
    extends: rod
    name: Wand of Binding
    color: silver
    tier: 7..20
    uses: 4
    flavor: Fine chains are carved along its length.
    use:
      if: lore >= 8
      describe: Holds a foe helpless for {for} turns, if your Lore plus {vs.1}, less the distance, beats its Will.
      do: [{apply: paralysed for 3, if: self passes lore vs it.will + distance - 10}]
  wand_of_dispel:
    extends: rod
    name: Wand of Dispel
    color: white
    tier: 9..20
    uses: 3
    flavor: It unsays what has been said.
    use: {if: lore >= 10, do: [cure: dispellable, {damage: 8d4 radiant, if: it is summoned}]}
  wand_of_death:
    extends: rod
    name: Wand of Death
    color: slate
    tier: 12..20
    frequency: 4
    uses: 2
    flavor: It was made here.
    use:
      if: lore >= 12
      describe: Deals {damage} damage, and slays any foe but a lord if your Lore plus {vs.1}, less the distance, beats its Will.
      do:
        - damage: 8d4 sorcery
        - {do: [slay: it], if: it is not unique and self passes lore vs it.will + distance - 10}
