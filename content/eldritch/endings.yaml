endings:
  victory:
    name: Victory
    wins: true
    needs: [kill cthulhu]
    text: >-
      The second time, he stays down. All over the world, sleepers sigh and turn to the cool side of the
      pillow. They will never know what you did, and you climb toward them hoping to forget it too.
  godhood:
    name: Godhood
    wins: true
    needs: [please any, reach altar, use ascend]
    text: >-
      You lie down on the altar, and the dream closes over you like warm water. Cthulhu need never wake
      now. He has your eyes to see with, and your feet to walk up into the towns.
    variants:
      - if: god is nyarlathotep
        text: >-
          Your face comes away easily, and he adds it to the thousand. Somewhere a lecture hall is filling,
          and you find that you have a wonderful demonstration to give.
      - if: god is azathoth
        text: >-
          There is a gap in the ring of pipers, just your size. You take up the flute. The tune has no
          beginning, and the universe will last as long as your breath.
      - if: god is yog_sothoth
        text: >-
          The gate opens, and you are on both sides of it and always were. You watch yourself enter the
          cellar, small and hopeful, and you hold the door.
      - if: god is hastur
        text: >-
          The tatters settle on your shoulders and the twin suns go down behind the lake. The house is
          full. You know all your lines, and you are wearing no mask.
      - if: god is dagon
        text: >-
          Your last breath leaves in a string of silver beads, and you do not miss it. Far down, the lamps
          of a city are being lit for you.
  madness:
    name: Madness
    needs: [drain sanity]
    text: >-
      They find you in the cellar in spring, quite unhurt, drawing a staircase on the wall. You are given
      a clean room and plenty of chalk. You live for many years and never reach the bottom step.
  doom:
    name: Doom
    needs: [wake great_old_one]
    text: >-
      It finishes waking, and looks about, and sees that the world was only something it had been dreaming.
      The stars go first. You have just long enough to be sorry.
  escape:
    name: Escape
    partial: true
    needs: [reach way_out, use escape]
    text: >-
      Rain, and a street, and someone's washing. You are alive, which is more than most can say who went
      down. You move inland, and sleep badly whenever the tide is high.

abilities:
  escape:
    name: Escape
    flavor: Nobody would blame you. Nobody would know.
    confirm: Leave the dungeon for good and end this run?
    steady: true
    do: [finish: escape]
  cold_turkey:
    name: Cold Turkey
    flavor: A rented room, a locked door and a very long fortnight.
    if: addiction > 0
    refusal: You have no habit to break.
    confirm: Sweat it out above ground, while the dungeon fills with monsters again?
    steady: true
    announce: You come back thinner, and clean. The dungeon has not been idle.
    describe: Ends your addiction, with its craving and withdrawal. Every floor fills with monsters again.
    do:
      - adjust: {addiction: -100}
      - cure: [craving, withdrawal, sated, dosed]
      - restock: player
  ascend:
    name: Ascend
    flavor: The altar has been cut to your height.
    if: favor >= 100
    refusal: This altar's god takes only those who have its whole favor.
    confirm: Become this god's avatar and end this run?
    steady: true
    do:
      - apply: triumphant
      - finish: godhood

statuses:
  # The clock rides on the hero, so that taking the stairs does not stop it. It has no `state`, or the
  # log would call it over just as it strikes.
  doomed:
    name: Doom
    flavor: Kill the Great Old One before it is fully awake.
    tone: danger
    rules: [{when: expire, do: [finish: doom]}]

  # What the honors in campaign.yaml look for.
  triumphant: {name: Triumphant, hidden: true}
  chosen: {name: Chosen, hidden: true}
