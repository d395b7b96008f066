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
    rules:
      - when: hurt
        if: [self is on water, damage is not lightning, hp > 0]
        limit: once per 8 turns
        do: [{say: The water takes most of that. He is softer on dry ground., tone: bad}]
    phases:
      - name: Enthroned
        traits: [more_to_come]
        tactics: [use water_control, use undertow]
      - name: Breaching
        if: hp * 2 <= max_hp
        mods: [flag: hunting]
        tactics: [use breach, use heavy_blow]
        rules:
          - when: start
            describe: He heals to half his health and dives for deep water. The tide comes in, and two Deep Ones surface.
            do:
              - adjust: {hp: "max(0, max_hp / 2 - hp)"}
              - {say: "{self} goes under. The tide comes in, and his children with it.", tone: danger}
              - {paint: shallow_water, to: tiles within 2 where it is bare}
              - teleport: 1 random tile near 8 where it is deep_water and it is open
              - {spawn: 2 deep_one, to: 1 nearest tile within 8 where it is open}
    drops: [dagons_trident, artifact, 300 eldritch_coin]
  hasturs_avatar:
    extends: boss
    name: Hastur's Avatar
    proper: true
    flavor: The tatters are not a costume, and there is no one inside them.
    tip: He can hardly be hurt while he has an audience, so draw his limelight onto the seats, and hide from the Sign behind a pillar.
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
        traits: [more_to_come]
        mods: [{scale: {damage_taken: -75%}, if: count(allies in view) > 0, describe: "Takes {damage_taken}% less damage while an ally is watching."}]
        tactics: [use limelight, use yellow_sign, {do: keep range 3, if: count(allies in view) > 0}]
        rules:
          - when: hurt
            if: count(allies in view) > 0
            limit: once per 8 turns
            do: [{say: It is only a stage wound while anyone is watching., tone: bad}]
      - name: No Mask
        if: hp * 2 <= max_hp
        mods:
          - flag: hunting
          - {scale: {damage_taken: -60%}, if: self is not winding, describe: "Takes {damage_taken}% less damage, except while he winds up."}
        tactics: [{do: use tatters on self, if: [self is threatened, distance <= 2]}, use entrance]
        rules:
          - when: start
            describe: His face costs {damage} sanity to see. He heals to half his health, and steps away.
            do:
              - {say: You tear at the mask. It is not a mask., tone: danger, to: player}
              - {damage: 15 sanity, to: foes in view}
              - adjust: {hp: "max(0, max_hp / 2 - hp)"}
              - teleport: 1 random tile within 4 where it is open and it is not narrow
          - when: turn
            every: 3
            if: self is threatened
            describe: Every {every} turns, scenery starts to fall around his foe.
            do: [{do: [{paint: falling_scenery, to: 9 random tiles within 2 where it is not solid}], to: 1 nearest foe in view}]
          - when: hurt
            if: [self is not winding, hp * 5 < max_hp * 2, hp > 0]
            limit: once per 8 turns
            do: [{say: You hit mostly rags. There is something in them only while he winds up., tone: bad}]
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
        traits: [more_to_come]
        tactics: [{do: use masquerade on self, if: self is threatened}, use chaos_magic, use demonstration]
        rules:
          - when: hurt
            if: [damage is not dot, count(allies in view where it is mask) > 0]
            describe: When he is hurt, he changes places with one of his masks.
            do:
              - {say: "{self} was over there all along.", tone: eerie}
              - swap: 1 random ally in view where it is mask
      - name: The Haunter of the Dark
        if: hp * 5 <= max_hp * 3
        mods: [flag: [darkvision, flying, hunting], {scale: {damage_taken: -70%}, if: self is dark}]
        tactics: [use dive, use coil]
        rules:
          - when: start
            do:
              - {say: "{self} takes a bow, and the lights go out. Only the crystals still shine.", tone: danger}
              - remove: allies on floor where it is mask
              - darken: tiles within 12
          - when: hurt
            if: [self is dark, hp * 2 < max_hp, hp > 0]
            limit: once per 8 turns
            do: [{say: Most of him is the dark. A lantern is not enough to draw him out of it., tone: bad}]
    drops: [faceless_rifle, artifact, 400 eldritch_coin]

  great_old_one:
    extends: boss
    name: Great Old One
    flavor: It is asleep, and everything you have ever loved depends on that.
    tip: Once it wakes you have sixty turns, and it unmakes the ground that it marks, so prepare first, and put out its eyes when they open.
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
        traits: [more_to_come]
        tactics: [{do: use reality_destruction, if: distance >= 2}, use heavy_blow]
      - name: Nearly Awake
        if: hp * 3 <= max_hp * 2
        mods:
          - flag: rooted
          - scale: {damage_taken: -30 * count(allies on floor where it is sleepers_eye)}
            describe: Takes {damage_taken.1}% less damage for each of its eyes that is open.
        tactics: [{do: use implosion on self, if: [self is threatened, distance <= 2]}, use opened_eye]
        rules:
          - when: start
            describe: An eye opens at each of the four lids in its vault.
            do:
              - {say: "{self} stops moving. Four eyes open in the floor, and everything begins to fall toward it.", tone: danger}
              - {spawn: sleepers_eye, to: tiles on floor where it is eyelid}
          - when: hurt
            if: [count(allies on floor where it is sleepers_eye) > 1, hp > 0]
            limit: once per 8 turns
            do: [{say: It saw that coming. Put out its eyes., tone: bad}]
          - {when: turn, every: 3, if: self is not winding, do: [{push: -1, to: foes within 8}]}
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
          - remove: monsters on floor where it is sleepers_eye
    drops: [heart_of_cthulhu, artifact, 1000 eldritch_coin]

  cthulhu:
    extends: boss
    name: Cthulhu
    proper: true
    flavor: You took him at first for the far wall.
    tip: Come within four tiles and keep out of the flood, and when he dreams, put a wall between you and his call.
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
        mods:
          - {flag: hunting, if: self is harmed}
          - {scale: {damage_taken: -50%}, if: distance > 4, describe: "Takes {damage_taken}% less damage from more than {if} tiles away."}
        tactics: [use great_sweep, use crushing_hand]
        rules:
          - when: hurt
            if: distance > 4
            limit: once per 8 turns
            do: [{say: From here you might as well attack the coast. Get closer., tone: bad}]
          - when: turn
            every: 4
            if: self is threatened
            describe: Every {every} turns, tentacles rise under the water around his foe.
            do: [{do: [{paint: rising_tentacle, to: tiles within 2 where it is water}], to: 1 nearest foe in view}]
          - when: turn
            every: 3
            if: self is threatened
            describe: While he fights, the water spreads across the hall.
            do: [{paint: shallow_water, to: 12 random tiles within 14 where it is bare and it is beside water}]
      - name: The Dream
        if: self is dreaming
        mods:
          - flag: hunting
          - {scale: {damage_dealt: -100%}, if: damage is melee, describe: His blows do the body no harm.}
          - {scale: {damage_taken: -75%}, if: self is winding, describe: "Takes {damage_taken}% less damage while he winds up."}
        tactics: [use the_call, use nightmare]
        rules:
          - {when: hit, do: [{damage: 15 sanity, to: other}]}
          - when: hurt
            if: [self is winding, hp > 0]
            limit: once per 8 turns
            do: [{say: Just now he is little more than a voice., tone: bad}]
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

traits:
  # Without it, one critical hit skips the second phase.
  more_to_come:
    name: More to come
    rules:
      - when: dying
        describe: A blow that would kill it in this phase leaves it with half its health.
        do: [adjust: {hp: max_hp / 2}, {say: "That should have killed {self}.", tone: danger}]
