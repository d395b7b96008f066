gods:
  azathoth:
    name: Azathoth
    domain: The Void and Entropy
    flavor: He does not know that you exist. He only twitches when you are loud.
    color: purple
    loves: [flying_polyp, shoggoth, shoggoth_elder, elder_thing]
    hates: {one_of: [ghoul, rat, giant_bat, kobold]}
    rival: yog_sothoth
    relic: cracked_flute

    deeds:
      - {name: casting a spell, when: cast, if: event is spell, limit: once per floor, favor: 1 + depth / 12}
      - {name: tearing down walls, when: destroy, if: event is masonry, limit: once per floor, favor: 1 + depth / 12}
      - {name: setting off an explosion, when: harm, if: damage is explosion, limit: once per floor, favor: 1 + depth / 12}
      - {name: killing by void or blast, when: kill, if: [damage is void or damage is explosion, other is not loved], limit: once per floor, favor: 1 + depth / 12}
      - {name: fighting on without magic, when: hit, if: mundane_attacks >= 10, limit: once per floor, favor: -2}
      - {name: entering a temple, when: discover, if: count(tiles in room where it is altar) > 0, favor: -2}
      - name: striking with a mundane weapon
        when: hit
        if: [damage is weapon, damage is physical, damage is not magical, damage is not explosion]
        limit: once per floor
        favor: -2
        anger: 10
      - {name: taking its relic, when: take, if: item is cracked_flute and event is first, favor: -2}
      - {name: destroying its relic, when: destroy, if: event is cracked_flute, favor: -2}
      - {name: slaying its champion, when: kill, if: other is champion_of_azathoth, anger: 50}

    rules:
      - when: turn
        if: [favor >= 25, self is threatened, chance 1%]
        limit: once per floor
        do:
          - {say: "{god} takes a hand.", tone: eerie}
          - {do: [apply: blessed, apply: fortunate], if: favor < 50}
          - {apply: aura_of_azathoth, if: favor >= 50 and favor < 75}
          - {create: mote_of_chaos, if: favor >= 75 and favor < 90}
          - {spawn: 1d4 loved, side: ally, if: favor >= 90}
      # Counts the turns spent attacking since the last magic of any kind. Magic sets it to -1, since its own turn follows.
      - {when: turn, if: self is attacking, do: [adjust: {mundane_attacks: 1}]}
      - {when: hit, if: damage is magical, do: &used_magic [adjust: {mundane_attacks: -11}]}
      - {when: cast, if: event is spell, do: *used_magic}

    favor:
      25:
        name: Void Leak
        flavor: There is a pinhole in you, and the outside seeps in.
        rules: [{when: turn, if: mana < max_mana, do: [adjust: {mana: 1}]}]
      50:
        name: Null Armor
        flavor: Spells fray as they reach you, and you keep the threads.
        mods: [{scale: {damage_taken: -10%}, if: [damage is magic or damage is spell, damage is not sanity]}]
        rules:
          - when: hurt
            if: [damage is magic or damage is spell, damage is not sanity]
            describe: The tenth that is stopped becomes mana.
            do: [adjust: {mana: (amount + 8) / 9}]
      75:
        name: Entropy Field
        flavor: Things near you get on with falling apart.
        rules: [{when: turn, do: [{damage: 2 void, ignores_armor: true, to: foes within 2}]}]
      100:
        name: Reality Shatter
        flavor: For one beat, the pipers miss their note.
        grant: [reality_shatter]

    anger:
      40:
        rules: [{when: start, do: [{say: "Thin flutes falter at the center of things. Azathoth has stirred.", tone: danger}]}]
      60:
        name: A Spasm
        flavor: He rolls over, and things fall off him.
        rules:
          - when: start
            do:
              - {spawn: flying_polyp, side: foe}
              - {spawn: 1d3 shoggoth, side: foe}
      90:
        name: Reality Tear
        flavor: The world splits at your feet, and something was leaning on it.
        rules:
          - when: start
            do:
              - {spawn: any tier 7..8, side: foe}
      100:
        rules: [{when: start, do: [{spawn: champion with champion_of_azathoth, side: foe, reward: true}]}]

templates:
  champion_of_azathoth:
    extends: champion
    name: "{title}, {base} of Azathoth"
    titles: [Xada, Tekeli, Ghroth, Ulul]
    color: purple

items:
  cracked_flute:
    extends: relic
    name: Cracked Flute
    article: the
    flavor: It plays whether or not there is a draft.
    color: purple
    mods: [{scale: {damage_taken: -20%}, if: damage is magic}]
  mote_of_chaos:
    extends: gift
    name: Mote of Chaos
    flavor: A crumb from the middle of everything, on a string.
    color: purple
    mods: [{scale: {damage_dealt: 20%}, if: damage is void or damage is explosion}]

statuses:
  aura_of_azathoth:
    extends: aura
    name: Azathoth's aura
    flavor: Edges fray when you pass them.
    mods: [{scale: {damage_dealt: 10%}, if: damage is void or damage is explosion}]

abilities:
  reality_shatter:
    name: Reality Shatter
    flavor: Everything nearby is excused from having a shape.
    color: purple
    tags: [explosion]
    limit: once per floor
    describe: Levels everything within {within} tiles, and deals {damage} void damage to the foes there.
    do:
      - {paint: floor, to: tiles near 5 where it is not floor}
      - {damage: 40 void, to: foes near 5}

meters:
  mundane_attacks: {name: Turns without magic, range: -1..10}
