# Rooms with a choice that is made by hand: a prize, a lever, a key.
vaults:
  dilemma_plan: {abstract: true, extends: room_plan, tags: [dilemma]}

  lost_property:
    extends: dilemma_plan
    name: Lost Property
    flavor: Three things lie under three cages, on one chain. You may have one.
    depth: 1..3
    map: |
      #########
      #.a.b.c.#
      #.......#
      ####+####
    legend:
      a: {terrain: pedestal, item: branded_weapon, when: take, changes: {b: cage, c: cage}}
      b: {terrain: pedestal, item: branded_armor, when: take, changes: {a: cage, c: cage}}
      c: {terrain: pedestal, item: 3 tactical, when: take, changes: {a: cage, b: cage}}

  reliquary:
    extends: dilemma_plan
    name: Reliquary
    flavor: The saints have been thrown out to make room for the good things. Take one.
    depth: 4..25
    map: |
      #####+#####
      #0.......0#
      #..a.b.c..#
      #8...m...8#
      ###########
    legend:
      a: {terrain: pedestal, item: branded_weapon, when: take, changes: {b: cage, c: cage}}
      b: {terrain: pedestal, item: 2 graving_needle, when: take, changes: {a: cage, c: cage}}
      c: {terrain: pedestal, item: branded_armor, when: take, changes: {a: cage, b: cage}}

  dispensary:
    extends: dilemma_plan
    name: Dispensary
    flavor: The sign says ONE PER PATIENT, and the shutters agree.
    depth: 2..25
    map: |
      ###########
      #a.#.b.#.c#
      #.........#
      #####+#####
    legend:
      a: {terrain: pedestal, item: 2 healing_potion, when: take, changes: {b: cage, c: cage}}
      b: {terrain: pedestal, item: 2 sanctified_water, when: take, changes: {a: cage, c: cage}}
      c: {terrain: pedestal, item: 4 tactical, when: take, changes: {a: cage, b: cage}}

  sluice_room:
    extends: dilemma_plan
    name: Sluice Room
    flavor: There is a chest behind the gate, and a good deal of water, and something in the water.
    depth: 9..13
    map: |
      #############
      #......#~~~~#
      +.....lG~d~C#
      #......G~~d*#
      #......#~~~~#
      #############
    legend:
      G: portcullis
      d: {terrain: shallow_water, monster: deep_one}
      l: {terrain: lever, when: use, changes: {l: spent_lever, G: shallow_water, .: shallow_water}}

  locked_study:
    extends: dilemma_plan
    name: Locked Study
    flavor: He locked himself in, and posted the key under the door. Something has moved it.
    depth: 2..14
    map: |
      ###########
      #...#.==.?#
      +...L....*#
      #...#.==.$#
      ###########
    legend:
      L: iron_door
      "=": bookshelf
      "?": {item: scroll}
      k: {item: iron_key, elsewhere: true}

  two_doors:
    extends: dilemma_plan
    name: The Two Doors
    flavor: One key, two locks. Through the bars you can see what each is worth.
    depth: 4..22
    map: |
      #############
      #aaG.....Gb.#
      #..L..k..L.b#
      ######+######
    legend:
      G: portcullis
      L: iron_door
      k: {item: iron_key}
      a: {item: treasure}
      b: {item: graving_needle}

  baited_tomb:
    extends: dilemma_plan
    name: Baited Tomb
    flavor: A fine thing lies in the open, and the tombs on either side have hinges.
    depth: 3..9
    map: |
      ###########
      #zG.....Gz#
      ###..a..###
      #zG.....Gz#
      #####+#####
    legend:
      G: portcullis
      z: {monster: skeleton}
      a: {terrain: pedestal, item: branded_weapon, when: take, changes: {G: floor}}

  oubliette:
    extends: dilemma_plan
    name: Oubliette
    flavor: Someone is tapping, with the patience of long practice.
    depth: 3..20
    map: |
      ###########
      #.....#...#
      +..m..L..c#
      #..k..#...#
      ###########
    legend:
      L: iron_door
      k: {item: iron_key}
      c: {monster: survivor, captive: true}

  weighing_room:
    extends: dilemma_plan
    name: Weighing Room
    flavor: The plate that lifts the gate lies beyond the spikes. It need not be you that lands on it.
    depth: 2..13
    map: |
      #############
      #.......sss.#
      +.......sps.#
      #.......sss.#
      #.###G#######
      #.#*.$.!#####
      #############
    legend:
      s: bare_spikes
      G: portcullis
      p: {terrain: plate, when: step, changes: {G: floor}}

  fighting_pit:
    extends: dilemma_plan
    name: Fighting Pit
    flavor: The plate raises the gates of the pens. The prize is for whoever is left.
    depth: 6..24
    map: |
      ###############
      #bG.........Gb#
      ###....p....###
      #.............#
      #.....#H#.....#
      #.....#*#.....#
      ##+############
    legend:
      G: portcullis
      H: portcullis
      p: {terrain: plate, when: step, changes: {G: floor}}
      b: {monster: denizens, when: die, changes: {H: floor}}
      "*": {item: 3 treasure}

  powder_magazine:
    extends: dilemma_plan
    name: Powder Magazine
    flavor: A wire runs from the prize to the kegs. It is four steps to the door.
    depth: 10..18
    map: |
      #########
      #,,,,,,,#
      +.,,,a,,#
      #,,,,,,,#
      #########
    legend:
      ",": oil
      a: {terrain: pedestal, item: 2 treasure, when: take, changes: {",": long_fuse, a: long_fuse}}

  menagerie:
    extends: dilemma_plan
    name: Menagerie
    flavor: The exhibits have been given the things of those who fed them. One lever opens all.
    depth: 8..23
    map: |
      #############
      #b!#b*#b!#b*#
      #GG#GG#GG#GG#
      #...........#
      +.....l.....#
      #############
    legend:
      G: portcullis
      b: {monster: denizens}
      l: {terrain: lever, when: use, changes: {l: spent_lever, G: floor}}

  spore_garden:
    extends: dilemma_plan
    name: Spore Garden
    flavor: The thing in the middle has been mulched with previous admirers.
    depth: 6..9
    map: |
      #####+#####
      #,,,,.,,,,#
      #,o,,,,,o,#
      #,,,,a,,,,#
      #,o,,,,,o,#
      ###########
    legend:
      ",": fungus
      o: puffball
      a: {terrain: pedestal, item: branded_armor, when: take, changes: {o: spores}}

  counterweight:
    extends: dilemma_plan
    name: The Counterweight
    flavor: The prize is all that holds up the floor around it. Think how you will leave.
    depth: 17..23
    map: |
      ###########
      #..,,,,,..#
      +..,,a,,..#
      #..,,,,,..#
      ###########
    legend:
      ",": causeway
      a: {terrain: pedestal, item: 3 treasure, when: take, changes: {",": deep_water}}

terrain:
  pedestal: {name: pedestal, flavor: It gives a little under the weight., glyph: _, color: white, glow: 1}
  cage: {name: cage, flavor: You had your chance., glyph: "#", color: orange, solid: true}
  portcullis: {name: portcullis, flavor: It is worked from somewhere else., glyph: "#", color: brown, solid: true}
  plate: {name: pressure plate, flavor: Anything would do to weigh it down., glyph: _, color: yellow}
  iron_door: {extends: door, name: iron door, flavor: It was made to keep something in good condition., color: cyan, key: iron_key}
  lever: {name: lever, flavor: The handle is polished by second thoughts., glyph: "|", color: yellow, solid: true, actions: [pull_lever]}
  sluice_wheel: {extends: lever, name: sluice wheel, flavor: It would drain the shallows., glyph: "*", actions: [open_sluice]}
  spent_lever: {name: spent lever, flavor: It will not go back., glyph: "|", color: slate, solid: true}
  bare_spikes:
    name: spikes
    flavor: Nobody has troubled to hide these.
    glyph: ^
    color: white
    hazard: true
    spares: self is flying
    rules: [{when: step, do: [damage: 4 + 2 * depth physical]}]
  long_fuse: {extends: lit_fuse, lasts: 6}

abilities:
  open_sluice:
    name: Open the sluice
    announce: The wheel turns, and the shallows run out through the floor.
    cooldown: 15
    do: [{paint: floor, to: tiles in room where it is shallow_water}, noise: 8]
  pull_lever: {name: Work it, announce: "It gives, with a shriek of rust.", do: [noise: 8]}

items:
  iron_key: {name: Iron Key, flavor: It fits a lock on the floor where it was found., glyph: "-", color: silver, frequency: 0}

monsters:
  survivor:
    name: Survivor
    flavor: One of the expedition's porters, who would like a word with the management.
    glyph: "@"
    color: tan
    depth: 1..25
    tier: 6
    frequency: 0
    group: 1
    hp: 25 + 7 * depth
    damage: 5 + 3 * depth / 2
    verb: clouts
    xp: 0
    mods: [flag: following]
