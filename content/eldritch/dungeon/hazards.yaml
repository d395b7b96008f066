# One hazard for each region. All of them work on monsters too.
traits:
  # Terrain's own rules act only on whoever stands there, so the cycles ride on the hero.
  weather:
    name: Weather
    hidden: true
    rules:
      - when: turn
        every: 3
        if: [depth >= 6, depth <= 8, self is threatened]
        do:
          - to: 1 random tile within 4 where it is puffball
            do: [{say: The noise sets off a puffball., tone: bad}, paint: fungus, paint: spores]
      - when: turn
        every: 90
        if: [depth >= 9, depth <= 12]
        do: [apply: tide_turning for 8]
      - when: turn
        every: 8
        if: [depth >= 13, depth <= 15]
        do: [{paint: hissing_steam, to: tiles near 9 where it is steam_grate}]

statuses:
  tide_turning:
    name: Tide turning
    flavor: The flats will soon be under water.
    floor_only: true
    rules:
      - when: expire
        describe: When it ends, the tide covers the flats.
        do:
          - {say: The tide comes in., if: count(tiles in view where it is tidal_flat) > 0}
          - {paint: high_tide, to: tiles near 25 where it is tidal_flat}
  clutched: {name: Clutched, state: held by the ankle, flavor: The hand is very dry., mods: [{flag: rooted, add: {defense: -4}}]}
  sprawling: {name: Off balance, state: knocked off balance, flavor: There is nothing to push against., mods: [scale: {damage_taken: 50%}]}

terrain:
  shallow_grave:
    name: shallow grave
    flavor: The earth is loose, and so is the occupant.
    glyph: "^"
    color: brown
    hazard: true
    spares: self is undead or self is flying
    rules: [{when: step, do: [apply: clutched for 4, damage: 4 physical]}]

  puffball:
    name: puffball
    flavor: A tread or the noise of a fight bursts it, and the spores burn.
    glyph: "0"
    color: olive
    hazard: true
    spares: self is flying
    tags: [flammable]
    rules: [{when: step, describe: Bursts into a cloud of poisonous spores., do: [{paint: fungus, to: tile}, {paint: spores, to: tile}]}]
  spores:
    name: spores
    flavor: They take root quickly, and one spark would clear them.
    glyph: "%"
    color: olive
    tags: [flammable]
    gas: 300
    spares: self is undead
    rules:
      - when: turn
        if: power >= 10
        describe: Deals {damage} poison damage each turn and spoils the aim, until it thins.
        do: [{damage: 3 poison, ignores_armor: true}, apply: nauseated for 3]

  tidal_flat:
    name: tidal flat
    flavor: Ribbed sand. It is water for about a third of the time.
    glyph: ","
    color: teal
  high_tide:
    extends: water
    name: tidewater
    flavor: It will go out again, and take what it can.
    color: sky
    lasts: 30
  causeway:
    name: causeway
    flavor: It was built for something with a better sense of balance.
    glyph: "="
    color: silver

  steam_grate:
    name: steam grate
    flavor: It hisses for two turns before it blows.
    glyph: '"'
    color: silver
  hissing_steam:
    name: hissing steam
    flavor: The gauge is in the red.
    glyph: "`"
    color: white
    layer: zone
    lasts: 3
    warning: true
    rules: [{when: expire, do: [{damage: 45 water, ignores_armor: true}]}]

  black_ice:
    name: black ice
    flavor: Good enough to walk on, and no good at all to be hit on.
    glyph: _
    color: sky
    spares: self is flying
    rules: [{when: struck, do: [apply: sprawling for 3]}]

  chasm:
    name: gulf
    flavor: A dropped stone is not heard of again.
    glyph: ":"
    color: navy
    falls: true
    spares: self is flying
    rules: [{when: step, if: self is not boss, do: [{damage: 25% of hp physical, ignores_armor: true}]}]

  wrong_angle:
    name: wrong angle
    flavor: It is acute, and behaves as if it were obtuse.
    glyph: \
    color: magenta
    hazard: true
    glow: 1
    spares: self is boss
    rules:
      - when: step
        describe: Whoever steps or is pushed into it comes out beside another, far away, and loses {damage} sanity.
        do:
          - damage: 4 sanity
          - teleport: 1 random tile on floor where it is open and it is bare and it is beside wrong_angle and distance > 12

abilities:
  kick_brazier:
    name: Kick over the brazier
    flavor: The coals go everywhere but at your own feet.
    announce: The brazier goes over.
    describe: Sets fire to the tiles around the brazier, except yours. Its light is lost.
    do:
      - {paint: ashes, to: tile}
      - {paint: flames, to: tiles within 2 around tile where it is not solid and distance > 0}
