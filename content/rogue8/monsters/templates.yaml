# Any monster can have any of these, or all three.
templates:
  undead:
    name: Undead {base}
    flavor: It has been killed before and did not care for it.
    color: slate
    worth: 200
    tags: [unholy]
    traits: [undying 1]
  vampire:
    name: Vampire {base}
    flavor: Look for the other one.
    color: crimson
    worth: 200
    group: 2
    traits: [vampiric]
    mods: [flag: handless]
  lich:
    name: "{base} Lich"
    flavor: It keeps its life somewhere safer than its body.
    color: violet
    worth: 200
    mods:
      - {scale: {max_hp: 100%}, add: {repertoire: 2}}
      - flag: [disarmed, silenced]
        if: player has phylactery
        describe: Will not attack whoever holds a phylactery.
    rules:
      - when: start
        describe: Hides its phylactery in an urn on this floor, knows two more spells, and has three undead followers.
        do:
          - apply: deathless
          - {paint: hiding_urn, to: 1 random tile on floor where it is bare and it is open and it is indoors and distance > 12}
          - one_of: [learn: baleful_fire, learn: mind_control, learn: teleport]
          - one_of: [learn: fear, learn: healing_cleanse, learn: turn_invisible, learn: take_flight]
          - {spawn: 3 retainers with undead, reward: true}
          - {apply: retained, to: 3 nearest allies near 4 where it is undead}

tables:
  retainers:
    monsters:
      - {draw: koblin, weight: 20}
      - {draw: ogre, weight: 10}
      - {draw: trolorc, weight: 5, if: depth >= 6}

traits:
  undying:
    name: Undying
    rules:
      - when: dying
        if: risings < power and self is not sundered
        describe: Rises at half health when killed, unless sundered by Holy Water or Holy Sunder.
        do:
          - adjust: {hp: max_hp / 2, risings: 1}
          - {say: "{self} falls, and gets up again.", tone: bad}
  vampiric:
    name: Vampiric
    tags: [blood_drinker]
    immune: [vampiric_disease]
    grant: [night_wings]
    mods: [{add: {damage_dealt: 2}, if: damage is melee or damage is ranged}]
    rules:
      - {when: hit, do: [adjust: {hp: amount / 2}]}
      - {when: hit, if: [damage is melee, chance 10%], do: [{apply: vampiric_disease for 10, to: other}]}

abilities:
  night_wings:
    name: Night Wings
    flavor: Once a day, the cloak turns out not to be a cloak.
    announce: "{self} {spreads|spread} a pair of leathery wings."
    limit: once per 500 turns
    do: [cast: take_flight]

statuses:
  vengeful:
    name: Vengeful
    flavor: It felt that, and it knows who did it.
    tone: eerie
    mods: {flag: hunting}
  deathless:
    name: Deathless
    flavor: Its phylactery is in one of this floor's urns.
    tone: eerie
    rules:
      - when: dying
        describe: Re-forms when killed, until its phylactery is smashed.
        do:
          - adjust: {hp: max_hp}
          - apply: reforming for 10
          - {say: "{self} collapses, and begins to re-form. Its phylactery must be in one of the urns!", tone: danger}
  reforming:
    name: Re-forming
    flavor: A good time to be elsewhere.
    mods: [flag: helpless]
  retained: {name: Follower, hidden: true, mods: [flag: escorting]}

items:
  phylactery:
    name: phylactery
    plural: phylacteries
    flavor: A small glass box with somebody's whole life in it.
    glyph: "*"
    color: violet
    frequency: 0
    tags: [keepsake]
    carried: true
    shatters: true
    verb: smash
    uses: 1
    use:
      describe: Makes the Lich of this floor mortal, and brings it after you.
      do:
        - {say: "The phylactery bursts, and something on this floor screams.", tone: good, to: player}
        - {apply: vengeful, to: monsters on floor where it is deathless}
        - {cure: deathless, to: monsters on floor where it is deathless}
    rules:
      - when: leave
        describe: It will not leave its floor, and hides in another urn if you try.
        do:
          - {say: The phylactery slips from your pack and skitters off to hide., tone: eerie}
          - remove: items in pack where it is phylactery
          - {paint: hiding_urn, to: 1 random tile on floor where it is bare and it is open and it is indoors}
