gods:
  cthulhu:
    name: Cthulhu
    domain: Dreams and the Deep
    flavor: He is patient, and he has counted his servants.
    color: green
    loves: [deep_one, star_spawn_lesser, star_spawn_greater, dark_cultist]
    hates: {one_of: [skeleton, ghoul, vampire_lord, high_priest]}
    rival: hastur
    relic: soapstone_idol

    deeds:
      - {name: killing the undead, when: kill, if: other is undead, limit: once per floor, favor: 1 + depth / 12}
      - {name: entering water, when: step, if: tile is water, limit: once per floor, favor: 1 + depth / 12}
      - {name: going deeper, when: arrive, if: event is first and event is deeper, favor: 1 + depth / 12}
      - {name: killing with the void, when: kill, if: damage is void and other is not loved, limit: once per floor, favor: 1 + depth / 12}
      - {name: wounding a mind, when: harm, if: [damage is sanity, other is foe, other is not loved], limit: once per floor, favor: 1 + depth / 12}
      - {name: using holy magic, when: cast, if: event is holy_magic, limit: once per floor, favor: -2}
      - {name: attacking a Deep One, when: harm, if: other is deep_kin, limit: once per floor, favor: -2}
      - {name: destroying water, when: destroy, if: event is water, limit: once per turn, favor: -2}
      - name: dealing holy damage
        when: harm
        if: damage is holy
        limit: once per floor
        favor: -2
        anger: 10
      - {name: taking its relic, when: take, if: item is soapstone_idol and event is first, favor: -2}
      - {name: destroying its relic, when: destroy, if: event is soapstone_idol, favor: -2}
      - {name: slaying its champion, when: kill, if: other is champion_of_cthulhu, anger: 50}

    rules:
      - when: turn
        if: [favor >= 25, self is threatened, chance 1%]
        limit: once per floor
        do:
          - {say: "{god} takes a hand.", tone: eerie}
          - {do: [apply: blessed, apply: fortunate], if: favor < 50}
          - {apply: aura_of_cthulhu, if: favor >= 50 and favor < 75}
          - {create: dreamers_pearl, if: favor >= 75 and favor < 90}
          - {spawn: 1d4 loved, side: ally, if: favor >= 90}

    favor:
      25:
        name: Dreamer's Resilience
        flavor: In the dark, a part of you is always asleep and mending.
        rules: [{when: turn, if: [hp < max_hp, self is dark, self is indoors, self is not rotting], do: [adjust: {hp: 1}]}]
      50:
        name: Void Sight
        flavor: Your pupils widen and go on widening.
        mods:
          - flag: darkvision
          - {flag: truce, if: other is deep_kin}
      75:
        name: Tentacle Lash
        flavor: Something reaches out of the wound for seconds.
        rules:
          - when: kill
            if: [damage is melee, chance 25%]
            do:
              - to: 1 nearest foe within 3 where it is alive
                do:
                  - {say: "A tentacle lashes {it}.", tone: good}
                  - {damage: 20 void, ignores_armor: true}
      100:
        name: R'lyeh Rises
        flavor: A little of the city comes up wherever you ask.
        grant: [rlyeh_rises]

    anger:
      40:
        rules: [{when: start, do: [{say: "Salt water runs from your ears. Cthulhu has dreamed of you.", tone: danger}]}]
      60:
        name: The Congregation
        flavor: They were told in their sleep where to find you.
        rules:
          - when: start
            do:
              - {spawn: 1d4 deep_one, side: foe}
              - {spawn: dark_cultist, side: foe}
      90:
        name: The Firstborn
        flavor: He sends family.
        rules:
          - when: start
            do:
              - {spawn: star_spawn_lesser, side: foe}
              - {spawn: 2d3 deep_one, side: foe}
      100:
        rules: [{when: start, do: [{spawn: champion with champion_of_cthulhu, side: foe, reward: true}]}]

templates:
  champion_of_cthulhu:
    extends: champion
    name: "{title}, {base} of Cthulhu"
    titles: [Ythogg, Old Marsh, Ubb-Nagoth, Vhorrl]
    color: green

items:
  soapstone_idol:
    extends: relic
    name: Soapstone Idol
    article: the
    flavor: It squats on your other belongings as if it had conquered them.
    color: green
    mods: [{scale: {damage_taken: -20%}, if: damage is void}]
  dreamers_pearl:
    extends: gift
    name: Dreamer's Pearl
    article: the
    flavor: It formed around something that got into his sleep.
    color: green
    mods: [{scale: {damage_dealt: 20%}, if: damage is void or damage is sanity}]

statuses:
  aura_of_cthulhu:
    extends: aura
    name: Cthulhu's aura
    flavor: Your shadow has more arms than you do.
    mods: [{scale: {damage_dealt: 10%}, if: damage is void or damage is sanity}]

abilities:
  rlyeh_rises:
    name: R'lyeh Rises
    flavor: The floor heaves, and the drowned climb out of the cracks.
    color: green
    limit: once per floor
    do:
      - {paint: rubble, to: tiles near 4 where it is masonry}
      - spawn: 2d6 undead tier 1..6
