monsters:
  vampire_lord:
    extends: level_16_18
    name: Vampire Lord
    flavor: It bore messages for a darker lord than this one.
    tip: Step off the mark when it springs. As a mist it cannot be hurt, so spend those turns on yourself.
    glyph: V
    color: crimson
    depth: 16..20
    tier: 18
    verb: bites
    traits: [unliving, life_steal, swift, sharp_ears]
    grant: [mist_form, pounce]
    mods: [flag: flying]
  greater_werewolf:
    extends: level_16_18
    name: Greater Werewolf
    plural: Greater Werewolves
    flavor: Its sire lay in the pits of the Isle of Werewolves.
    tip: Wolves within five tiles of it have +2 attack, and scatter when it dies. Break its howl.
    glyph: w
    color: crimson
    depth: 16..20
    tier: 18
    verb: savages
    tags: [alpha, leader]
    traits: [pack_tactics, regeneration 1, living, swift, keen_nose]
    grant: [howl, pounce]
  wraith:
    extends: level_16_18
    name: Wraith
    flavor: A splinter of a Morgul-knife reached its heart, long ago.
    tip: It takes Will to close with it, so let it come to you. Step aside from the frost.
    glyph: W
    color: violet
    depth: 16..20
    tier: 18
    verb: chills
    tags: [shade]
    traits: [unliving, lumbering, dim_sighted 3]
    grant: [deathly_grasp]
    rules:
      - when: approach
        if: self is not unaware and self passes will vs other.will + 10 * other.steadfast
        describe: Whoever steps beside it recoils, unless their Will withstands its own.
        do: [{push: 1, to: other}]
  fell_spirit:
    extends: level_16_18
    name: Fell Spirit
    flavor: It has worn many bodies, and worn them out.
    tip: When hurt it heals by entering bones. Fight it away from them, or shove it as it strains.
    glyph: G
    color: lime
    depth: 16..20
    tier: 18
    verb: rakes
    tags: [shade]
    traits: [unliving, hide 0]
    grant: [possess, deathly_grasp]
    mods: [flag: flying]

  shadow_lord:
    extends: level_19_20
    name: Shadow Lord
    flavor: You know where it stands by what you cannot see.
    tip: It needs two turns to drink your light, and you fight at half skill in the dark. Back off or shove it.
    glyph: G
    color: purple
    depth: 18..20
    tier: 20
    verb: smothers
    tags: [shade]
    traits: [unliving, hide 2, bound_to_its_place]
    grant: [snuff, deathly_grasp]
    mods:
      - {add: {light: -1}, if: count(foes within 1) = 0, describe: "Light fails around it, until you stand beside it."}
      - {flag: sensed, if: distance <= 4, describe: "Within {if} tiles you can tell where it stands."}
  ulairi:
    extends: level_19_20
    name: Úlairi
    flavor: The third of the three who keep this place. No wall has held him for an age.
    tip: Plain steel cannot touch him, and no door will keep him out. Step aside from his knife.
    glyph: N
    color: slate
    depth: 19..20
    tier: 20
    unique: true
    verb: stabs
    traits: [unliving, wraith_flesh, black_breath 1, dim_sighted 3, keen_nose]
    grant: [morgul_thrust]
    mods: [flag: burrowing]
    drops: [treasure]
  maia_thrall:
    extends: level_19_20
    name: Maia Thrall
    flavor: It sang at the making of the world, and has been made to forget the tune.
    tip: Its power falls two turns after the note, on friend and foe. Walk out from under it.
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
    flavor: The second of the Nine, and the surest hunter of them all in the dark.
    tip: Plain steel cannot touch him. Break his summons, and when he fades, watch the ground for his mark.
    glyph: N
    color: crimson
    depth: 18
    tier: 18
    unique: true
    lair: khamuls_throne
    verb: stabs
    traits: [boss, unliving, wraith_flesh, black_breath 3, morgul_edge, keen_nose]
    grant: [dark_bolt]
    rules: [{when: turn, every: 8, if: self is not unaware, describe: "Every {every} turns he fades from sight for {for}.", do: [apply: faded for 4]}]
    drops: [3 treasure]
    phases:
      - name: Enthroned
        grant: [call_wraith]
        tactics: [{do: guard within 6, if: self is not hunting, describe: "He keeps within {within} tiles of his throne."}]
      - name: Hunting
        if: 3 * hp <= 2 * max_hp
        grant: [morgul_thrust]
        rules: [{when: start, describe: He will follow you anywhere., do: [{say: "{self} gives a long cry, and draws his knife.", tone: danger}]}]

  sauron:
    name: Sauron the Necromancer
    proper: true
    flavor: He is not yet what he was, nor what he will be. It is more than enough.
    tip: No wound will end him. He is slower than you, so keep moving and let nothing hold you.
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
      - {flag: sensed, if: distance <= 8 or player is pursued, describe: "Dread: you feel where he stands within {if} tiles, and at any distance once he hunts you."}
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
      - when: turn
        if: self is in_line and count(foes within 8 where it is hero) > 0 and player is not pursued
        limit: once per run
        describe: He speaks to those who come before his throne.
        do: [scene: the_throne]
      # At half speed nobody can walk out of his fire, so a sneak is either spared it or told to run.
      - when: act
        if: >-
          player is sneaking and player is not descried and player is not pursued and self is in_line
          and count(foes within 8 where it is hero) > 0
        describe: >-
          On his throne he does not trouble to burn or bind one who sneaks, until his Perception beats their Stealth.
          That is likelier the nearer they come.
        do:
          - to: foes within 8 where it is hero and self passes perception vs it.stealth + distance - 8
            do:
              - {say: "\"Enough creeping,\" says the voice. Sauron has turned his head.", tone: danger}
              - cure: sneaking
              - apply: descried for 30
      - {when: start, if: player is victorious, describe: Once banished he does not return., do: [remove: self]}

statuses:
  descried: {name: Seen, tone: danger, floor_only: true, flavor: Sneaking will not keep his fire from you now.}
  faded: {name: Faded, state: gone from sight, tags: [dispellable], mods: [flag: invisible]}
  misty: {name: Mist, state: only a mist, tags: [dispellable], mods: [{flag: disarmed, scale: {damage_taken: -100%}}]}
  embodied: {name: Embodied, state: clothed in old bones, tags: [dispellable], mods: [{protect: 2d4, if: event is not elemental}]}
