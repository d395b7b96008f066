# How roused the floor is as a whole, and who watches from below.
meters:
  alarm:
    name: Alertness
    flavor: Kills, horns, spies, wires and empty cells raise it. It falls by 1 in 50 turns, and by half on the stairs.
    range: 0..100
    shown: number
    quiet: true
    bands:
      - {range: 0..10}
      - name: suspected
        range: 11..25
        rules:
          - when: start
            limit: once per floor
            describe: Some doors are locked.
            do: [{say: Bolts are shot home in the passages., tone: bad}, {paint: locked_door, to: 3 random tiles on floor where it is door}]
          - when: turn
            every: 200
            describe: One more patrol sets out every {every} turns.
            do:
              - spawn: denizen with wandering
                side: foe
                reward: true
                to: 1 random tile on floor where it is open and it is not in_line and distance > 10
      - name: hunted
        range: 26..50
        tone: bad
        rules:
          - when: turn
            every: 150
            describe: Reinforcements arrive every {every} turns.
            do: &reinforce
              - {say: Boots ring on the stairs., tone: bad}
              - {spawn: denizen, side: foe, reward: true, to: 1 random tile on floor where it is stairs_up or it is stairs_down}
          - when: discover
            if: chance 10%
            limit: once per floor
            describe: A room that is new to you may hold an ambush.
            do: &ambush
              - {say: "They knew that you would come this way. An ambush!", tone: danger}
              - {spawn: denizen, side: foe, reward: true, to: 2 random tiles within 4 where it is open and distance > 1}
      - name: hunted by all
        range: 51..100
        tone: danger
        rules:
          - when: turn
            every: 40
            if: chance 25%
            describe: The lords of the floor may wake, and come looking for you.
            do: [{to: foes on floor where it is unique, do: [rouse: 40, apply: sent for 40]}]
          - {when: turn, every: 80, describe: "Reinforcements arrive every {every} turns.", do: *reinforce}
          - {when: discover, if: chance 20%, limit: once per floor, describe: A room that is new to you may hold an ambush., do: *ambush}

traits:
  intruder:
    name: Intruder
    hidden: true
    rules:
      - when: kill
        if: self wears no hushing
        do:
          - {say: "It never woke, but it will be missed. Alertness +1.", if: other.stirred = 0}
          - {say: Its fall is heard. Alertness +2., if: other.stirred = 1}
          - {say: The din of the fight carries. Alertness +3., if: other.stirred = 2}
          - adjust: {alarm: 1 + other.stirred}
      - {when: turn, every: 50, do: [adjust: {alarm: -1}]}
      - {when: leave, do: [adjust: {alarm: alarm / 2 - alarm}]}
      - {when: arrive, if: depth >= 16 and self is not victorious, do: [apply: watched]}
      - when: arrive
        if: depth <= 5
        describe: Roots have broken into the passages of the Outer Pits.
        do:
          - to: 4 random tiles on floor where it is bare and it is not indoors
            do: [{paint: root_tunnel, to: tiles near 4 where it is bare and it is not indoors}]
      - when: leave
        if: count(allies on floor where it is prisoner) > 0
        describe: Freed prisoners go their own way at the stairs. The soldier stays for three floors.
        do:
          - to: allies on floor where it is prisoner
            do:
              - adjust: {floors_served: 1}
              - {do: [say: "{it} takes the other stair, toward daylight.", remove: it], if: it is not gondorian_soldier or it.floors_served > 3}

templates:
  on_the_trail:
    name: "{base}"
    rules: [{when: start, describe: It comes knowing where you are., do: [apply: sent for 40]}]

statuses:
  sent: {name: Hunting, hidden: true, mods: [flag: hunting]}
  watched:
    name: The Eye
    state: under the Eye
    tone: eerie
    floor_only: true
    flavor: It knows that something has come in, and it does not sleep.
    rules:
      - when: turn
        every: 1d10 + 10 + max(0, will + stealth) / 4
        if: self is not overlooked and (depth = 20 or self wears necromancers_circlet or self fails will vs 15)
        describe: >-
          About every {if} turns, and less often with Will and Stealth, the Eye searches. Unless your Will beats {vs}, it
          sends its nearest servant to you. On its master's floor no Will can turn it aside. With {if 2} Stealth or more you
          feel it coming, and may hide by keeping still.
        do:
          - if: stealth >= 8 and self wears no necromancers_circlet
            do:
              - {say: "The Eye is turning this way. Keep still, and Stealth may hide you.", tone: eerie}
              - apply: sought for 3
            else: &found
              - {say: "The Eye finds you, and sends a servant.", tone: eerie}
              - {apply: sent for 30, to: 1 nearest foe on floor where it is not hunting and it is not unique}
      - when: turn
        every: 5
        if: count(tiles within 2 where it is morgul_brazier) > 0 and self fails will vs 9 - 10 * steadfast
        describe: Within two tiles of a Morgul brazier, a check of Will every {every} turns keeps off fear.
        do: [apply: afraid for 3]
  sought:
    name: Keep still
    tone: danger
    floor_only: true
    flavor: It looks for what moves.
    rules:
      - when: expire
        if: self is watched
        describe: >-
          When this runs out, the Eye sends its nearest servant to you. It passes over you if you are waiting and your
          Stealth beats {vs}, and then it leaves you alone for {for} turns.
        do:
          - if: self is waiting and self passes stealth vs 18
            do: [{say: "The Eye sees only stone, and turns elsewhere.", tone: good}, apply: overlooked for 60]
            else: *found
  overlooked: {name: Overlooked, tone: good, floor_only: true, flavor: The Eye is searching other halls.}
