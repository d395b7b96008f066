gods:
  nyarlathotep:
    name: Nyarlathotep
    domain: Chaos and the Message
    flavor: He will forgive anything but being bored.
    color: crimson
    loves: [shadow, fire_vampire, dark_elf]
    hates: {one_of: [goblin, kobold, orc, zombie]}
    rival: dagon
    relic: shining_trapezohedron

    deeds:
      - {name: opening a locked chest, when: signal, if: event is lock_opened, favor: 1 + depth / 12}
      - {name: killing a named foe, when: kill, if: [other is unique or other is named or other is champion, other is not loved], favor: 1 + depth / 12}
      - {name: luring a foe into a trap, when: signal, if: event is foe_trapped, limit: once per floor, favor: 1 + depth / 12}
      - {name: killing by fire or by inches, when: kill, if: [damage is fire or damage is dot, other is not loved], limit: once per floor, favor: 1 + depth / 12}
      - {name: leaving a floor without a kill, when: leave, if: event is deeper and kills = 0, limit: once per floor, favor: -2}
      - {name: healing fully twice in a row, when: change, if: [event is hp, amount > 1, hp = max_hp, full_heals >= 2], favor: -2}
      - name: dealing cold damage
        when: harm
        if: damage is cold
        limit: once per floor
        favor: -2
        anger: 10
      - {name: taking its relic, when: take, if: item is shining_trapezohedron and event is first, favor: -2}
      - {name: destroying its relic, when: destroy, if: event is shining_trapezohedron, favor: -2}
      - {name: slaying its champion or avatar, when: kill, if: other is champion_of_nyarlathotep or other is nyarlathoteps_avatar, anger: 50}

    rules:
      - when: turn
        if: [favor >= 25, self is threatened, chance 1%]
        limit: once per floor
        do:
          - {say: "{god} takes a hand.", tone: eerie}
          - {do: [apply: blessed, apply: fortunate], if: favor < 50}
          - {apply: aura_of_nyarlathotep, if: favor >= 50 and favor < 75}
          - {create: pharaohs_scarab, if: favor >= 75 and favor < 90}
          - {spawn: 1d4 loved, side: ally, if: favor >= 90}
      # Two heals are in a row if nothing was killed between them.
      - {when: change, if: [event is hp, amount > 1, hp = max_hp], do: [adjust: {full_heals: 1}]}
      - {when: kill, if: full_heals > 0, do: [adjust: {full_heals: -2}]}

    favor:
      25:
        name: Lucky Devil
        flavor: He nudges the die after it has stopped.
        rules:
          - when: miss
            limit: once per floor
            do:
              - {say: Someone chuckles and you try again., tone: good}
              - strike: other
      50:
        name: Shifting Face
        flavor: He has so many, and will not miss one.
        grant: [shifting_face]
      75:
        name: Corruption Touch
        flavor: Your blows carry a better offer.
        rules:
          - when: hit
            if: [chance 15%, other is not boss, other is alive]
            do: [{apply: corrupted, to: other}]
      100:
        name: Walk Between Worlds
        flavor: Distance is for people without connections.
        grant: [walk_between_worlds]

    anger:
      40:
        rules: [{when: start, do: [{say: "The laughter that you had stopped noticing stops. Nyarlathotep is not amused.", tone: danger}]}]
      60:
        name: The Entertainers
        flavor: If you will not be interesting, you can be made so.
        rules:
          - when: start
            do:
              - {spawn: 2d3 shadow, side: foe}
              - {spawn: fire_vampire, side: foe}
      90:
        name: A Personal Call
        flavor: He likes to deliver some messages himself.
        rules:
          - when: start
            do:
              - {spawn: nyarlathoteps_avatar with vengeful, side: foe}
      100:
        rules: [{when: start, do: [{spawn: champion with champion_of_nyarlathotep, side: foe, reward: true}]}]

templates:
  champion_of_nyarlathotep:
    extends: champion
    name: "{title}, {base} of Nyarlathotep"
    titles: [Nephren, Mister Tick, Ahtu, Smiling Jack]
    color: crimson

items:
  shining_trapezohedron:
    extends: relic
    name: Shining Trapezohedron
    article: the
    flavor: Do not look into it, and above all do not shut the lid.
    color: crimson
    mods: [{scale: {damage_taken: -20%}, if: damage is fire}]
  pharaohs_scarab:
    extends: gift
    name: Black Pharaoh's Scarab
    article: the
    flavor: It is only pretending to be jewelry.
    color: crimson
    mods: [{scale: {damage_dealt: 20%}, if: damage is fire or damage is dot}]

statuses:
  aura_of_nyarlathotep:
    extends: aura
    name: Nyarlathotep's aura
    flavor: Small things near you keep catching fire.
    mods: [{scale: {damage_dealt: 10%}, if: damage is fire or damage is dot}]
  faceless:
    name: Faceless
    state: wearing another face
    flavor: You look like someone who is supposed to be here.
    tone: good
    mods: [flag: truce]
  bewildered:
    name: Bewildered
    flavor: It could have sworn that it was fighting someone.
    mods: [flag: disarmed]
  corrupted:
    name: Corrupted
    state: turned to your side
    flavor: It cannot think why it ever liked its friends.
    tone: good
    mods: [flag: charmed]

abilities:
  shifting_face:
    name: Shifting Face
    flavor: It is still warm from the last wearer.
    color: crimson
    limit: once per floor
    describe: Foes ignore you for {for} turns.
    do:
      - apply: faceless for 5
      # A truce does not hold for those whom you have already attacked.
      - {apply: bewildered for 5, to: foes in view where it is harmed}
  walk_between_worlds:
    name: Walk Between Worlds
    flavor: One step, by way of somewhere with no air.
    color: crimson
    aim: {range: 20, shape: spot, at: count(tiles around it where it is open) > 0}
    refusal: There is no room for you there.
    do: [{teleport: tile, to: self}]

meters:
  full_heals: {name: Full heals in a row, range: 0..2}
