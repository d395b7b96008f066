# The eight spells, as wands and scrolls hold them. pages.yaml has the ones that the hero knows by heart.
defaults:
  spells:
    magic: true
    tags: [spell_of_eight]
    # However many spells a monster knows, it casts about as often.
    chance: 50 / max(1, repertoire)

spells:
  healing_cleanse:
    name: Healing Cleanse
    flavor: Like a cold bath, from the inside.
    color: lime
    frequency: 14
    do:
      - cure: affliction
      - adjust: {hp: 25 + intelligence}
  turn_invisible:
    name: Invisibility
    flavor: It works on you too.
    color: silver
    do: [apply: invisibility for 15, apply: unobtrusive]
  take_flight:
    name: Flying
    flavor: Over the plates, across the water, and back up the pit.
    color: sky
    do: [apply: airborne for 30]
  baleful_fire:
    name: Baleful Fire
    flavor: It leaves your hand annoyed and arrives furious.
    color: orange
    frequency: 20
    aim: {range: 10, radius: 1, grows: 4}
    do: [damage: 6 + 2 * flight fire]
  teleport:
    name: Teleport
    flavor: Two things cannot be in one place, but they can try.
    color: violet
    aim: {range: 40, shape: anywhere}
    describe: >-
      Moves the caster to the tile aimed at. If a creature or a wall is there, an explosion deals
      {damage} damage within {within} tiles, and {damage 2} to the caster.
    do:
      - to: tile
        if: it is not open and flight > 0
        do:
          - {say: Space tears open with a roar!, tone: danger}
          - {damage: 30 force, to: others within 2}
          - {damage: 15 force, exact: true, to: self}
          - noise: 15
      - {teleport: tile, to: self}
  mind_control:
    name: Mind Control
    flavor: Your own body will wait where you left it.
    color: magenta
    aim: {range: 8, shape: gaze, at: it is not thrall and it is not puppet}
    refusal: That mind is taken.
    describe: Breaks the target's wind-up. You play it for {for} turns, with all of its tricks.
    # A moment's helplessness is what breaks a wind-up. A Mind Flayer would otherwise finish staring at your empty body.
    do: [apply: puppet for 8, {apply: blank for 1, if: it is winding}]
  fear:
    name: Fear
    flavor: You show them what you had for breakfast, in a manner of speaking.
    color: purple
    do: [{apply: afraid for 6, to: 3 nearest foes in view}]
  holy_sunder:
    name: Holy Sunder
    flavor: It disapproves of the undead, and of locks.
    color: gold
    aim: {range: 8, shape: spot, radius: 1, hits: others}
    describe: >-
      Throws creatures back {push} tiles, and dazes those that hit a wall. The undead and demons also take {damage}
      holy damage, flee, and cannot rise again. Breaks doors, chests and traps.
    do:
      - if: it is unholy
        do: &sunder
          - apply: sundered for 20
          - damage: 12 holy
          - apply: afraid for 6
      # The shove gives it a use on the two floors before the first undead.
      - {push: 2, blocked: [apply: dazed for 3]}
      - {paint: broken_door, to: tiles in area where it is doorway}
      - to: tiles in area where it is coffer
        do: [paint: smashed_chest, create: floor_loot, create: treasure]
      - {paint: floor, to: tiles in area where it is trap}

items:
  holy_water:
    name: flask of Holy Water
    plural: flasks of Holy Water
    flavor: For external use, on somebody else.
    glyph: "!"
    color: gold
    stacks: true
    uses: 1
    shatters: true
    verb: splash
    use:
      aim: {range: 6}
      do: [{if: it is unholy, do: *sunder, else: [say: "{it} {gets|get} wet."]}]
