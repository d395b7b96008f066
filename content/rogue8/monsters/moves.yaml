# Marked attacks. Each has a different shape, so that no one step answers them all, and each hurts whoever is on the
# mark, so that a monster's friends can be led onto it.
abilities:
  gloat:
    name: Gloat
    flavor: What is the use of stealing a thing if nobody sees you have it?
    windup: 3
    cooldown: 3
    warning: "{self} {stops|stop} to wave the loot at you."
    announce: "{self} {blows|blow} a raspberry."
    describe: Stands still, and then makes a rude noise that wakes monsters within {noise} tiles.
    do: [noise: 6]
  soup:
    name: Soup
    flavor: Leek, mostly.
    color: orange
    windup: 1
    cooldown: 5
    warning: "{self} {swings|swing} a pot of boiling soup!"
    announce: The soup comes down.
    aim: {range: 5, shape: spot}
    describe: Deals {damage} fire damage, and leaves a scalding puddle.
    do: [damage: 6 fire, {paint: hot_soup, to: tile}]
  read_aloud:
    name: Read Aloud
    flavor: Baleful has three syllables, and it takes them one at a time.
    color: orange
    windup: 3
    cooldown: 9
    warning: "{self} {starts|start} to read out a page of your Book, slowly!"
    announce: "{self} {gets|get} to the end, and {looks|look} surprised."
    aim: {range: 6, radius: 2, shape: spot}
    do: [damage: 14 fire]
  cast_line:
    name: Hook
    flavor: No bait is thought necessary.
    color: sky
    windup: 1
    cooldown: 6
    warning: "{self} {swings|swing} a hook round and round!"
    announce: The line sings out.
    aim: {range: 6, shape: line, hits: others}
    do: [damage: 5, push: -3, apply: held for 2]
  big_idea:
    name: Big Idea
    flavor: The same club, from higher up.
    windup: 1
    cooldown: 6
    warning: "{self} {lifts|lift} the club in both hands!"
    announce: The club comes down.
    aim: {range: 1, shape: spot}
    describe: Deals {damage} damage. If nobody is there, the club sticks in the floor and the Ogre is dazed.
    do:
      - {to: tile, if: it is open, do: [{say: It sticks in the floor., tone: good}, {apply: dazed for 2, to: self}]}
      - damage: 14
  windmill:
    name: Windmill
    flavor: Both arms, all the way round.
    windup: 1
    cooldown: 8
    warning: "{self} {spreads|spread} both arms wide!"
    announce: "{self} {whirls|whirl} round."
    aim: {radius: 1, hits: others}
    do: [damage: 18, push: 2]
  knit:
    name: Pull Together
    flavor: It knows where most of the bits go.
    windup: 2
    cooldown: 12
    warning: "{self} {starts|start} pressing its wounds shut. Fire would stop that."
    announce: "{self} {pulls|pull} itself together."
    describe: Restores {hp} HP, unless it has been scorched meanwhile.
    do: [{adjust: {hp: 20}, if: self is not scorched, else: [{say: The burnt parts will not stick., tone: good}]}]
  dragon_breath:
    name: Dragon Breath
    flavor: The half that is not hydra.
    color: orange
    windup: 2
    cooldown: 7
    warning: "{self} {breathes|breathe} in, and in, and in!"
    announce: "{self} {breathes|breathe} out."
    aim: {range: 3, shape: cone}
    do: [damage: 26 fire]
  # Being held is harmless by itself, and dreadful under somebody else's mark.
  grave_grip:
    name: Grave Grip
    flavor: It could use a hand up.
    windup: 1
    limit: once per 5 turns
    warning: "{self} {gropes|grope} about for an ankle!"
    announce: "{self} {grabs|grab}."
    aim: {radius: 1, hits: foes}
    do: [{if: it is not flying, do: [damage: 4, apply: held for 3]}]

terrain:
  hot_soup:
    name: hot soup
    flavor: Give it a minute.
    glyph: "~"
    color: orange
    hazard: true
    lasts: 3
    spares: self is flying
    rules: [{when: step, do: [damage: 2 fire]}]
