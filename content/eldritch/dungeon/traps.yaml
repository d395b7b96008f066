# A floor's tier is 2 * depth / 5 + 1. A trap deals four times that, unless a Dexterity save avoids it.
terrain:
  trap:
    abstract: true
    glyph: ^
    hazard: true
    disguise: floor
    spares: self is flying
    tags: [trap]
    rules:
      - when: step
        if: [self is not hero, self is visible, player is foe]
        describe: Nyarlathotep enjoys seeing a foe walk into it.
        do: [{signal: foe_trapped, to: player}]

  spike_trap:
    extends: trap
    name: spike trap
    flavor: The holes are at several heights, to suit all visitors.
    color: silver
    rules:
      - when: step
        do:
          - if: self fails dex vs 2 * depth / 5 + 1
            do:
              - {say: "Spikes spring up under {self}!", tone: bad}
              - damage: 4 * (2 * depth / 5 + 1) physical
            else: &evade [say: "{self} {leaps|leap} clear of a trap."]
  dart_trap:
    extends: trap
    name: dart trap
    flavor: The venom has only improved with age.
    color: green
    rules:
      - when: step
        do:
          - if: self fails dex vs 2 * depth / 5 + 1
            do:
              - {say: "A dart strikes {self}!", tone: bad}
              - damage: 4 * (2 * depth / 5 + 1) poison
            else: *evade
  fire_vent:
    extends: trap
    name: fire vent
    flavor: The ceiling above it is black and a little greasy.
    color: red
    rules:
      - when: step
        do:
          - if: self fails dex vs 2 * depth / 5 + 1
            do:
              - {say: "Fire roars up around {self}!", tone: bad}
              - damage: 4 * (2 * depth / 5 + 1) fire
              - {paint: flames, to: tiles within 1 where it is flammable}
            else: *evade
  shrieking_glyph:
    extends: trap
    name: shrieking glyph
    flavor: A word that has waited centuries for someone to tread on it.
    color: violet
    rules:
      - when: step
        do:
          - if: self fails dex vs 2 * depth / 5 + 1
            do:
              - {say: "A glyph shrieks under {self}!", tone: bad}
              - damage: 4 * (2 * depth / 5 + 1) magic
              - noise: 15
            else: *evade
  snare:
    extends: trap
    name: kobold snare
    flavor: Good for one ankle.
    color: orange
    frequency: 0
    spares: self is flying or self is trapper
    rules:
      - when: step
        do:
          - if: self fails dex vs 1
            do:
              - {say: "A snare snaps shut on {self}!", tone: bad}
              - damage: 8 physical
            else: *evade
          - {paint: floor, to: tile}
