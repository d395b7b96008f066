# The spells as monsters cast them at the hero: announced, so that each has an answer. No wand or scroll holds these.
# Monsters cast Healing Cleanse, Invisibility and Flying on themselves, as they are in pages.yaml.
spells:
  gathered_fire:
    extends: baleful_fire
    frequency: 0
    # Three turns are enough to walk out of the widest blast that this range allows.
    windup: 3
    cooldown: 10
    warning: "{self} {gathers|gather} a ball of Baleful Fire!"
    announce: "{self} {lets|let} the fire go."
    aim: {range: 7}
  # It explodes only if the tile is still occupied, so one step is the whole answer.
  crash_landing:
    extends: teleport
    frequency: 0
    windup: 1
    cooldown: 12
    warning: "{self} {begins|begin} to Teleport, to exactly where you are standing!"
    announce: "{self} {arrives|arrive}."
    aim: {range: 7, shape: spot}
  long_stare:
    name: Mind Control
    flavor: It is rude to stare, and this is why.
    color: magenta
    frequency: 0
    windup: 2
    cooldown: 10
    warning: "{self} {stares|stare} at {other}. Get out of its sight!"
    announce: "{self} {lets|let} itself into a mind."
    aim: {range: 6, shape: gaze, at: it is not thrall and it is not puppet}
    describe: Enthralls the hero for {for} turns, or any other creature for {for 2}.
    do: [{apply: thrall for 2, if: it is hero, else: [apply: thrall for 8]}]
  awful_face:
    name: Fear
    flavor: You cannot be frightened by a face that you are standing behind.
    color: purple
    frequency: 0
    windup: 1
    cooldown: 20
    warning: "{self} {starts|start} to pull a terrible face!"
    announce: "{self} {finishes|finish} the face."
    aim: {range: 3, shape: line, hits: foes}
    do: [apply: afraid for 6]

abilities:
  # A Beholder flies already and meets few undead, so it has found other uses for these two eyes.
  brief_flight:
    name: Brief Flight
    flavor: The way up is magic. The way down is not.
    color: sky
    magic: true
    windup: 1
    cooldown: 5
    warning: "{self} {turns|turn} its eye of Flying on {other}!"
    announce: Everything on that spot flies to the ceiling, and then stops flying.
    aim: {range: 6, shape: spot, at: it is not flying}
    do: [{damage: 18, if: it is not flying}]
  sundering_glare:
    name: Holy Sunder
    flavor: It disapproves of you in particular.
    color: gold
    magic: true
    windup: 1
    cooldown: 7
    warning: "{self} {turns|turn} its eye of Holy Sunder on {other}!"
    announce: "{self} {glares|glare} like a bishop."
    aim: {range: 5, shape: line, hits: others}
    do: [damage: 12 holy, {push: 2, blocked: [apply: dazed for 1]}]
