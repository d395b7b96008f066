# What spells leave behind: statuses, covers on the ground and conjured creatures.
statuses:
  frozen:
    name: Frozen
    state: frozen solid
    flavor: Even the eyes have frost on them.
    mods: [flag: helpless]
  mage_armor:
    name: Mage Armor
    state: sheathed in hard air
    flavor: Blows arrive as if through a mattress.
    tone: good
    mods: [add: {armor: 15}]
  phased:
    name: Phased
    state: thinner than stone
    flavor: Walk at a wall and come out on its far side.
    tone: good
    mods: [flag: phasing]
  petrified:
    name: Petrified
    state: turned to stone
    flavor: A very good likeness, and brittle.
    mods: [{flag: helpless, scale: {damage_taken: 50%}}]
  pinned:
    name: Pinned
    state: pinned to the wall
    flavor: Sideways has become down.
    mods: [flag: rooted]
  boiling:
    name: Boiling
    state: boiling inside
    flavor: Armor only keeps the heat in.
    tags: [dot]
    rules: [{when: turn, do: [{damage: 7 physical, ignores_armor: true}]}]
  crackling:
    name: Static Field
    state: crackling with sparks
    flavor: Nobody wants to stand next to you.
    tone: good
    rules: [{when: turn, do: [{damage: 8 lightning, to: foes within 1}]}]
  blindsided:
    name: Blindsided
    flavor: Facing the wrong way, and open to a backstab.
  entangled:
    name: Entangled
    state: held by vines
    flavor: They tighten when pulled.
    mods: [flag: rooted]
  all_seeing:
    name: All-seeing
    state: looking down from a great height
    flavor: From here they all look like you.
    tone: good
    mods: [flag: [telepathic, scholarly]]

terrain:
  hush:
    name: silence
    flavor: Even your pulse has the manners to stop making noise.
    glyph: "-"
    color: slate
    layer: zone
    lasts: 6
    mods: [flag: silenced]
  vines:
    name: vines
    flavor: Pale, quick and already wilting.
    glyph: '"'
    color: green
    lasts: 4
    cost: 200
    spares: self is flying or self is hero

templates:
  risen:
    name: Risen {base}
    flavor: It has been dead for so short a time that it hardly shows.
    color: olive
    traits: [undead]

monsters:
  conjured: {abstract: true, depth: 1..25, tier: 0, frequency: 0, group: 1, damage: 0, xp: 0, bodiless: true}
  decoy:
    extends: conjured
    name: Mirror Image
    flavor: It looks more frightened than you had hoped you did.
    glyph: "@"
    color: sky
    hp: 1
    mods: [flag: lure]
  toad:
    extends: conjured
    name: Toad
    flavor: It is furious, and can do nothing about it.
    glyph: t
    color: lime
    hp: 1
    traits: [beast, amphibious]
    mods: [flag: fleeing]
  singularity:
    extends: conjured
    name: Singularity
    plural: Singularities
    flavor: A full stop.
    glyph: "*"
    color: purple
    hp: 1000
    mods: [{flag: [rooted, flying], scale: {damage_taken: -100%}}]
    rules:
      - when: turn
        do:
          - {damage: 10 void, ignores_armor: true, to: others within 5}
          - {push: -1, to: others within 5}
      - when: expire
        do:
          - {say: The singularity bursts!, tone: danger}
          - {damage: 80 void, tags: [explosion], ignores_armor: true, to: others within 3}
