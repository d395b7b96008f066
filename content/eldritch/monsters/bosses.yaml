# Each waits in a lair from dungeon/lairs.yaml. An Avatar that a god sends carries nothing.
monsters:
  boss:
    abstract: true
    glyph: "&"
    unique: true
    group: 1
    bodiless: true  # so that nobody raises one from the dead
    tags: [lovecraftian]
    traits: [boss]

  dagons_avatar:
    extends: boss
    name: Dagon's Avatar
    proper: true
    flavor: Whole wrecks hang from him like burrs.
    tip: Water shields and heals him, so turn the sluice wheels or draw him onto the causeway.
    color: blue
    depth: 20
    lair: tidal_throne
    tier: 9
    hp: 200
    damage: 50
    verb: crushes
    sanity: 55
    xp: 1300
    traits: [amphibious, water_born]
    mods: [{scale: {damage_taken: -60%}, if: self is on water}]
    phases:
      - name: Enthroned
        tactics: [use water_control, use undertow]
      - name: Breaching
        if: hp * 2 <= max_hp
        tactics: [use breach, use heavy_blow]
        rules:
          - when: start
            do:
              - {say: "{self} bellows, and his children surface.", tone: danger}
              - {spawn: 2 deep_one, to: 1 nearest tile within 8 where it is open}
    drops: [dagons_trident, artifact, 300 eldritch_coin]
  hasturs_avatar:
    extends: boss
    name: Hastur's Avatar
    proper: true
    flavor: The tatters are not a costume, and there is no one inside them.
    tip: He can hardly be hurt while he has an audience, so clear the house, and hide from the Sign in the wings.
    color: yellow
    depth: 21
    lair: last_theater
    tier: 9
    hp: 220
    damage: 60
    verb: caresses
    sanity: 70
    xp: 1400
    phases:
      - name: The First Act
        mods: [{scale: {damage_taken: -75%}, if: count(allies in view) > 0, describe: "Takes {damage_taken}% less damage while an ally is watching."}]
        tactics: [use yellow_sign, use limelight, {do: keep range 3, if: count(allies in view) > 0}]
      - name: No Mask
        if: hp * 2 <= max_hp
        mods: [{scale: {damage_taken: -50%}, if: self is not winding, describe: "Takes {damage_taken}% less damage, except while he winds up."}]
        tactics: [{do: use tatters on self, if: [self is threatened, distance <= 2]}, use entrance]
        rules:
          - when: start
            do:
              - {say: You tear at the mask. It is not a mask., tone: danger, to: player}
              - {damage: 15 sanity, to: foes in view}
    drops: [yellow_sceptre, artifact, 300 eldritch_coin]
  nyarlathoteps_avatar:
    extends: boss
    name: Nyarlathotep's Avatar
    proper: true
    flavor: Alone of them all he knows what you are, and he finds it very funny.
    tip: He trades places with his masks, and when he drops them only light lets you hurt him, so fight by a crystal.
    color: crimson
    depth: 22
    lair: hall_of_masks
    tier: 10
    hp: 250
    damage: 65
    verb: toys with
    sanity: 75
    xp: 1500
    phases:
      - name: The Showman
        tactics: [{do: use masquerade on self, if: self is threatened}, use chaos_magic, use demonstration]
        rules:
          - when: struck
            if: count(allies in view where it is mask) > 0
            describe: When he is hit, he changes places with one of his masks.
            do: [swap: 1 random ally in view where it is mask]
      - name: The Haunter of the Dark
        if: hp * 5 <= max_hp * 3
        mods: [flag: [darkvision, flying], {scale: {damage_taken: -70%}, if: self is dark}]
        tactics: [use dive, use coil]
        rules:
          - when: start
            do:
              - {say: "{self} takes a bow, and the lights go out.", tone: danger}
              - remove: allies on floor where it is mask
              - darken: tiles within 12
    drops: [faceless_rifle, artifact, 400 eldritch_coin]

  great_old_one:
    extends: boss
    name: Great Old One
    flavor: It is asleep, and everything you have ever loved depends on that.
    tip: Once it wakes you have sixty turns, and it unmakes the ground that it marks, so prepare first and never stand still.
    color: magenta
    depth: 24
    lair: sleepers_vault
    tier: 10
    hp: 500
    damage: 100
    verb: obliterates
    sanity: 100
    xp: 5000
    phases:
      - name: Stirring
        tactics: [{do: use reality_destruction, if: distance >= 2}, use heavy_blow]
      - name: Nearly Awake
        if: hp * 2 <= max_hp
        mods: [flag: rooted]
        tactics: [{do: use implosion on self, if: [self is threatened, distance <= 2]}, use opened_eye]
        rules:
          - {when: start, do: [{say: "{self} stops moving. Everything else begins to fall toward it.", tone: danger}]}
          - {when: turn, every: 3, do: [{push: -1, to: foes within 8}]}
    mods: [flag: dormant]
    rules:
      - {when: hit, if: damage is critical, do: [{damage: 100 sanity, to: other}]}
      - when: turn
        if: self is not asleep
        limit: once per run
        describe: If it is still alive {for} turns after it wakes, the world ends.
        do:
          - {say: The Great Old One opens an eye. Kill it before it opens the rest!, tone: danger, to: player}
          - {apply: doomed for 60, to: player}
      - when: die
        describe: Its death averts the end of the world.
        do:
          - {say: The last eye closes. The world will go on., tone: good, to: player, if: it is doomed}
          - {cure: doomed, to: player}
    drops: [heart_of_cthulhu, artifact, 1000 eldritch_coin]

  cthulhu:
    extends: boss
    name: Cthulhu
    proper: true
    flavor: You took him at first for the far wall.
    tip: His tentacles sweep the marked tiles while the hall floods, and the first death only takes the fight into his dream.
    color: green
    depth: 25
    lair: house_of_cthulhu
    tier: 10
    hp: 666
    damage: 150
    verb: crushes
    sanity: 200
    xp: 10000
    traits: [amphibious, dream_revival]
    phases:
      - name: Risen
        tactics: [use great_sweep, use crushing_hand]
        rules:
          - when: turn
            every: 3
            if: self is threatened
            describe: While he fights, the water spreads across the hall.
            do: [{paint: shallow_water, to: 12 random tiles within 14 where it is bare and it is beside water}]
      - name: The Dream
        if: self is dreaming
        mods: [{scale: {damage_dealt: -100%}, if: damage is melee, describe: His blows do the body no harm.}]
        tactics: [use the_call, use nightmare]
        rules:
          - {when: hit, do: [{damage: 15 sanity, to: other}]}
          - when: start
            describe: The water drains away, and the walls of the dream go up.
            do:
              - {say: You are inside the dream now. The walls are wrong., tone: danger, to: player}
              - {paint: floor, to: tiles within 14 where it is water}
              - {paint: dream_wall, to: 25 random tiles within 8 where it is open and it is bare}
          - when: turn
            every: 5
            describe: Every {every} turns the walls move, and false servants appear.
            do:
              - {paint: floor, to: 6 random tiles within 10 where it is dream_wall}
              - {paint: dream_wall, to: 6 random tiles within 8 where it is open and it is bare}
              - illusion: star_spawn_lesser
    rules:
      - when: die
        describe: His final death wins the game.
        do:
          - {apply: triumphant, to: player}
          - finish: victory
