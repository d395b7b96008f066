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
    color: blue
    depth: 20
    lair: tidal_throne
    tier: 9
    hp: 200
    damage: 50
    verb: crushes
    sanity: 55
    xp: 1300
    traits: [amphibious]
    grant: [water_control]
    drops: [dagons_trident, artifact, 300 eldritch_coin]
  hasturs_avatar:
    extends: boss
    name: Hastur's Avatar
    proper: true
    flavor: The tatters are not a costume, and there is no one inside them.
    color: yellow
    depth: 21
    lair: last_theater
    tier: 9
    hp: 220
    damage: 60
    verb: caresses
    sanity: 70
    xp: 1400
    grant: [yellow_sign]
    drops: [yellow_sceptre, artifact, 300 eldritch_coin]
  nyarlathoteps_avatar:
    extends: boss
    name: Nyarlathotep's Avatar
    proper: true
    flavor: Alone of them all he knows what you are, and he finds it very funny.
    color: crimson
    depth: 22
    lair: hall_of_masks
    tier: 10
    hp: 250
    damage: 65
    verb: toys with
    sanity: 75
    xp: 1500
    grant: [chaos_magic]
    drops: [faceless_rifle, artifact, 400 eldritch_coin]

  great_old_one:
    extends: boss
    name: Great Old One
    flavor: It is asleep, and everything you have ever loved depends on that.
    color: magenta
    depth: 24
    lair: sleepers_vault
    tier: 10
    hp: 500
    damage: 100
    verb: obliterates
    sanity: 100
    xp: 5000
    grant: [reality_destruction]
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
    rules:
      - when: die
        describe: His final death wins the game.
        do:
          - {apply: triumphant, to: player}
          - finish: victory
