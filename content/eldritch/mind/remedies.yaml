# Everything that restores sanity. A drug heals half a percent less for each point of addiction.
items:
  remedy:
    abstract: true
    glyph: "!"
    stacks: true
    uses: 1
    verb: drink
    price: 40
    tags: [remedy]
    use: {steady: true}  # even a Broken hero can find their own mouth

  sanctified_water:
    extends: remedy
    name: Sanctified Water
    article: a vial of
    plural: vials of Sanctified Water
    flavor: Blessed by a priest who had no idea what it was for.
    color: white
    price: 110
    tags: [holy_magic]
    use:
      do:
        - adjust: {sanity: 30}
        - {cure: cursed, to: items in pack}
  elixir_of_calm:
    extends: remedy
    name: Elixir of Calm
    plural: Elixirs of Calm
    flavor: Nothing seems to matter much, including things that do.
    color: sky
    use:
      do:
        - adjust: {sanity: 25}
        - apply: becalmed for 100
  sanity_potion:
    extends: remedy
    name: Sanity Potion
    flavor: The label says nerve tonic. It is mostly gin.
    color: violet
    tags: [drug]
    use:
      do:
        - adjust: {sanity: 30 - 30 * addiction / 200}
        - adjust: {addiction: 10}
  deep_one_whiskey:
    extends: remedy
    name: Deep One Whiskey
    article: a bottle of
    plural: bottles of Deep One Whiskey
    flavor: Aged in a wreck, and the better for the crew.
    color: teal
    tags: [drug]
    use:
      do:
        - adjust: {sanity: 40 - 40 * addiction / 200}
        - adjust: {addiction: 15}
        - apply: drunk for 100
  mindcrust:
    extends: remedy
    name: Mindcrust
    article: a flake of
    plural: flakes of Mindcrust
    flavor: A gray lichen that grows over the memory and whatever lay near it.
    color: olive
    verb: chew
    tags: [drug]
    use:
      do:
        - adjust: {sanity: 50 - 50 * addiction / 200}
        - adjust: {addiction: 20}
        - apply: crusted for 200
  cultist_opium:
    extends: remedy
    name: Cultist Opium
    article: a pipe of
    plural: pipes of Cultist Opium
    flavor: It is how they can bear to attend the services.
    color: pink
    verb: smoke
    tags: [drug]
    use:
      do:
        - adjust: {sanity: 60 - 60 * addiction / 200}
        - adjust: {addiction: 30}
        - apply: opium_dream for 300
  void_essence:
    extends: remedy
    name: Void Essence
    article: a flask of
    plural: flasks of Void Essence
    flavor: The flask weighs less full than empty.
    color: purple
    use:
      do:
        - adjust: {sanity: 100}
        - apply: torn for 300
        - teleport: 1 random tile on floor where it is open and it is bare

statuses:
  becalmed:
    name: Becalmed
    state: becalmed
    flavor: Warnings reach you as if by post.
    mods: [sap: {wis: 5}]
  drunk:
    name: Drunk
    state: drunk
    flavor: The floor has a tide in it.
    mods: [{add: {accuracy: -4}, sap: {con: 5}}]  # a point of accuracy is 5%
  crusted:
    name: Crusted
    state: slow of thought
    flavor: The long words have gone first.
    mods: [sap: {int: 10}]
  opium_dream:
    name: Opium dream
    state: adrift in a dream
    flavor: Your body is a rumor from a distant province.
    traits: [hallucinating 20]
    mods: [sap: {all_attributes: 15}]
  torn:
    name: Torn
    state: coming loose from the world
    flavor: Here has become a matter of opinion.
    mods: [sap: {all_attributes: 20}]
    rules:
      - when: turn
        if: chance 2%
        do:
          - {say: Reality tears and you fall through., tone: eerie}
          - teleport: 1 random tile on floor where it is open and it is bare
