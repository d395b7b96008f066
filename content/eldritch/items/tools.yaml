items:
  tool: {abstract: true, glyph: "(", price: 40}

  lantern:
    extends: tool
    name: Lantern
    flavor: Take it off to go dark. Some things prefer you that way.
    color: yellow
    price: 10
    slot: lamp
    mods: [add: {light: 4, stealth: -10}]
    light_color: gold
  lockpick_set:
    extends: tool
    name: Lockpick Set
    flavor: Opens a locked chest without telling the whole floor.
    color: silver
  chalk:
    extends: tool
    name: Summoning Chalk
    proper: true
    flavor: The circle need not be neat. They are not proud.
    color: white
    verb: draw with
    uses: 3
    use:
      aim: {range: 6, shape: spot}
      do: [{cast: swarm_of_rats, to: tile}]
  notebook:
    extends: tool
    name: Notebook
    flavor: Nothing is quite so bad once it has been measured.
    color: tan
    carried: true
    mods: [flag: scholarly]
  magnifying_glass:
    extends: tool
    name: Magnifying Glass
    plural: Magnifying Glasses
    flavor: Most of what it shows you were happier not knowing.
    color: sky
    carried: true
    mods: [add: {search: 60}]
    verb: look through
    use:
      aim: {shape: carried, at: it is not known}
      refusal: You already know what that is.
      limit: once per floor
      do: [reveal: identity]
  spellbook:
    extends: tool
    name: Spellbook (Fireball)
    flavor: It falls open at the scorched page, which can almost read itself.
    glyph: "?"
    color: orange
    frequency: 0
    tags: [writing]
    verb: read from
    use:
      aim: {range: 8, radius: 3}
      limit: once per floor
      if: self is not silenced
      refusal: The words will not come.
      do: [{cast: fireball, to: tile}]
