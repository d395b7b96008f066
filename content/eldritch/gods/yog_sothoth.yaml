gods:
  yog_sothoth:
    name: Yog-Sothoth
    domain: Knowledge and Gates
    flavor: It knows how this ends, and is interested to see whether you will look.
    color: cyan
    loves: [phantom, wight, serpent_of_nkai]
    hates: {one_of: [goblin, kobold, rat, zombie]}
    rival: azathoth
    relic: silver_key

    deeds:
      - {name: identifying an item, when: identify, limit: once per floor, favor: 1 + depth / 12}
      - {name: reading, when: use, if: item is writing, limit: once per floor, favor: 1 + depth / 12}
      - {name: finding a new room, when: discover, if: turn > 0, limit: once per floor, favor: 1 + depth / 12}
      - {name: killing with magic, when: kill, if: damage is magic and other is not loved, limit: once per floor, favor: 1 + depth / 12}
      - {name: wounding a mind, when: harm, if: [damage is sanity, other is foe, other is not loved], limit: once per floor, favor: 1 + depth / 12}
      - {name: destroying the written word, when: destroy, if: event is writing, limit: once per turn, favor: -2}
      - {name: leaving a floor unexplored, when: leave, if: event is deeper and explored < 70, limit: once per floor, favor: -2}
      - name: dealing fire damage
        when: harm
        if: damage is fire
        limit: once per floor
        favor: -2
        anger: 10
      - {name: taking its relic, when: take, if: item is silver_key and event is first, favor: -2}
      - {name: destroying its relic, when: destroy, if: event is silver_key, favor: -2}
      - {name: slaying its champion, when: kill, if: other is champion_of_yog_sothoth, anger: 50}

    rules:
      - when: turn
        if: [favor >= 25, self is threatened, chance 1%]
        limit: once per floor
        do:
          - {say: "{god} takes a hand.", tone: eerie}
          - {do: [apply: blessed, apply: fortunate], if: favor < 50}
          - {apply: aura_of_yog_sothoth, if: favor >= 50 and favor < 75}
          - {create: iridescent_sphere, if: favor >= 75 and favor < 90}
          - {spawn: 1d4 loved, side: ally, if: favor >= 90}

    favor:
      25:
        name: Gate Sense
        flavor: Things tell you their names as you touch them.
        rules: [{when: take, if: item is not known, do: [{reveal: identity, to: item}]}]
      50:
        name: Through the Gates
        flavor: You remember each floor from the time you will have walked it.
        rules:
          - {when: start, do: [reveal: map]}
          - {when: arrive, do: [reveal: map]}
      75:
        name: The Eternal Word
        flavor: Every life has a last moment, and you may name it.
        grant: [the_eternal_word]
      100:
        name: All-In-One
        flavor: There was always more than one of you.
        grant: [all_in_one]

    anger:
      40:
        rules: [{when: start, do: [{say: "Every door on the floor clicks at once. Yog-Sothoth has made a note.", tone: danger}]}]
      60:
        name: The Ushers
        flavor: They have come to show you out.
        rules:
          - when: start
            do:
              - {spawn: 2 phantom, side: foe}
              - {spawn: wight, side: foe}
      90:
        name: Temporal Echo
        flavor: What you have killed is still alive, a little earlier.
        rules:
          - when: start
            describe: A Serpent of N'kai comes for you, with an echo of the last monster that you killed.
            do:
              - {spawn: serpent_of_nkai, side: foe}
              - {spawn: last_kill with echo, side: foe}
      100:
        rules: [{when: start, do: [{spawn: champion with champion_of_yog_sothoth, side: foe, reward: true}]}]

templates:
  champion_of_yog_sothoth:
    extends: champion
    name: "{title}, {base} of Yog-Sothoth"
    titles: [Tawil, Aforgom, Old Whateley, Umr]
    color: cyan
  echo:
    name: Echo of {base}
    flavor: It has the wound that you are about to give it.
    color: cyan
    mods: [flag: hunting]

items:
  silver_key:
    extends: relic
    name: Silver Key
    article: the
    flavor: It fits a door in your childhood.
    color: cyan
    mods: [{scale: {damage_taken: -20%}, if: damage is cold}]
  iridescent_sphere:
    extends: gift
    name: Iridescent Sphere
    flavor: It hangs near your throat, without a chain.
    color: cyan
    mods: [{scale: {damage_dealt: 20%}, if: damage is sanity or damage is magic}]

statuses:
  aura_of_yog_sothoth:
    extends: aura
    name: Yog-Sothoth's aura
    flavor: You see each thing slightly before it is there.
    mods: [{scale: {damage_dealt: 10%}, if: damage is sanity or damage is magic}]
  all_in_one:
    name: All-In-One
    state: in two moments at once
    flavor: The world waits its turn.
    tone: good
    mods: [scale: {speed: 100%}]

abilities:
  the_eternal_word:
    name: The Eternal Word
    flavor: It is a date.
    color: cyan
    limit: once per floor
    aim: {range: 10, shape: gaze, at: it is not boss}
    refusal: That needs a lesser creature than a boss.
    do: [slay: other]
  all_in_one:
    name: All-In-One
    flavor: You borrow some time from a self who will not be needing it.
    color: cyan
    limit: once per run
    do: [apply: all_in_one for 10]
