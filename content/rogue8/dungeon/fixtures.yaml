terrain:
  chest:
    name: chest
    flavor: Probably a chest. Inspect it to be sure.
    glyph: "="
    color: tan
    tags: [coffer]
    actions: [open_chest]
  locked_chest:
    name: locked chest
    flavor: It wants a key, or Holy Sunder.
    glyph: "="
    color: yellow
    tags: [coffer]
    actions: [unlock_chest]
  empty_chest: {name: empty chest, flavor: It was a chest after all., glyph: "=", color: slate}
  smashed_chest: {name: smashed chest, flavor: The lock is in perfect condition., glyph: ",", color: brown}

  sconce:
    name: lit sconce
    flavor: Someone must come round to light these.
    glyph: "0"
    color: orange
    glow: 4
    by_wall: true
    actions: [take_torch]
  empty_sconce:
    name: empty sconce
    flavor: It would hold a torch.
    glyph: "0"
    color: slate
    by_wall: true
    actions: [place_torch]

  fountain:
    name: fountain
    flavor: There is about one good mouthful left.
    glyph: "{"
    color: sky
    actions: [drink]
  dry_fountain: {name: dry fountain, flavor: That was the mouthful., glyph: "{", color: slate}

  # Any interactable becomes a Mimic with a disguise and the trait.
  mimic_chest: {extends: chest, name: Mimic Chest, color: red, flavor: It is breathing., disguise: chest, traits: [mimicry]}
  mimic_door: {extends: door, name: Mimic Door, color: red, flavor: The keyhole follows you., disguise: door, traits: [mimicry]}
  mimic_fountain: {extends: fountain, name: Mimic Fountain, color: red, flavor: That is drool., disguise: fountain, traits: [mimicry]}
  mimic_sconce: {extends: sconce, name: Mimic Sconce, color: red, flavor: The flame is a tongue., disguise: sconce, traits: [mimicry]}

traits:
  mimicry:
    name: Mimic
    rules:
      - when: touch
        if: self is hero
        describe: Wakes as a Mimic when touched, and tires after {for} turns.
        do:
          - {say: It has teeth!, tone: danger}
          - {animate: mimic, for: 10, to: tile}

abilities:
  open_chest:
    name: Open the chest
    flavor: What is the worst that could happen?
    announce: You lift the lid.
    describe: Yields two random items.
    do: [{to: tile, do: [paint: empty_chest, create: floor_loot, create: treasure]}]
  unlock_chest:
    name: Unlock the chest
    flavor: The key stays in the lock.
    announce: The lock turns.
    if: self has key
    refusal: You need a key.
    describe: Uses up a Key, and yields two treasures.
    do:
      - spend: key
      - {to: tile, do: [paint: empty_chest, create: 2 treasure]}
  take_torch:
    name: Take the torch
    flavor: Nobody else was using it.
    announce: You lift the torch from its sconce.
    describe: Gives you a Torch, and leaves the sconce empty.
    do:
      - {paint: empty_sconce, to: tile}
      - create: torch
      - seize: 1 nearest item within 0 where it is torch
  place_torch:
    name: Place a torch
    flavor: Leave the place brighter than you found it.
    announce: You set a torch in the sconce.
    if: self has torch
    refusal: You have no torch.
    do: [spend: torch, {paint: sconce, to: tile}]
  drink:
    name: Drink
    flavor: It is probably water.
    announce: You drink the fountain dry.
    describe: Restores {hp} HP, or else gives +{strength} Strength, Intelligence, Perception or Speed for {for} turns. The fountain runs dry.
    do:
      - {paint: dry_fountain, to: tile}
      - one_of:
          - adjust: {hp: 20}
          - one_of: [apply: strong for 100, apply: clever for 100, apply: keen for 100, apply: quick for 100]

tables:
  chests:
    terrain:
      - {draw: chest, weight: 35}
      - {draw: locked_chest, weight: 25}
      - {draw: fire_chest, weight: 8}
      - {draw: arrow_chest, weight: 8}
      - {draw: spike_chest, weight: 8}
  mimics:
    terrain: [{draw: mimic_chest, weight: 30}, mimic_door, mimic_fountain, mimic_sconce]
