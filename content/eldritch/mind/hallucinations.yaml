# What a failing mind sees and hears. Only the five oldest are marked; the rest pass for the real thing.
tags:
  local_vision: a vision of this place

traits:
  # The number is the average of the turns between two of them.
  hallucinating:
    name: Hallucinating
    rules:
      - when: turn
        every: (power / 5)..(power * 9 / 5)
        describe: Now and then you see, hear or read something that is not so.
        do:
          - one_of:
              - one_of:
                  - {say: "[SANITY EVENT] Footsteps follow yours, and stop a moment late.", tone: eerie}
                  - {say: "[SANITY EVENT] The walls draw a long breath and let it go.", tone: eerie}
                  - {say: "[SANITY EVENT] Did you read that last line, or only think it?", tone: eerie}
                  - {say: "[SANITY EVENT] You know this room. You have never been here.", tone: eerie}
                  - do:
                      - {say: "[SANITY EVENT] A goblin, or the shadow of one, shifts its feet.", tone: eerie}
                      - {spawn: goblin, side: foe, if: chance 25%, else: [illusion: goblin]}
              # These pass for ordinary messages, so they take ordinary tones.
              - one_of:
                  - {say: Something hits you., tone: bad}
                  - {say: You are poisoned., tone: bad}
                  - {say: You hear a door open.}
                  - {say: You feel much better., tone: good}
                  - {say: The floor cracks under you!, tone: danger}
                  - {say: You drop the Lantern.}
              - one_of:
                  - illusion: natives
                  - {mirage: chest, to: 1 random tile in view where it is bare and it is open}
                  - {mirage: spike_trap, to: 1 random tile in view where it is bare and it is open}
                  - {mirage: altar, to: 1 random tile in view where it is bare and it is open}
                  - {mirage: door, to: 1 random tile in view where it is wall}
              - signal: local_vision

  # Every hero has this, and only `hallucinating` sets it off.
  impressionable:
    name: Impressionable
    hidden: true
    rules:
      # In the Cellars
      - when: signal
        if: [event is local_vision, depth <= 2]
        do:
          - one_of:
              - {say: Someone upstairs is moving the furniture. It is your furniture., tone: eerie}
              - illusion: 5 rat
              - {mirage: flames, to: 3 random tiles in view where it is bare and it is open}
      # In the Catacombs
      - when: signal
        if: [event is local_vision, depth >= 3, depth <= 5]
        do:
          - one_of:
              - {say: "One of the niches has your name over it, and today's date.", tone: eerie}
              - illusion: 2 skeleton
              - {mirage: shallow_grave, to: 4 random tiles in view where it is bare and it is open}
      # In the Fungal Warrens
      - when: signal
        if: [event is local_vision, depth >= 6, depth <= 8]
        do:
          - one_of:
              - {say: Something small and white is coming up under your thumbnail., tone: eerie}
              - illusion: dark_cultist
              - {mirage: puffball, to: 4 random tiles in view where it is bare and it is open}
      # In the Drowned Galleries
      - when: signal
        if: [event is local_vision, depth >= 9, depth <= 12]
        do:
          - one_of:
              - {say: The tide is on the turn., tone: bad}
              - illusion: 2 deep_one
              - {mirage: deep_water, to: 6 random tiles in view where it is bare and it is open}
      # In the Engine Halls
      - when: signal
        if: [event is local_vision, depth >= 13, depth <= 15]
        do:
          - one_of:
              - {say: The pumps have fallen into step with your pulse. Or it with them., tone: eerie}
              - illusion: fire_elemental
              - {mirage: steam_grate, to: 5 random tiles in view where it is bare and it is open}
      # In the Elder City
      - when: signal
        if: [event is local_vision, depth >= 16, depth <= 18]
        do:
          - one_of:
              - {say: "The last panel of the mural shows you, reading the mural.", tone: eerie}
              - illusion: shoggoth
              - {mirage: black_ice, to: 6 random tiles in view where it is bare and it is open}
      # In the Gulf
      - when: signal
        if: [event is local_vision, depth >= 19, depth <= 22]
        do:
          - one_of:
              - {say: You have been falling for some time. The floor is keeping pace., tone: eerie}
              - illusion: flying_polyp
              - {mirage: chasm, to: 5 random tiles in view where it is bare and it is open}
      # In R'lyeh
      - when: signal
        if: [event is local_vision, depth >= 23]
        do:
          - one_of:
              - {say: "You wake in your own bed, thank God. You blink.", tone: eerie}
              - illusion: star_spawn_greater
              - {mirage: stairs_down, to: 1 random tile in view where it is bare and it is open}
