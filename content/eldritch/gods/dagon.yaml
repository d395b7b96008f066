gods:
  dagon:
    name: Dagon
    domain: The Sea and the Deep Ones
    flavor: What is wet is his, and he never forgets a burn.
    color: blue
    loves: [deep_one, chthonian, giant_spider]
    hates: {one_of: [fire_elemental, fire_vampire, orc, dark_elf]}
    rival: nyarlathotep
    relic: sea_gold_tiara

    deeds:
      - {name: wading through water, when: step, if: tile is water, limit: once per floor, favor: 1 + depth / 12}
      - {name: killing a creature of fire, when: kill, if: other is fiery, limit: once per floor, favor: 1 + depth / 12}
      - {name: going deeper, when: arrive, if: event is first and event is deeper, favor: 1 + depth / 12}
      - name: killing by cold, poison or crushing
        when: kill
        if: [damage is cold or damage is poison or damage is crushing, other is not loved]
        limit: once per floor
        favor: 1 + depth / 12
      - {name: using fire magic, when: cast, if: event is fire_magic, limit: once per floor, favor: -2}
      - {name: drying up water, when: destroy, if: event is water, limit: once per turn, favor: -2}
      - name: dealing fire damage, or lightning in water
        when: harm
        if: damage is fire or (damage is lightning and other is on water)
        limit: once per floor
        favor: -2
        anger: 10
      - {name: taking its relic, when: take, if: item is sea_gold_tiara and event is first, favor: -2}
      - {name: destroying its relic, when: destroy, if: event is sea_gold_tiara, favor: -2}
      - {name: slaying its champion or avatar, when: kill, if: other is champion_of_dagon or other is dagons_avatar, anger: 50}

    rules:
      - when: turn
        if: [favor >= 25, self is threatened, chance 1%]
        limit: once per floor
        do:
          - {say: "{god} takes a hand.", tone: eerie}
          - {do: [apply: blessed, apply: fortunate], if: favor < 50}
          - {apply: aura_of_dagon, if: favor >= 50 and favor < 75}
          - {create: leviathan_scale, if: favor >= 75 and favor < 90}
          - {spawn: 1d4 loved, side: ally, if: favor >= 90}

    favor:
      25:
        name: Gills
        flavor: They itch at first.
        traits: [amphibious]
      50:
        name: Tide Caller
        flavor: The water would like to be nearer to you.
        rules:
          - when: turn
            every: 10
            do: [{paint: shallow_water, to: 1 nearest tile on floor where it is bare and it is beside water}]
      75:
        name: Crushing Depth
        flavor: You may borrow the weight of the sea.
        grant: [crushing_depth]
      100:
        name: Abyssal Form
        flavor: It was in the family all along.
        grant: [abyssal_form]

    anger:
      40:
        rules: [{when: start, do: [{say: "The air reeks of low tide. Dagon has your scent.", tone: danger}]}]
      60:
        name: The Shoal
        flavor: They come up through the floor as though it were surf.
        rules:
          - when: start
            do:
              - {spawn: 1d6 deep_one, side: foe}
      90:
        name: The Father Surfaces
        flavor: Any puddle is deep enough.
        rules:
          - when: start
            do:
              - if: count(tiles on floor where it is water) > 0
                do: [{spawn: dagons_avatar with vengeful, side: foe, to: 1 nearest tile on floor where it is water}]
                else: [{spawn: dagons_avatar with vengeful, side: foe}]
      100:
        rules: [{when: start, do: [{spawn: champion with champion_of_dagon, side: foe, reward: true}]}]

templates:
  champion_of_dagon:
    extends: champion
    name: "{title}, {base} of Dagon"
    titles: [Pth'thya, Gilman, Mother Brine, Oannes]
    color: blue

items:
  sea_gold_tiara:
    extends: relic
    name: Sea-Gold Tiara
    article: the
    flavor: Made for a head that is longer from front to back.
    color: blue
    mods: [{scale: {damage_taken: -20%}, if: damage is water or damage is poison}]
  leviathan_scale:
    extends: gift
    name: Leviathan Scale
    flavor: Hold it to your ear and the sea hears you.
    color: blue
    mods: [{scale: {damage_dealt: 20%}, if: damage is cold or damage is poison or damage is crushing}]

statuses:
  aura_of_dagon:
    extends: aura
    name: Dagon's aura
    flavor: Your footprints fill with brine.
    mods: [{scale: {damage_dealt: 10%}, if: damage is cold or damage is poison or damage is crushing}]
  abyssal_form:
    name: Abyssal Form
    state: huge, scaled and cold
    flavor: It is the other shape that feels like a costume.
    tone: good
    traits: [amphibious]
    mods:
      - add: {max_hp: 100}
      - {add: {damage_dealt: 20}, if: damage is melee}

abilities:
  crushing_depth:
    name: Crushing Depth
    flavor: For an instant the room is at the bottom of a trench.
    color: blue
    limit: once per floor
    do:
      - {paint: shallow_water, to: tiles in room where it is bare}
      - to: foes in room
        do:
          - {damage: 20 water, tags: [crushing], exact: true, ignores_armor: true}
          - push: 3
  abyssal_form:
    name: Abyssal Form
    flavor: Stop holding your breath.
    color: blue
    limit: once per run
    do:
      - apply: abyssal_form for 30
      - adjust: {hp: 100}
