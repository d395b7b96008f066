# What a trap does is a trait, so that a plate, a chest or a sconce can have it. `tile` is what set it off.
terrain:
  snare:
    abstract: true
    glyph: ^
    hazard: true
    disguise: floor
    spares: self is flying
    tags: [trap]

  arrow_plate:
    extends: snare
    name: arrow plate
    flavor: It is wired to a slit in the wall.
    color: tan
    partner: arrow_slit
    rules:
      - when: step
        do: &arrow
          - {say: Something clicks. An arrow flies from the wall!, tone: bad}
          - {reveal: hidden, to: 1 nearest tile near 5 where it is arrow_slit}
          - {launch: [damage: 6], from: 1 nearest tile near 5 where it is arrow_slit, color: tan}
  fire_plate:
    extends: snare
    name: fire plate
    flavor: It is wired to a sooty spout in the wall.
    color: orange
    partner: fire_spout
    rules:
      - when: step
        do:
          - {say: Something clicks. A fireball roars from the wall!, tone: bad}
          - {reveal: hidden, to: 1 nearest tile near 5 where it is fire_spout}
          - launch: [{damage: 10 fire, to: all within 1}]
            from: 1 nearest tile near 5 where it is fire_spout
            color: orange
  spike_plate:
    extends: snare
    name: spike plate
    flavor: The holes go all the way round it.
    color: silver
    rules:
      - when: step
        do: &spikes
          - {say: Spikes shoot out on every side!, tone: bad}
          - {damage: 8, to: all within 1 around tile where it is not flying}
  gas_plate:
    extends: snare
    name: gas plate
    flavor: It opens a vent a little way off.
    color: green
    partner: gas_vent
    rules:
      - when: step
        do:
          - {say: Something clicks. Green gas hisses from a vent!, tone: bad}
          - {to: 1 nearest tile near 3 where it is gas_vent, do: [reveal: hidden, paint: poison_gas]}
          - {paint: floor, to: tile}
  bear_trap:
    extends: snare
    name: bear trap
    flavor: There has never been a bear down here.
    color: gray
    rules:
      - when: step
        do:
          - {say: "A bear trap snaps shut on {self}!", tone: bad}
          - damage: 5
          - apply: held for 3
  pit_trap:
    extends: snare
    name: pit trap
    flavor: The flagstones here are resting on very little.
    color: purple
    rules:
      - when: step
        describe: The floor gives way within {within} tile, and drops whoever is there to the floor below.
        do:
          - {say: The floor gives way!, tone: danger}
          - {paint: pit, to: tile}
          - {paint: sinkhole, to: tiles within 1 where it is bare}
          - {signal: trap, to: all within 1 where it is on pit or it is on sinkhole}

  hole:
    abstract: true
    glyph: O
    color: purple
    hazard: true
    spares: self is flying
    rules:
      - when: signal
        describe: Whoever is here as it opens falls to the floor below, for {damage} damage.
        do: &fall
          - if: it is hero
            do: [apply: falling, travel: 1]
            else: [say: "{it} drops out of sight.", {slay: it, if: it is not unique, else: [damage: 8]}]
      - {when: step, describe: "Whoever enters falls to the floor below, for {damage} damage.", do: *fall}
      - {when: turn, describe: Whoever stops flying here falls., do: *fall}
  pit: {extends: hole, name: pit, flavor: The quick and painful way down.}
  sinkhole: {extends: hole, name: crumbling edge, flavor: Rubble will soon choke it., glyph: ":", lasts: 20}
  shaft:
    name: hole in the ceiling
    flavor: You could get back up, if you could fly.
    glyph: <
    color: purple
    actions: [fly_up]

  mouth: {abstract: true, glyph: "#", solid: true, opaque: true, disguise: wall, tags: [nozzle]}
  arrow_slit: {extends: mouth, name: arrow slit, color: tan, flavor: It points at something on the floor.}
  fire_spout: {extends: mouth, name: fire spout, color: orange, flavor: The wall opposite is very clean.}
  gas_vent: {name: gas vent, glyph: ",", color: green, disguise: floor, flavor: It smells of old cabbage.}
  poison_gas:
    name: poison gas
    flavor: It creeps outward a tile every turn.
    glyph: "*"
    color: green
    hazard: true
    lasts: 8
    spreads: {chance: 100}
    rules: [{when: turn, do: [damage: 2 poison]}]

  trick_sconce:
    extends: sconce
    name: wired sconce
    flavor: Lifting the torch pulls a wire.
    color: red
    disguise: sconce
    partner: arrow_slit
    rules: [{when: touch, do: *arrow}]
  trapped_chest: {abstract: true, extends: chest, color: red, disguise: chest, flavor: There is a wire under the lid.}
  fire_chest:
    extends: trapped_chest
    name: fire-trapped chest
    rules:
      - when: touch
        do: [{say: Fire bursts from the chest!, tone: bad}, {damage: 10 fire, to: all within 1 around tile}]
  arrow_chest:
    extends: trapped_chest
    name: arrow-trapped chest
    rules:
      - when: touch
        do: [{say: An arrow flies from the chest!, tone: bad}, {launch: [damage: 6], from: tile, color: tan}]
  spike_chest:
    extends: trapped_chest
    name: spike-trapped chest
    rules: [{when: touch, do: *spikes}]

abilities:
  fly_up:
    name: Fly up
    flavor: Undo a mistake.
    announce: You rise through the hole.
    if: self is flying
    refusal: You would have to be flying.
    do: [apply: ascending, travel: -1]

tables:
  traps:
    terrain:
      - arrow_plate
      - fire_plate
      - spike_plate
      - gas_plate
      - bear_trap
      - {draw: trick_sconce, weight: 5}
      - {draw: pit_trap, weight: 7, if: depth < 8}
