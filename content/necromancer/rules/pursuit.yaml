# From the taking of the Ring and the Key to the gate.
statuses:
  pursued:
    name: Pursued
    state: pursued
    tone: danger
    flavor: Up. Only up.
    rules:
      - when: start
        describe: Sauron wakes, and the sealed shafts and locked doors burst open.
        do:
          - {say: "Far off, something stands up from a throne. The whole hill groans, and shifts.", tone: danger}
          - {paint: open_shaft, to: tiles on floor where it is sealed_shaft}
          - {paint: open_door, to: tiles on floor where it is locked_door}
          - noise: 20
      - when: start
        describe: One more of his servants sets out on this floor.
        do: &muster
          - spawn: denizen with wandering
            side: foe
            reward: true
            to: 1 random tile on floor where it is open and it is indoors and it is not in_line and distance > 10
      - {when: arrive, if: self is not victorious, describe: So does one on each floor that you reach., do: *muster}
      - when: arrive
        if: self is not victorious
        describe: He reaches each floor {for} turns after you.
        do: [apply: one_floor_ahead for 20]
      - when: turn
        every: 25
        limit: twice per floor
        describe: Every {every} turns, up to {limit} times on a floor, some of the roof comes down nearby.
        do:
          - {say: Part of the roof comes down., tone: bad}
          - to: 1 random tile near 8 where it is bare and it is indoors and distance > 3
            do: [{paint: rubble, to: tiles near 1 where it is bare and it is indoors}]
      - when: arrive
        if: depth <= 15
        limit: once per run
        describe: On climbing to floor {if}, the Ring takes {str} from an attribute until you are out.
        do: &exhaust
          - {say: The Ring has grown heavier., tone: bad}
          - one_of: [raise: {str: -1}, raise: {dex: -1}, raise: {con: -1}, raise: {gra: -1}]
      - {when: arrive, if: depth <= 10, limit: once per run, describe: "So it does on floor {if}.", do: *exhaust}
      - {when: arrive, if: depth <= 5, limit: once per run, describe: "And on floor {if}.", do: *exhaust}

  one_floor_ahead:
    name: He is coming
    tone: danger
    floor_only: true
    rules:
      - when: expire
        if: count(foes on floor where it is sauron) = 0
        describe: Sauron comes up the stairs when this runs out.
        do:
          - {say: The cold comes up the stairs. He is on this floor., tone: danger}
          - {spawn: sauron, side: foe, reward: true, to: 1 nearest tile on floor where it is stairs_down}

  victorious: {name: Victorious, tone: good, flavor: The master of the house is not at home.}

abilities:
  leave:
    name: Leave Dol Guldur
    announce: You put your shoulder to the gate.
    if: self has ring_of_thrain and self has key_to_erebor
    refusal: Not without the Ring of Thráin and the Key to Erebor.
    do: [finish: escape]
  take_heirlooms:
    name: Take the Ring and the Key
    flavor: Be rested, and have room for two things.
    announce: You open his hand. He has been holding them for five years.
    describe: Gives you the Ring of Thráin and the Key to Erebor, and begins the pursuit.
    do:
      - create: ring_of_thrain
      - create: key_to_erebor
      - seize: items within 0 where it is ring_of_thrain or it is key_to_erebor
      - {paint: thrain_at_rest, to: tile}
      - apply: pursued
  banish:
    name: Banishment
    flavor: There is one try.
    announce: You raise the Rod of the Istari.
    if: natural lore >= 12 and natural will >= 10 and count(foes within 5 where it is sauron) > 0
    refusal: It takes 12 points bought in Lore, 10 in Will, and Sauron within five tiles.
    describe: Your Will against Sauron's banishes him, and wins the game. Failure destroys the Rod and deals you {damage} damage.
    do:
      - if: self passes will vs 20
        do:
          - remove: foes within 5 where it is sauron
          - cure: [watched, one_floor_ahead]
          - apply: victorious
          - finish: banishment
        else:
          - {say: He laughs. The Rod bursts in your hands., tone: danger}
          - spend: rod_of_the_istari
          - damage: 8d4 sorcery
