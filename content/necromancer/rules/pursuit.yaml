# From the taking of the Ring and the Key to the gate.
# The hero is shown each floor, so that the chase is a choice of routes and not a blind search. Sauron is slower than the
# hero but starts close behind, so every turn spent on a guard, a lock or a detour is ground lost.
statuses:
  pursued:
    name: Pursued
    state: pursued
    tone: danger
    flavor: Through the Ring you feel the shape of the stone, and through the Ring he feels you.
    rules:
      - when: start
        describe: Sauron wakes, and the sealed shafts and locked doors burst open.
        do:
          - {say: "Far off, something rises from a throne. The whole hill groans. Climb!", tone: danger}
          - {paint: open_shaft, to: tiles on floor where it is sealed_shaft}
          - {paint: open_door, to: tiles on floor where it is locked_door}
          - noise: 20
      - when: start
        describe: One more of his servants sets out on this floor.
        do:
          - spawn: denizen with wandering
            side: foe
            reward: true
            to: 1 random tile on floor where it is open and it is indoors and it is not in_line and distance > 10
      - when: arrive
        if: self is not victorious
        describe: You know the plan of each floor that you reach, and one of his servants is sent to hold its stairs.
        do:
          - reveal: map
          - {spawn: stair_guard with posted, side: foe, reward: true, to: 1 nearest tile on floor where it is stairs_up or it is gate}
      - when: arrive
        if: self is not victorious
        describe: He reaches each floor {for} turns after you, at the place where you stood after {for 2}.
        do: [apply: one_floor_ahead for 20, apply: foreboding for 10]
      - when: turn
        every: 15
        limit: twice per floor
        describe: Every {every} turns, up to {limit} times on a floor, the roof cracks nearby and then falls.
        do:
          - to: 1 random tile in view where it is bare and distance >= 2 and distance <= 5
            do: [{say: The roof cracks overhead., tone: bad, to: player}, {paint: falling_roof, to: tiles near 1 where it is bare}]
      - when: arrive
        if: depth <= 15
        limit: once per run
        describe: On climbing to 750 feet, the Ring takes {str} from an attribute until you are out.
        do: &exhaust
          - {say: The Ring has grown heavier., tone: bad}
          - one_of: [raise: {str: -1}, raise: {dex: -1}, raise: {con: -1}, raise: {gra: -1}]
      - {when: arrive, if: depth <= 10, limit: once per run, describe: So it does at 500 feet., do: *exhaust}
      - {when: arrive, if: depth <= 5, limit: once per run, describe: And at 250 feet., do: *exhaust}

  foreboding:
    name: Foreboding
    hidden: true
    floor_only: true
    rules:
      - when: expire
        describe: The dark gathers where you stand.
        do: [{say: The dark begins to gather where you stand., tone: eerie}, {paint: gathering_dark, to: tile}]
  one_floor_ahead:
    name: He is coming
    tone: danger
    floor_only: true
    rules:
      - when: expire
        if: count(foes on floor where it is sauron) = 0
        describe: When this runs out, Sauron steps from the gathering dark.
        do:
          - {say: The dark behind you stands up. He is here., tone: danger}
          - spawn: sauron
            side: foe
            reward: true
            to: 1 nearest tile on floor where it is gathering_dark or (it is stairs_down and count(tiles on floor where it is gathering_dark) = 0)

  victorious: {name: Victorious, tone: good, flavor: The throne of Dol Guldur is empty.}

terrain:
  gathering_dark: {name: gathering dark, flavor: He will come through it. Be far away., glyph: "&", color: purple, layer: zone, lasts: 12}
  falling_roof:
    name: cracking roof
    flavor: Run through, or go round. It will not be open for long.
    glyph: "`"
    color: orange
    layer: zone
    lasts: 3
    warning: true
    becomes: rubble
    rules: [{when: expire, describe: "When it falls, it deals {damage} damage to whoever is beneath.", do: [damage: 4d4]}]

tables:
  # The upper floors' own monsters would not delay a hero who has been to the bottom.
  stair_guard:
    monsters: [olog_hai, easterling_warrior, black_numenorean, barrow_wight, mirk_troll, skeleton_warrior, great_spider]

templates:
  posted:
    name: "{base}"
    rules: [{when: start, describe: It comes unwary., do: [rouse: -5]}]
    tactics: [{do: guard within 4, if: self is not harmed, describe: "It has orders to hold the stairs, and keeps within {within} tiles of them until it is wounded."}]

abilities:
  leave:
    name: Leave Dol Guldur
    announce: You put your shoulder to the gate.
    if: self has ring_of_thrain and self has key_to_erebor
    refusal: Not without the Ring of Thráin and the Key to Erebor.
    describe: Wins the game.
    do: [finish: escape]
  banish:
    name: Banishment
    flavor: The Rod will not bear a second attempt.
    announce: You raise the Rod of the Istari.
    if: natural lore >= 12 and natural will >= 10 and count(foes within 5 where it is sauron) > 0
    refusal: It takes 12 points bought in Lore, 10 in Will, and Sauron within five tiles.
    describe: Your Will against Sauron's banishes him, and wins the game. Failure destroys the Rod and deals you {damage} damage. Only points that you have bought count toward what it asks.
    do:
      - if: self passes will vs 20
        do:
          - remove: foes within 5 where it is sauron
          - cure: [watched, one_floor_ahead, foreboding]
          - apply: victorious
          - finish: banishment
        else:
          - {say: He laughs. The Rod bursts in your hands., tone: danger}
          - spend: rod_of_the_istari
          - damage: 8d4 sorcery
