# A scroll backfires unless the reader's Lore plus 5 wins a check against what it asks, so each `vs` is that less 5.
items:
  parchment: {abstract: true, glyph: "?", color: tan, looks: scroll, stacks: true, uses: 1, verb: read, weight: 1, tier: 1..20, tags: [scroll]}
  scroll_of_identify:
    extends: parchment
    name: Scroll of Identify
    frequency: 20
    flavor: The questions that a loremaster asks of a thing.
    use:
      describe: Tells what an item is. Unless your Lore plus 5 wins a check against 1, it curses it instead.
      aim: {shape: carried}
      do: [{reveal: identity, if: self is ancient_tongues or self passes lore vs -4, else: [imbue: accursed]}]
  scroll_of_mapping:
    extends: parchment
    name: Scroll of Mapping
    frequency: 20
    flavor: The ink crawls into the shape of wherever it is.
    use:
      describe: Shows the floor's layout. Unless your Lore plus 5 wins a check against 2, it shows you to the foes nearby instead.
      do:
        - reveal: map
          if: self is ancient_tongues or self passes lore vs -3
          else: [{say: "The map shows one thing only, to everyone: you.", tone: bad}, {apply: sent for 20, to: foes near 20}]
  scroll_of_light:
    extends: parchment
    name: Scroll of Light
    waive: {W0408: The 5 is every scroll's bonus to Lore.}
    flavor: A verse to the Kindler, in gold ink.
    use:
      describe: Lights the whole floor. Unless your Lore plus 5 wins a check against 3, it blinds you instead.
      do:
        - if: self is ancient_tongues or self passes lore vs -2
          do: [say: Light runs down every passage., illuminate: tiles on floor where it is not solid]
          else: [apply: blinded for 10]
  scroll_of_teleport:
    extends: parchment
    name: Scroll of Teleport
    frequency: 20
    flavor: It tells of a road that is not on any map.
    use:
      describe: Takes you to a random room. Unless your Lore plus 5 wins a check against 4, it lands you beside a foe instead.
      do:
        - teleport: 1 random tile on floor where it is open and it is indoors
          if: self is ancient_tongues or self passes lore vs -1
          else: [teleport: 1 random foe on floor, noise: 10]
  scroll_of_darkness:
    extends: parchment
    name: Scroll of Darkness
    waive: {W0408: The 5 is every scroll's bonus to Lore.}
    frequency: 5
    tier: 4..20
    flavor: Black on black.
    use:
      describe: Darkens the whole floor, and unseen foes lose track of you. Unless your Lore plus 5 wins a check against 5, it blinds you instead.
      do:
        - if: self is ancient_tongues or self passes lore vs 0
          do: [say: Every light on the floor goes out but yours., darken: tiles on floor, {rouse: -10, to: foes on floor where it is not visible}]
          else: [apply: blinded for 10]
  scroll_of_sanctuary:
    extends: parchment
    name: Scroll of Sanctuary
    tier: 5..20
    flavor: A little of the peace of Imladris.
    use:
      describe: For {for} turns no foe can enter your tile, and while on it you take no melee damage and cannot attack. Unless your Lore plus 5 wins a check against 6, it holds you fast instead.
      do:
        - if: self is ancient_tongues or self passes lore vs 1
          do: [say: A hush settles on the place where you stand., {paint: sanctuary, for: 10, to: tile}]
          else: [apply: entangled for 10]
  scroll_of_warding:
    extends: parchment
    name: Scroll of Warding
    tier: 6..20
    flavor: The letter climbs off the page.
    use:
      describe: Leaves a glyph of warding for good. Unless your Lore plus 5 wins a check against 7, it hurts you instead.
      do:
        - if: self is ancient_tongues or self passes lore vs 2
          do: [say: A rune burns itself into the floor., {paint: graven_glyph, to: tile}]
          else: [damage: 3d4 sorcery]
  scroll_of_banishment:
    extends: parchment
    name: Scroll of Banishment
    tier: 8..20
    flavor: The words of leave-taking that these dead were denied.
    use:
      describe: Destroys the undead within {within}, lords aside. Unless your Lore plus 5 wins a check against 8, it summons some instead.
      do:
        - if: self is ancient_tongues or self passes lore vs 3
          do: [slay: foes within 5 where it is undead and it is not unique]
          else: [{spawn: 2 skeleton, side: foe}]
  scroll_of_recall:
    extends: parchment
    name: Scroll of Recall
    waive: {W0408: The 5 is every scroll's bonus to Lore.}
    tier: 14..20
    frequency: 2
    unique: true
    flavor: It describes a hillside in the sun, in great detail.
    use:
      describe: Takes you to the surface, and wins. Unless your Lore plus 5 wins a check against 10, it sends you deeper instead.
      if: self has ring_of_thrain and self has key_to_erebor
      refusal: The words will not hold still until you have what you came for.
      do: [{finish: escape, if: self is ancient_tongues or self passes lore vs 5, else: [{say: "The words twist in your mouth, and the floor falls away.", tone: bad}, travel: 2]}]
