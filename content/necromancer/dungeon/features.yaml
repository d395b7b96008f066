terrain:
  # The Outer Pits
  web:
    name: spider web
    flavor: Each strand is as thick as a bootlace.
    glyph: '"'
    color: silver
    cost: 200
    spares: self is spider
    mods: [divide: {accuracy: 2, defense: 2}]
    rules: [{when: step, if: chance 25%, do: [apply: entangled for 2, {paint: floor, to: tile}]}]
  fallen_tree: {name: fallen tree, flavor: "It came through the roof, and can be climbed.", glyph: "=", color: brown, opaque: true, cost: 300}
  poisoned_stream:
    name: poisoned stream
    flavor: It runs black, and not from peat.
    glyph: "~"
    color: olive
    liquid: true
    hazard: true
    spares: self is flying or self is undead or self is swamp_adder
    mods: [add: {dex: -2}]
    rules: [{when: turn, do: [damage: 2 poison]}]
  barricade:
    name: orc barricade
    flavor: Walk into it to break it down, loudly.
    glyph: "#"
    color: brown
    solid: true
    opens: wreckage
    tags: [shut]
    rules: [{when: touch, describe: Breaking it is noisy., do: [say: "{self} {hacks|hack} through the barricade.", noise: 5]}]
  wreckage: {name: wreckage, flavor: It was a barricade., glyph: ",", color: brown, cost: 200}
  nest:
    name: spider nest
    flavor: Tread on it and find out how many.
    glyph: "%"
    color: white
    hazard: true
    spares: self is not hero
    rules: [{when: step, do: [{say: The nest bursts., tone: bad}, {paint: floor, to: tile}, {spawn: 1d2 mirkwood_spider, side: foe}]}]
  root_tunnel: {name: root tunnel, flavor: Soft underfoot., glyph: ., color: green, mods: [add: {stealth: 3}]}

  trap: {abstract: true, glyph: ^, hazard: true, disguise: floor, spares: self is not hero}
  alarm_wire:
    extends: trap
    name: alarm wire
    flavor: It leads to a rack of old helmets.
    color: yellow
    rules:
      - when: step
        do: [{say: A wire twangs. Somewhere a great deal of iron falls over., tone: danger}, noise: 20, adjust: {alarm: 10}, {paint: floor, to: tile}]
  pit:
    name: shallow pit
    flavor: No place to fight from.
    glyph: ^
    color: brown
    cost: 200
    hazard: true
    spares: self is flying
    mods: [divide: {accuracy: 2, defense: 2}]

  # The Dark Halls
  pit_trap:
    extends: trap
    name: pit trap
    flavor: Fifty feet, the quick way.
    color: slate
    rules: [{when: step, do: [{say: The floor gives way!, tone: danger}, {damage: 3d4, ignores_armor: true}, travel: 1]}]
  torture_rack: {name: torture rack, flavor: The last guest left some things behind., glyph: "&", color: brown, actions: [search_rack]}
  bare_rack: {name: bare rack, flavor: You have seen all that you want to of it., glyph: "&", color: gray}
  boulder: {name: boulder, flavor: Good to have between you and a troll., glyph: "0", color: gray, solid: true}
  alchemist_table: {name: alchemist's table, flavor: One flask is still stoppered., glyph: "&", color: lime, actions: [rummage]}
  cleared_table: {name: cleared table, flavor: Stains., glyph: "&", color: gray}

  # The Necropolis
  sarcophagus: {name: sarcophagus, flavor: The lid is scratched on the inside., glyph: "&", color: silver, solid: true, actions: [open_sarcophagus]}
  open_tomb: {name: open sarcophagus, flavor: Vacant., glyph: "&", color: gray, solid: true}
  ritual_circle:
    name: ritual circle
    flavor: Chalk, mostly. Do not smudge it.
    glyph: "*"
    color: purple
    hazard: true
    spares: self is not hero
    rules: [{when: step, do: [{say: You have broken the circle., tone: danger}, {paint: floor, to: tile}, {spawn: 1d4 skeleton, side: foe}]}]
  cursed_glyph:
    extends: trap
    name: cursed glyph
    flavor: It reads you.
    color: violet
    rules: [{when: step, describe: "It drains a stat, slows or frightens.", do: [{say: A glyph flares under your foot., tone: bad}, apply: cursing, {paint: floor, to: tile}]}]
  bone_pile:
    name: bone pile
    flavor: A necromancer would see possibilities.
    glyph: ","
    color: white
    spares: self is not hero
    rules: [{when: step, describe: Treading on it scatters it past raising., do: [{paint: floor, to: tile}]}]
  black_altar: {name: black altar, flavor: Stand on it to make an offering., glyph: _, color: purple, grant: [sacrifice]}

  # The Inner Sanctum
  enchanted_darkness:
    name: enchanted darkness
    flavor: Light goes in, and that is the last of it.
    glyph: .
    color: navy
    spares: self is not hero or self is true_sighted
    mods: [scale: {sight: -100%}]
  the_shadow:
    name: Shadow
    flavor: It is not the absence of anything.
    glyph: .
    color: purple
    spares: self is not hero
    rules:
      - when: turn
        every: 10
        if: self fails will vs 9
        describe: Every {every} turns in it, a failed check of Will takes {lost_will} Will for a time, and brings fear.
        do: [adjust: {lost_will: 1}, apply: drained, {apply: afraid for 3, if: steadfast = 0}]
  morgul_brazier: {name: Morgul brazier, flavor: "The flame is green, and brings fear to those within two tiles.", glyph: "0", color: lime, solid: true, glow: 2}
  throne: {name: iron throne, flavor: It is too big for anything that should be sitting in it., glyph: "\\", color: red, solid: true, glow: 1}

statuses:
  cursing:
    name: Cursed
    hidden: true
    rules:
      - when: start
        describe: A stat is drained, or you are slowed or afraid.
        do:
          - one_of:
              - do: [one_of: [adjust: {lost_str: 2}, adjust: {lost_dex: 2}, adjust: {lost_gra: 2}], apply: drained]
              - apply: slowed for 10
              - apply: afraid for 10
          - cure: cursing

abilities:
  search_rack:
    name: Search the rack
    announce: You go through what is left on the rack.
    do: [{paint: bare_rack, to: tile}, {create: loot, if: chance 40%, else: [say: Nothing that you want to think about.]}]
  rummage:
    name: Take the flask
    announce: You lift the flask off the table.
    describe: Gives a potion. One table in four has a poisoned needle.
    do:
      - {paint: cleared_table, to: tile}
      - create: potion tier depth
      - {if: chance 25%, do: [{say: A needle was under it., tone: bad}, adjust: {venom: 8 / (1 + resist_poison)}, apply: poisoned]}
  open_sarcophagus:
    name: Open the sarcophagus
    announce: You put your back under the lid.
    do: [{paint: open_tomb, to: tile}, {create: loot, if: chance 60%, else: [{spawn: wight, side: foe, reward: true}]}]
  sacrifice:
    name: Make an offering
    announce: You lay it on the stone, and it sinks in.
    aim: {shape: carried, at: it is not keepsake and it is not equipped}
    refusal: It takes anything that you are not wearing and can do without.
    describe: The item is lost. If your Will beats the floor's number, your weapon gains +{improve} attack, up to three times in a run. Otherwise you are cursed.
    do:
      - remove: it
      - to: self
        if: boons < 3 and self passes will vs depth
        do: [adjust: {boons: 1}, {improve: 1, to: 1 nearest item in pack where it is equipped and it is weapon and it is not bow}]
        else: [apply: cursing]
