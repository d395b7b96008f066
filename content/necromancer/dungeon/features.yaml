terrain:
  # The Outer Pits
  web:
    name: spider web
    flavor: Each strand is as thick as a bowstring.
    glyph: '"'
    color: silver
    cost: 200
    spares: self is spider
    mods: [divide: {accuracy: 2, defense: 2}]
    rules: [{when: step, if: chance 25%, do: [apply: entangled for 2, {paint: floor, to: tile}]}]
  fallen_tree: {name: fallen tree, flavor: "It came through the roof, and can be climbed.", glyph: "=", color: brown, opaque: true, cost: 300}
  poisoned_stream:
    name: poisoned stream
    flavor: It runs black out of the roots of the hill.
    glyph: "~"
    color: olive
    liquid: true
    tags: [stream]
    hazard: true
    spares: self is flying or self is undead or self is swamp_adder
    mods: [add: {dex: -2}]
    rules: [{when: turn, do: [damage: 2 poison]}]
  barricade:
    name: orc barricade
    flavor: Walk into it to break it down, loudly.
    glyph: "|"
    color: brown
    solid: true
    opens: wreckage
    tags: [shut]
    rules: [{when: touch, describe: Breaking it is noisy., do: [say: "{self} {hacks|hack} through the barricade.", noise: 5]}]
  wreckage: {name: wreckage, flavor: The ruin of a barricade., glyph: ",", color: brown, cost: 200}
  nest:
    name: spider nest
    flavor: It is woven over what is left of their prey, and it is not empty.
    glyph: "%"
    color: white
    hazard: true
    spares: self is not hero
    actions: [cut_nest]
    rules: [{when: step, do: [{say: The nest bursts., tone: bad}, {paint: floor, to: tile}, {spawn: 1d2 mirkwood_spider, side: foe}]}]
  root_tunnel: {name: root tunnel, flavor: The roots deaden a footfall., glyph: ., color: green, mods: [add: {stealth: 3}]}

  trap: {abstract: true, glyph: ^, hazard: true, disguise: floor, spares: self is not hero}
  alarm_wire:
    extends: trap
    name: alarm wire
    flavor: It runs to a gong somewhere in the dark.
    color: yellow
    rules:
      - when: step
        do: [{say: "You trip a wire, and a gong booms through the hill. Alertness +10.", tone: danger}, noise: 20, adjust: {alarm: 10}, {paint: floor, to: tile}]
  pit:
    name: shallow pit
    flavor: No place to stand and fight.
    glyph: ^
    color: brown
    cost: 200
    hazard: true
    spares: self is flying
    mods: [divide: {accuracy: 2, defense: 2}]

  old_corpse: {name: old corpse, flavor: It was making for the stairs up., glyph: "%", color: gray}
  flames:
    name: flames
    flavor: They will burn for a few turns.
    glyph: "^"
    color: orange
    light_color: orange
    glow: 1
    hazard: true
    lasts: 4
    spares: self is sauron
    rules: [{when: turn, do: [damage: 2d4 fire]}]

  # The Dark Halls
  pit_trap:
    extends: trap
    name: pit trap
    flavor: It drops fifty feet, to the floor below.
    color: slate
    rules: [{when: step, do: [{say: The floor gives way!, tone: danger}, {damage: 3d4, ignores_armor: true}, travel: 1]}]
  torture_rack: {name: torture rack, flavor: What the last prisoner carried has been kicked beneath it., glyph: "]", color: brown, actions: [search_rack]}
  bare_rack: {name: bare rack, flavor: The straps are worn thin., glyph: "]", color: gray}
  boulder: {name: boulder, flavor: It would stop a thrown stone., glyph: "0", color: gray, solid: true}
  alchemist_table: {name: alchemist's table, flavor: One flask is still stoppered., glyph: "]", color: lime, actions: [rummage]}
  cleared_table: {name: cleared table, flavor: The wood is eaten through with stains., glyph: "]", color: gray}

  # The Necropolis
  sarcophagus: {name: sarcophagus, flavor: The lid is scratched on the inside., glyph: "]", color: silver, solid: true, actions: [open_sarcophagus]}
  open_tomb: {name: open sarcophagus, flavor: The name has been chiselled off., glyph: "]", color: gray, solid: true}
  ritual_circle:
    name: ritual circle
    flavor: Whatever it holds in, it holds only while it is whole.
    glyph: "*"
    color: purple
    hazard: true
    spares: self is not hero
    rules: [{when: step, do: [{say: You have broken the circle., tone: danger}, {paint: floor, to: tile}, {spawn: 1d4 skeleton, side: foe}]}]
  cursed_glyph:
    extends: trap
    name: cursed glyph
    flavor: One letter of the Black Speech.
    color: violet
    rules: [{when: step, describe: "It drains a stat, slows or frightens.", do: [{say: A glyph flares under your foot., tone: bad}, apply: cursing, {paint: floor, to: tile}]}]
  bone_pile: {name: bone pile, flavor: In this place the dead are not let lie. Treading on it scatters it past raising., glyph: ",", color: white}
  black_altar: {name: black altar, flavor: Stand on it to make an offering. The stone is warm., glyph: _, color: purple, grant: [sacrifice]}

  # The Inner Sanctum
  enchanted_darkness:
    name: enchanted darkness
    flavor: No flame shows further than the hand that holds it.
    glyph: .
    color: navy
    spares: self is not hero or self is true_sighted
    mods: [scale: {sight: -100%}]
  the_shadow:
    name: Shadow
    flavor: It lies on the heart more than on the eyes.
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
  throne: {name: iron throne, flavor: It was made for a shape that he has not yet taken again., glyph: "\\", color: red, solid: true, glow: 1}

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
  cut_nest:
    name: Cut the nest open
    announce: You slit the grey silk.
    describe: You have what their prey carried, and {count 2} Mirkwood Spiders to deal with.
    do: [{paint: floor, to: tile}, create: loot, {spawn: 1d2 mirkwood_spider, side: foe, to: tile}]
  search_rack:
    name: Search the rack
    announce: You search beneath the rack.
    describe: There is a {chance}% chance of finding something.
    do: [{paint: bare_rack, to: tile}, {create: loot, if: chance 40%, else: [say: There is nothing but hair and rags.]}]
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
    describe: There is a {chance}% chance of grave-goods. Otherwise a Wight lies there.
    do: [{paint: open_tomb, to: tile}, {create: loot, if: chance 60%, else: [{spawn: wight, side: foe, reward: true}]}]
  sacrifice:
    name: Make an offering
    announce: You lay it on the stone, and it sinks in.
    aim: {shape: carried, at: it is not keepsake and it is not equipped}
    refusal: It takes anything that you are not wearing and can do without.
    describe: The item is lost. If your Will beats a point for each fifty feet of depth, your weapon gains +{improve} attack, up to three times in a run. Otherwise you are cursed.
    do:
      - remove: it
      - to: self
        if: boons < 3 and self passes will vs depth
        do: [adjust: {boons: 1}, {improve: 1, to: 1 nearest item in pack where it is equipped and it is weapon and it is not bow}]
        else: [apply: cursing]
