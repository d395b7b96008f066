# A Lich is a hunt and then a fight. The hunt is in dungeon/urns.yaml. Smashing the phylactery heals the Lich, so
# nothing is gained by beating it while it dares not hit back.
templates:
  lich:
    name: "{base} Lich"
    flavor: It keeps its life somewhere safer than its body.
    color: violet
    worth: 200
    tags: [unholy]
    mods:
      - scale: {max_hp: 100%}
      - {add: {repertoire: 2}, describe: Casts its spells only now and then.}
      - flag: [disarmed, silenced]
        if: player has phylactery
        describe: Will not attack whoever holds its phylactery.
    tactics:
      # `disarmed` stops only blows, and this stops the marked attacks too.
      - {do: wait, if: player has phylactery, describe: Keeps very still while you hold its phylactery.}
      - {do: guard within 5, if: self is deathless, describe: Keeps to its hall until it is mortal.}
    rules:
      - when: start
        describe: Began by hiding its phylactery in an urn, learning two more spells, and raising three followers.
        do:
          - apply: deathless
          # Away from the Lich and from the stairs by which you come, or there is no hunt.
          - paint: hiding_urn
            to: >-
              1 random tile on floor where it is bare and it is open and it is indoors and distance > 12
              and count(tiles near 8 around it where it is stairs_up) = 0
          - one_of: [learn: gathered_fire, learn: long_stare, learn: crash_landing]
          - one_of: [learn: awful_face, learn: known_cleanse, learn: known_flight]
          - {spawn: 3 retainers with undead, reward: true}
          - {apply: retained, to: 3 nearest allies near 4 where it is undead}
      - when: turn
        if: self is afraid
        describe: Fear interrupts it, but lasts only a turn.
        do: [cure: afraid]

monsters:
  ogre_lich:
    extends: ogre
    with: [lich]
    flavor: Nobody knows who helped it with the paperwork.
    tip: It has swallowed a page of the Book, but you can leave it be. Once its phylactery is smashed, hit it and not its followers, for it only raises more.
    depth: 4
    hp: 26
    xp: 30
    unique: true
    lair: barrow
    drops: [treasure]
    phases:
      - name: Deathless
        rules:
          - when: turn
            if: player has phylactery and self is visible
            limit: once per run
            describe: Makes you an offer for its phylactery.
            do: [scene: ogres_offer]
      - name: Mortal
        if: self is vengeful
        tactics:
          - &calling
            do: use roll_call
            if: count(allies near 8) < 3
            describe: When short of followers, it spends three turns raising two more. A shove, a fright or Mind Control interrupts it.
    rules:
      - when: die
        describe: Leaves a page of the Book of Eight.
        do:
          - {say: It coughs up a page of the Book. It had swallowed the lectern too., tone: good, to: player}
          # Not its own tile, where the corpse would hide it.
          - {paint: lectern, to: 1 nearest tile near 6 where it is bare and it is open and distance > 0}
  hydrake_lich:
    extends: hydrake
    with: [lich]
    flavor: It could not decide which head should live for ever, so they all do.
    tip: Smash its phylactery when you are ready, and not before. Then keep it scorched, keep moving, and interrupt the roll call.
    depth: 8
    hp: 70
    unique: true
    lair: ossuary
    phases:
      - {name: Deathless}
      - {name: Mortal, if: self is vengeful, tactics: [*calling]}
      - name: Coming Apart
        if: self is vengeful and hp <= max_hp / 2
        tactics: [use tantrum]
        rules:
          - when: start
            describe: Stops calling for help.
            do: [{say: The heads begin to blame each other. The tail takes it out on the pillars., tone: danger, to: player}]
    rules:
      # It has so many wind-ups that it would otherwise hardly ever bite.
      - when: turn
        if: self is winding and heads > 0 and self is vengeful
        describe: While one head winds up an attack, the extra heads go on snapping at you, for {damage.1} damage each.
        do:
          - to: 1 nearest foe within 1 where it is not vanished
            do: [{say: "A spare head snaps at {it}.", tone: bad}, damage: 4 * heads]
      - {when: die, describe: Its death wins the game., do: [finish: victory]}

abilities:
  roll_call:
    name: Roll Call
    flavor: Being dead is no excuse.
    windup: 3
    cooldown: 16
    warning: "{self} {starts|start} calling the names of the dead!"
    announce: Two of them answer.
    describe: Raises two undead followers.
    do: [spawn: 2 retainers with undead]
  tantrum:
    name: Tantrum
    flavor: The ceiling is mostly skulls.
    cooldown: 4
    announce: "{self} {lashes|lash} its tail, and the ceiling lets go!"
    describe: Marks your tile and some around it for falling skulls.
    do:
      - {paint: skullfall, to: player}
      - {paint: skullfall, to: 9 random tiles within 2 around player where it is open}

terrain:
  skullfall:
    name: growing shadow
    flavor: Do not look up. Move.
    glyph: "`"
    color: white
    layer: zone
    lasts: 2
    warning: true
    rules: [{when: expire, describe: "Skulls land here for {damage} damage.", do: [damage: 16]}]
  lich_dais: {name: dais, flavor: The Lich likes to be looked up to., glyph: _, color: violet, fixed: true}
  petitioners_circle: {name: chalk circle, flavor: Whoever smashes the phylactery is sent for., glyph: _, color: white, fixed: true}

tables:
  retainers:
    monsters:
      - {draw: koblin, weight: 20}
      - {draw: ogre, weight: 4 * depth - 10}

statuses:
  deathless:
    name: Deathless
    flavor: It cannot die while its phylactery is whole.
    tone: eerie
    rules:
      - when: dying
        describe: Re-forms when killed, which shows you where its phylactery is.
        do:
          - adjust: {hp: max_hp}
          - apply: reforming for 10
          - if: count(tiles on floor where it is hiding_urn) > 0
            do:
              - {say: "{self} {collapses|collapse}. A thread of light runs from the bones to one urn, and you mark where.", tone: eerie}
              - {to: tiles on floor where it is hiding_urn, do: [reveal: layout, reveal: hidden]}
            else: [{say: "{self} {collapses|collapse}, and the phylactery starts putting it back together. Smash that first.", tone: eerie}]
  reforming:
    name: Re-forming
    flavor: A good time to be elsewhere.
    mods: [flag: helpless]
  vengeful:
    name: Vengeful
    flavor: It felt that, and it knows who did it.
    tone: eerie
    mods: {flag: hunting}
  retained: {name: Follower, hidden: true, tactics: [{do: follow leader, if: player is foe}]}

items:
  phylactery:
    name: phylactery
    plural: phylacteries
    flavor: A small glass box with somebody's whole life in it. Rest before you break it.
    glyph: "*"
    color: violet
    frequency: 0
    tags: [keepsake]
    carried: true
    shatters: true
    verb: smash
    uses: 1
    use:
      confirm: The Lich will be mortal, unhurt and right in front of you. Smash it now?
      describe: Makes the Lich of this floor mortal and heals it fully. You meet it at once, in its hall.
      do:
        - {say: "The phylactery bursts. A whole life goes home, and drags you along with it!", tone: danger, to: player}
        - to: monsters on floor where it is deathless
          do:
            - cure: [deathless, reforming, affliction]
            - adjust: {hp: it.max_hp}
            - teleport: 1 nearest tile on floor where it is lich_dais
            - apply: vengeful
        - {teleport: 1 nearest tile on floor where it is petitioners_circle, to: player}
    rules:
      - when: leave
        describe: It will not leave its floor, and hides in another urn if you try.
        do:
          - {say: The phylactery slips from your pack and skitters off to hide., tone: eerie}
          - remove: items in pack where it is phylactery
          - {paint: hiding_urn, to: 1 random tile on floor where it is bare and it is open and it is indoors}

scenes:
  ogres_offer:
    name: An Offer
    text: >-
      "THAT NOT MINE," says the Ogre Lich, who cannot take its eyes off it. "BUT I BUY. TWO NICE THINGS, AND I
      MOVE AWAY." Something rustles in its stomach, like a page.
    options:
      - {name: Keep the phylactery}
      - name: Sell it, and give up the page
        describe: You get two treasures. The Lich leaves with its followers.
        # The second treasure is the one that it drops.
        do: [spend: phylactery, create: treasure, {remove: monsters on floor where it is retained}, remove: other]
