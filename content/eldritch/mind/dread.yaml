# The clock. campaign.yaml has the rules that wind it up and ease it.
meters:
  gloom:
    name: Dread
    flavor: It gathers while you stay on a floor. A new floor clears it, and what is above 40 costs sanity.
    range: 0..200
    shown: number
    quiet: true
    color: purple
    bands:
      - name: Watched
        range: 100..129
        tone: eerie
        rules:
          - when: start
            do: [{say: The floor has noticed how long you have been here. It would be wise to find the stairs., tone: eerie}]
          - when: turn
            every: 60..120
            describe: There are signs, and nothing worse.
            do:
              - one_of:
                  - {say: Dust sifts down. Something is pacing you on the floor above., tone: eerie}
                  - {say: "Far off, doors are being tried one after another.", tone: eerie}
                  - {say: Your own tracks have been walked in., tone: eerie}
      - name: Hunted
        range: 130..169
        tone: bad
        rules:
          - when: start
            do: [{say: The doors have all been tried. They are coming to look for you., tone: danger}]
          - &visitors
            when: turn
            every: 60..100
            describe: Visitors come hunting you, and are worth nothing.
            do:
              - spawn: natives with vengeful
                side: foe
                to: 1 random tile near 20 where it is open and it is bare and it is not visible
      - name: Haunted
        range: 170..200
        tone: danger
        rules:
          - when: start
            do: [{say: The floor itself has begun to lean on your mind. Leave., tone: danger}]
          - *visitors
          - {when: turn, every: 15, do: [adjust: {sanity: -1}]}

statuses:
  # Which way the hero last took the stairs.
  climbing: {name: Climbing, hidden: true}
