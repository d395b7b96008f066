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
          - if: self is victorious
            do: [{say: "No one rises from the throne, but the hill groans without its master. Climb!", tone: bad}]
            else: [{say: "Far off, something rises from a throne. The whole hill groans. Climb!", tone: danger}]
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
        if: self is not victorious and self is not ring_worn
        describe: He reaches each floor {for} turns after you, at the place where you stood after {for 2}.
        do: [apply: one_floor_ahead for 20, apply: foreboding for 10]
      - when: arrive
        if: depth = 1
        limit: once per run
        describe: On the last floor you feel the open air.
        do: [{say: A cold air moves on your face. The gate is near., tone: good}]
      - when: turn
        every: 15
        limit: twice per floor
        describe: Every {every} turns, up to {limit} times on a floor, the roof cracks nearby and then falls.
        do:
          - to: 1 random tile in view where it is bare and distance >= 2 and distance <= 5
            do: [{say: The roof cracks overhead., tone: bad, to: player}, {paint: falling_roof, to: tiles near 1 where it is bare}]
      - when: arrive
        if: depth <= 15 and self is not ring_worn and self is not victorious
        limit: once per run
        describe: At 750 feet you must put the Ring on, or lose a point of an attribute to its weight.
        do: [scene: ring_whispers]
      - {when: arrive, if: depth <= 10 and self is not ring_worn and self is not victorious, limit: once per run, describe: So you must at 500 feet., do: [scene: ring_promises]}
      - {when: arrive, if: depth <= 5 and self is not ring_worn and self is not victorious, limit: once per run, describe: And at 250 feet., do: [scene: ring_pleads]}

  # The Ring makes its wearer fitter to fight through the guards, and leaves less time to go round them.
  ring_worn:
    name: Ring-bound
    state: bound to the Ring
    tone: eerie
    flavor: It weighs nothing now, and it will not come off.
    mods: [add: {str: 2, con: 1}]
    rules:
      - when: arrive
        if: self is not victorious
        describe: Sauron reaches each floor only {for} turns after you, at the place where you stood after {for 2}.
        do: [apply: one_floor_ahead for 13, apply: foreboding for 7]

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

scenes:
  ring_whispers:
    name: The Last of the Seven
    text: |
      At the head of the stair you fall to one knee. The Ring has been growing heavier with every step, and now it drags at you like an anvil.

      A thought comes, so quietly that it might be your own. It was made to be worn. It is only heavy because it is carried.
    options: &burden
      - name: Bear it
        describe: You lose a point of Strength, Dexterity, Constitution or Grace, at random.
        do: [one_of: [raise: {str: -1}, raise: {dex: -1}, raise: {con: -1}, raise: {gra: -1}]]
      - name: Put it on
        describe: It gives +{str} Strength and +{con} Constitution, and takes no more. But Sauron will come sooner and nearer on every floor, and it will not come off.
        do: [{say: The Ring closes on your finger. Far below you something is glad., tone: eerie}, apply: ring_worn]
  ring_promises:
    name: The Last of the Seven
    text: |
      Half the hill is beneath you, and you carry the other half.

      "Durin's heirs wore it for an age," says the quiet voice, "and I never mastered one of them. Are you so much less than they? Thrór had halls of gold by it. You ask only for the strength to climb."
    options: *burden
  ring_pleads:
    name: The Last of the Seven
    text: |
      There are roots in the roof again. You find that you have taken out the Ring, and do not know how long you have been looking at it.

      The voice has no more promises. "So near," it says, "and you will fall on the last stair, for pride. And he will have kept his hand shut five years for nothing."
    options: *burden
  throne_empty:
    name: The Shadow Departs
    text: |
      You name him, and bid him go. For a long moment nothing moves in all the hill. Then the Rod shines like a star seen from the bottom of a well, and the great shape thins, and leans, and is drawn away eastward with a cry.

      The victory is yours, whatever now befalls. His servants do not yet know that they are masterless. You may go on among them, or lay down the errand here by giving up the run.
  rod_broken:
    name: The Rod Is Broken
    text: |
      You name him, and bid him go, and for the space of a breath the dark gives back. Then he laughs. The Rod bursts in your hands, and its light goes out of the world.

      Nothing now will cast him out. There is still the errand on which you were sent: the Ring, the Key and the gate.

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
    if: self has ring_of_thrain and self has key_to_erebor and self is on gate
    refusal: Not without the Ring of Thráin and the Key to Erebor, and you must stand in the gateway itself.
    describe: Wins the game.
    do: [finish: escape]
  banish:
    name: Banishment
    flavor: The Rod will not bear a second attempt.
    announce: You raise the Rod of the Istari.
    if: natural lore >= 12 and natural will >= 10 and count(foes within 5 where it is sauron) > 0
    refusal: It takes 12 points bought in Lore, 10 in Will, and Sauron within five tiles.
    describe: >-
      Your Will and a third of your Lore are set against Sauron's Will of twenty. Level with him, you prevail a little
      less than half the time; five ahead, five times in six. That wins the game. Failure destroys the Rod and deals you
      {damage} damage.
    do:
      - if: self passes will vs 20 - lore / 3
        do:
          - remove: foes within 5 where it is sauron
          - cure: [watched, one_floor_ahead, foreboding]
          - apply: victorious
          - finish: banishment
          - scene: throne_empty
        else:
          - spend: rod_of_the_istari
          - damage: 8d4 sorcery
          - scene: rod_broken
