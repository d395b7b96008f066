gods:
  hastur:
    name: Hastur
    domain: Stars and Madness
    flavor: All the world is his stage, and he reads the notices.
    color: yellow
    loves: [byakhee, hunting_horror, high_cultist]
    hates: {one_of: [skeleton, zombie, rat, ghoul]}
    rival: cthulhu
    relic: pallid_mask

    deeds:
      - {name: losing your mind, when: change, if: event is sanity and amount < 0, limit: once per floor, favor: 1 + depth / 12}
      - {name: killing with one blow, when: kill, if: event is first and other is not loved, limit: once per floor, favor: 1 + depth / 12}
      - {name: killing in the dark, when: kill, if: self is dark and other is not loved, limit: once per floor, favor: 1 + depth / 12}
      - {name: killing with cold, when: kill, if: damage is cold and other is not loved, limit: once per floor, favor: 1 + depth / 12}
      - {name: wounding a mind, when: harm, if: [damage is sanity, other is foe, other is not loved], limit: once per floor, favor: 1 + depth / 12}
      - {name: flaunting a lantern in the dark, when: turn, every: 10, if: glare >= 100, limit: once per floor, favor: -2}
      - {name: mending your mind, when: use, if: item is remedy, favor: -2}
      - {name: defacing a star tile, when: destroy, if: event is star_tile, limit: once per turn, favor: -2}
      - name: dealing holy or light damage
        when: harm
        if: damage is holy or damage is light
        limit: once per floor
        favor: -2
        anger: 10
      - {name: taking its relic, when: take, if: item is pallid_mask and event is first, favor: -2}
      - {name: destroying its relic, when: destroy, if: event is pallid_mask, favor: -2}
      - {name: slaying its champion or avatar, when: kill, if: other is champion_of_hastur or other is hasturs_avatar, anger: 50}

    rules:
      - when: turn
        if: [favor >= 25, self is threatened, chance 1%]
        limit: once per floor
        do:
          - {say: "{god} takes a hand.", tone: eerie}
          - {do: [apply: blessed, apply: fortunate], if: favor < 50}
          - {apply: aura_of_hastur, if: favor >= 50 and favor < 75}
          - {create: onyx_clasp, if: favor >= 75 and favor < 90}
          - {spawn: 1d4 loved, side: ally, if: favor >= 90}
      # Counts the turns spent lighting up dark rooms. Corridors neither add to it nor end it.
      - when: turn
        every: 10
        do:
          - if: self is dark and self wears lantern
            do: [{adjust: {glare: 10}, if: self is indoors}]
            else: [adjust: {glare: -100}]

    favor:
      25:
        name: King's Gaze
        flavor: He sees best when the house lights are down.
        # A point of accuracy is 5%.
        mods: [{add: {accuracy: 3}, if: [damage is ranged, self is dark or other is dark]}]
      50:
        name: Yellow Aura
        flavor: They feel that they ought to have bowed.
        rules:
          - when: turn
            if: self is threatened
            do: [{apply: cowering for 1, to: foes in view, if: chance 10%}]
      75:
        name: Sign of Hastur
        flavor: You may show it to others now.
        grant: [sign_of_hastur]
      100:
        name: The King Descends
        flavor: He has agreed to a cameo.
        rules:
          - when: turn
            if: self is threatened
            limit: once per floor
            describe: Once per floor, when a foe is in view, Hastur's Avatar comes to fight for you.
            do:
              - {say: The King descends. Stand a little to one side; he will want the light., tone: eerie}
              - spawn: hasturs_avatar

    anger:
      40:
        rules: [{when: start, do: [{say: "Somewhere a curtain rises, and one pair of hands does not clap. Hastur is slighted.", tone: danger}]}]
      60:
        name: The Chorus
        flavor: They enter from above.
        rules:
          - when: start
            do:
              - {spawn: 1d4 byakhee, side: foe}
              - {spawn: hunting_horror, side: foe}
      90:
        name: The Second Act
        flavor: Nobody who has seen it has been the same.
        rules:
          - when: start
            do:
              - {apply: frenzied for 20, to: foes in view}
              - {spawn: hasturs_avatar with vengeful, side: foe, to: 1 nearest tile on floor where it is stairs}
      100:
        rules: [{when: start, do: [{spawn: champion with champion_of_hastur, side: foe, reward: true}]}]

templates:
  champion_of_hastur:
    extends: champion
    name: "{title}, {base} of Hastur"
    titles: [Cassilda, Uoht, Thale, Naotalba]
    color: yellow

items:
  pallid_mask:
    extends: relic
    name: Pallid Mask
    article: the
    flavor: The inside is the side with the expression.
    color: yellow
    mods: [{scale: {damage_taken: -20%}, if: damage is sanity}]
  onyx_clasp:
    extends: gift
    name: Onyx Clasp
    flavor: The sign on it is in no alphabet, and you can read it.
    color: yellow
    mods: [{scale: {damage_dealt: 20%}, if: damage is sanity or damage is cold}]

statuses:
  aura_of_hastur:
    extends: aura
    name: Hastur's aura
    flavor: Black stars come out along the ceiling.
    mods: [{scale: {damage_dealt: 10%}, if: damage is sanity or damage is cold}]
  cowering:
    name: Cowering
    state: cowering
    flavor: It has forgotten its lines.
    mods: [flag: helpless]
  terrified:
    name: Terrified
    state: terrified
    flavor: It is making for the exits.
    mods: [flag: fleeing]

abilities:
  sign_of_hastur:
    name: Sign of Hastur
    flavor: Three crooked strokes will empty any house.
    color: yellow
    limit: once per floor
    do: [{apply: terrified for 8, to: foes in room}]

meters:
  glare: {name: Turns of lantern light in dark rooms, range: 0..100}

retired: {abilities: [the_king_descends]}
