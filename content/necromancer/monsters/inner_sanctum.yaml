monsters:
  vampire_lord:
    extends: level_16_18
    name: Vampire Lord
    flavor: It carried messages for a darker lord than this one.
    glyph: V
    color: crimson
    depth: 16..20
    tier: 18
    verb: bites
    traits: [unliving, life_steal]
    grant: [mist_form]
    mods: [flag: flying]
  greater_werewolf:
    extends: level_16_18
    name: Greater Werewolf
    plural: Greater Werewolves
    flavor: Wolves within five tiles of it have +2 attack, and do as they are told.
    glyph: w
    color: crimson
    depth: 16..20
    tier: 18
    verb: savages
    tags: [alpha, leader]
    traits: [pack_tactics, regeneration 1, living]
    grant: [howl]
  wraith:
    extends: level_16_18
    name: Wraith
    flavor: It was stabbed once, with a very small splinter.
    glyph: W
    color: violet
    depth: 16..20
    tier: 18
    verb: chills
    tags: [shade]
    traits: [unliving]
    rules:
      - when: approach
        if: self is not unaware and self passes will vs other.will + 10 * other.steadfast
        describe: Whoever steps beside it recoils, unless their Will withstands its own.
        do: [{push: 1, to: other}]
  fell_spirit:
    extends: level_16_18
    name: Fell Spirit
    flavor: It is between bodies.
    glyph: G
    color: lime
    depth: 16..20
    tier: 18
    verb: rakes
    tags: [shade]
    traits: [unliving, hide 0]
    grant: [possess]
    mods: [flag: flying]

  shadow_lord:
    extends: level_19_20
    name: Shadow Lord
    flavor: You know where it is by where you cannot see.
    glyph: G
    color: purple
    depth: 18..20
    tier: 20
    verb: smothers
    tags: [shade]
    traits: [unliving, hide 2]
    grant: [snuff]
    mods: [add: {light: -1}]
  ulairi:
    extends: level_19_20
    name: Úlairi
    flavor: The third of the three who keep this place. Walls are a courtesy.
    glyph: N
    color: slate
    depth: 19..20
    tier: 20
    unique: true
    verb: stabs
    traits: [unliving, wraith_flesh, black_breath 1]
    mods: [flag: burrowing]
    drops: [treasure]
  maia_thrall:
    extends: level_19_20
    name: Maia Thrall
    flavor: It sang at the making of the world. It does not remember the tune.
    glyph: A
    color: orange
    depth: 18..20
    tier: 20
    tags: [fearless]
    grant: [corrupted_power]
    mods: [add: {light: 2, resist_fire: 1}]

  khamul:
    extends: level_16_18
    name: Khamûl the Easterling
    proper: true
    flavor: The second of the Nine, and the best of them at finding things in the dark.
    glyph: N
    color: crimson
    depth: 18
    tier: 18
    unique: true
    lair: khamuls_throne
    verb: stabs
    traits: [boss, unliving, wraith_flesh, black_breath 3, morgul_edge]
    grant: [dark_bolt, call_wraith]
    rules: [{when: turn, every: 8, if: self is not unaware, describe: "Every {every} turns he fades from sight for {for}.", do: [apply: faded for 4]}]
    drops: [3 treasure]

  sauron:
    name: Sauron the Necromancer
    proper: true
    flavor: He is not yet what he was, nor what he will be. It is more than enough.
    glyph: "&"
    color: red
    depth: 20
    tier: 24
    unique: true
    lair: throne_room
    hp: 150
    damage: 3d11
    verb: smites
    tags: [fearless, ringwraith, cunning]
    traits: [hide 4]
    immune: [fear, poisoned, paralysed]
    grant: [gather_dark, dark_fire, fetter]
    mods:
      - add: {melee: 26, evasion: 22, perception: 15, stealth: 15, will: 20, speed: -20}
      - {flag: hunting, describe: "Lidless Eye: he always knows where you are."}
      - {flag: sensed, if: distance <= 5, describe: "Dread: you feel where he stands within {if} tiles, even in the dark."}
      - {add: {light: -1}, describe: "The Shadow: light fails around him."}
      - {flag: rooted, if: player is not pursued, describe: "Pursuit: he keeps his throne until the Ring is taken, and then follows you to the gate."}
    rules:
      - {when: dying, describe: "Unkillable: no wound takes his last health.", do: [adjust: {hp: 1}]}
      - when: turn
        every: 8
        describe: "Dominating Will: every {every} turns, those within {within} are slowed or frightened unless their Will withstands his."
        do:
          - to: foes within 4 where self passes will vs it.will + 10 * it.steadfast
            one_of: [apply: slowed for 2, apply: afraid for 4]
      - {when: start, if: player is victorious, describe: Once banished he does not return., do: [remove: self]}

statuses:
  faded: {name: Faded, state: gone from sight, tags: [dispellable], mods: [flag: invisible]}
  misty: {name: Mist, state: only a mist, tags: [dispellable], mods: [{flag: disarmed, scale: {damage_taken: -100%}}]}
  embodied: {name: Embodied, state: clothed in old bones, tags: [dispellable], mods: [{protect: 2d4, if: event is not elemental}]}
