# A few of these are met in each run. Each has a room of its own in dungeon/haunts.yaml, a trick, and a relic.
# The names come from the tales of H. P. Lovecraft.
monsters:
  named_foe: {abstract: true, proper: true, frequency: 0, group: 1, bodiless: true, tags: [named]}

  brown_jenkin:
    extends: named_foe
    name: Brown Jenkin
    flavor: A rat with a beard, and hands, and a great deal to say.
    tip: He steals and scurries home, and whistles up rats, so corner him in his own nest.
    glyph: r
    color: pink
    depth: 2
    tier: 2
    hp: 26
    damage: 4
    verb: nips
    sanity: 10
    xp: 120
    traits: [beast, thief, skirmisher]
    tactics: [{do: use call_rats on self, if: self is threatened}]
    rules:
      - {when: seen, do: [{say: '"Oh, a visitor! And with pockets!"', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"Not the face! I had it from a gentleman!"', tone: eerie}]}
      - {when: die, do: [{say: '"Mistress will hear of this."', tone: eerie}]}
    drops: [jenkins_paw]

  terrible_old_man:
    extends: named_foe
    name: The Terrible Old Man
    flavor: Three robbers called on him once. The tide brought them in.
    tip: His bottled shipmates slash the marked tiles all around him, so step back when he talks to them.
    glyph: h
    color: silver
    depth: 3
    tier: 3
    hp: 40
    damage: 8
    verb: canes
    sanity: 10
    xp: 170
    mods: [scale: {speed: -25%}]
    tactics: [{do: use shipmates on self, if: [self is threatened, distance <= 2]}]
    rules:
      - {when: seen, do: [{say: '"Jack, Scar-Face, Long Tom. Look who has come about the gold."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"Mate Ellis says you are doing very well."', tone: eerie}]}
      - {when: die, do: [{say: '"Put me in a bottle with the others, there is a good child."', tone: eerie}]}
    drops: [pendulum_bottle]

  herbert_west:
    extends: named_foe
    name: Herbert West
    flavor: Small, blond and quite without malice. He only needs you fresher.
    tip: He raises the corpses around him, so go past his patients and strike him while he measures the dose.
    glyph: h
    color: lime
    depth: 4
    tier: 4
    hp: 50
    damage: 10
    verb: injects
    sanity: 12
    xp: 260
    traits: [flinching]
    tactics: [use reanimate on 1 nearest item in view where it is corpse, {do: keep range 3, if: count(allies in view) > 0}]
    rules:
      - {when: seen, do: [{say: '"Splendid. Hardly a mark on you. Do try not to bruise."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"You are spoiling a very promising specimen!"', tone: eerie}]}
      - {when: die, do: [{say: '"Quickly. The left pocket. Twelve grains, no more."', tone: eerie}]}
    drops: [wests_syringe]

  richard_pickman:
    extends: named_foe
    name: Richard Pickman
    flavor: He has gone to live with his models, and is getting the muzzle.
    tip: His camera flash stuns a marked fan for his ghouls to feed on, so step out of the picture.
    glyph: z
    color: violet
    depth: 5
    tier: 4
    hp: 60
    damage: 12
    verb: rakes
    sanity: 14
    xp: 320
    traits: [undead]
    tactics: [use sitting]
    rules:
      - {when: seen, do: [{say: '"Hold that expression. No, the other one. It will come."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"Everyone is a critic."', tone: eerie}]}
      - {when: die, do: [{say: '"It was from life, you know. All of it."', tone: eerie}]}
    drops: [pickmans_palette]

  erich_zann:
    extends: named_foe
    name: Erich Zann
    flavor: He has been dead for some bars now, and has not missed a note.
    tip: His music strikes marked rings near him and patches far from him by turns, so keep moving with it.
    glyph: h
    color: gold
    depth: 7
    tier: 5
    hp: 60
    damage: 12
    verb: saws at
    sanity: 18
    xp: 450
    mods: [flag: rooted]
    tactics: [{do: use crescendo on self, if: [self is threatened, distance <= 2]}, use far_note]
    rules:
      - {when: seen, do: [{say: "He pushes a note toward you with his foot. It says: DO NOT MAKE ME STOP.", tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: "A string breaks. He plays faster on the rest.", tone: eerie}]}
      - {when: die, do: [{say: "The music stops. Outside a window that is not there, something turns round.", tone: eerie}]}
    drops: [zanns_viol]

  doctor_munoz:
    extends: named_foe
    name: Doctor Muñoz
    flavor: He died eighteen years ago, and has kept up his practice.
    tip: He freezes the marked line and slows all who stand near him, but fire does him double harm.
    glyph: h
    color: sky
    depth: 8
    tier: 5
    hp: 110
    damage: 16
    verb: palpates
    sanity: 16
    xp: 520
    traits: [undead]
    mods: [{scale: {damage_taken: 100%}, if: damage is fire}]
    tactics: [use cold_draft]
    rules:
      - {when: turn, if: self is threatened, do: [{apply: chilled for 2, to: foes within 2}]}
      - {when: seen, do: [{say: '"Shut the door, I beg you. You are letting the warm in."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"More ice. I must have more ice."', tone: eerie}]}
      - {when: die, do: [{say: '"I am afraid that I am about to make a mess."', tone: eerie}]}
    drops: [ammonia_pump]

  obed_marsh:
    extends: named_foe
    name: Captain Obed Marsh
    flavor: He brought the fish back to Innsmouth, and never told the town the price.
    tip: He floods the marked tiles and heals in the water, so keep to dry ground and make him follow.
    glyph: d
    color: gold
    depth: 10
    tier: 6
    hp: 170
    damage: 22
    verb: belays
    sanity: 20
    xp: 700
    tags: [deep_kin]
    traits: [amphibious, water_born]
    tactics: [use water_control, use undertow]
    rules:
      - {when: seen, do: [{say: '"Ye have the look of one that could use a god who answers."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"I have been drowned by better than ye."', tone: eerie}]}
      - {when: die, do: [{say: '"It was good fishing, though."', tone: eerie}]}
    drops: [third_oath]

  keziah_mason:
    extends: named_foe
    name: Keziah Mason
    flavor: She left Salem gaol by way of a corner.
    tip: She slips away through an angle when she is hit and springs back on the marked tile, so wait for her there.
    glyph: c
    color: violet
    depth: 11
    tier: 6
    hp: 140
    damage: 20
    verb: stabs
    sanity: 22
    xp: 760
    tactics: [use pounce]
    rules:
      - when: struck
        if: self is not winding
        limit: once per 4 turns
        do: [teleport: 1 random tile within 4 where it is open and it is bare]
      - {when: seen, do: [{say: '"Sign the book, dearie. Any blood will do."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"Ninety degrees, they told you? They would."', tone: eerie}]}
      - {when: die, do: [{say: '"Jenkin? Jenkin, it has all gone straight."', tone: eerie}]}
    drops: [spiky_image]

  wilbur_whateley:
    extends: named_foe
    name: Wilbur Whateley
    flavor: He is fifteen, nine feet tall, and keeps his coat buttoned.
    tip: His unseen brother treads on the marked tiles for as long as Wilbur lives, so dodge and go for Wilbur.
    glyph: h
    color: olive
    depth: 13
    tier: 7
    hp: 220
    damage: 24
    verb: mauls
    sanity: 26
    xp: 1000
    blows: [{}]
    tactics: [use brothers_tread]
    rules:
      - {when: seen, do: [{say: '"I need the long chant, on page 751. Have ye got it on ye?"', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"My brother favors Father more than I do."', tone: eerie}]}
      - {when: die, do: [{say: "The whippoorwills go quiet. They did not like the look of it.", tone: eerie}]}
    drops: [whateleys_diary]

  crawford_tillinghast:
    extends: named_foe
    name: Crawford Tillinghast
    flavor: He has woken a sense that the rest of us were spared.
    tip: The things from beyond bite whoever has just moved near him, so stand still unless your tile is marked.
    glyph: h
    color: magenta
    depth: 14
    tier: 7
    hp: 170
    damage: 22
    verb: shocks
    sanity: 28
    xp: 1100
    tactics: [use violet_ray]
    rules:
      - when: turn
        if: self is threatened
        describe: Each turn, foes within {within} tiles that have just moved take {damage} void damage.
        do: [{damage: 12 void, to: foes within 5 where it is moving}]
      - {when: seen, do: [{say: '"Do not move. They can see us now, as well as we see them."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"The servants moved. I did tell them."', tone: eerie}]}
      - {when: die, do: [{say: '"It is just behind your left shoulder. Ah, well."', tone: eerie}]}
    drops: [resonator]

  joseph_curwen:
    extends: named_foe
    name: Joseph Curwen
    flavor: He has the face of his own descendant, who has no more use for it.
    tip: He calls up guards from their salts, and comes back once from his own unless fire or acid has seared him.
    glyph: c
    color: tan
    depth: 16
    tier: 8
    hp: 230
    damage: 28
    verb: curses
    sanity: 30
    xp: 1400
    traits: [chanter, flinching]
    tactics: [use pillar_of_fire]
    rules:
      - {when: hurt, if: damage is fire or damage is acid, do: [apply: seared for 10]}
      - when: dying
        if: self is not seared
        limit: once per run
        do: [adjust: {hp: max_hp}, {say: "{self} falls to dust, and the dust stands up.", tone: danger}]
      - {when: seen, do: [{say: '"You will make about a pint, Sir, and I have just the jar."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"I have been killed by a Committee before now."', tone: eerie}]}
      - {when: die, do: [{say: '"I had not thought to be put down by an Amateur."', tone: eerie}]}
    drops: [curwens_salts]

  nitocris:
    extends: named_foe
    name: Queen Nitocris
    flavor: Half of her face is the loveliest in Egypt. The rats had the other half.
    tip: Her mirror returns a part of every hit unless she is winding up, so strike when she calls the river.
    glyph: V
    color: gold
    depth: 18
    tier: 8
    hp: 300
    damage: 32
    verb: scourges
    sanity: 34
    xp: 1700
    traits: [undead, amphibious]
    tactics: [use water_control, use feed]
    rules:
      - {when: struck, if: self is not winding, do: [{damage: amount / 3 magic, to: other}]}
      - {when: seen, do: [{say: '"All my enemies came to dinner once. Do sit. The Nile is expected."', tone: eerie}]}
      - {when: hurt, if: hp * 2 < max_hp, limit: once per run, do: [{say: '"You have not touched your wine."', tone: eerie}]}
      - {when: die, do: [{say: '"Tell them that I was a good hostess."', tone: eerie}]}
    drops: [mirror_of_nitocris]

abilities:
  call_rats:
    name: Whistle up rats
    warning: "{self} puts two fingers in his mouth!"
    announce: The walls empty.
    windup: 2
    limit: once per run
    do: [spawn: 3 rat]
  shipmates:
    extends: burst
    name: Shipmates
    warning: "{self} has a word with his bottles!"
    announce: Cutlasses come out of the air.
    cooldown: 3
    do: [damage: self.damage * 3 physical]
  reanimate:
    name: Reanimate
    warning: "{self} measures out a dose!"
    announce: The dose takes.
    color: lime
    windup: 2
    cooldown: 3
    describe: Turns a corpse into a Zombie.
    aim: {range: 6, shape: spot, at: count(items around it where it is corpse) > 0}
    do:
      - to: 1 nearest item in area where it is corpse
        do: [spawn: zombie, remove: it]
  sitting:
    extends: marked
    name: Sitting
    warning: "{self} raises a tray of flash powder!"
    announce: The flash goes off.
    color: yellow
    cooldown: 5
    aim: {range: 2, shape: cone, hits: foes, at: it is not narrow}
    do: [damage: self.damage light, apply: paralyzed for 3]
  crescendo:
    extends: burst
    name: Crescendo
    warning: The music climbs!
    announce: The note is reached.
    color: gold
    do: [damage: self.damage * 3 magic, damage: 6 sanity]
  far_note:
    extends: marked
    name: Answering note
    warning: Something outside takes up the tune!
    announce: It is not an instrument.
    color: gold
    cooldown: 1
    aim: {range: 8}
    do: [damage: self.damage * 2 magic]
  cold_draft:
    extends: marked
    name: Cold draft
    warning: "{self} opens a valve!"
    announce: The air turns white.
    color: sky
    aim: {range: 6, shape: line, at: it is not narrow}
    do: [damage: self.damage * 2 cold, apply: frozen for 2]
  brothers_tread:
    extends: marked
    name: Brother's tread
    warning: "{self} calls to something over your head!"
    announce: A print as big as a barrel appears in the floor.
    windup: 2
    aim: {range: 8, radius: 1}
    do: [{damage: self.damage * 4 physical, tags: [crushing]}]
  violet_ray:
    extends: marked
    name: Violet ray
    warning: "{self} turns the dial!"
    announce: The ray has no color that you know.
    color: violet
    cooldown: 4
    aim: {range: 7, shape: line, at: it is not narrow}
    do: [damage: self.damage * 3 void]
