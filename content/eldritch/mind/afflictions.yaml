# Lasting madness. Falling into a worse state for the first time, or some sights, makes the player pick one of two.
# Each has a cost and an insight.
scenes:
  affliction:
    name: Something Gives
    text: Your mind cannot hold all of this in its present shape. It offers you two others.
    offers: {talents: affliction, count: 2}
  sight_that_stays:
    extends: affliction
    name: A Sight That Stays
    text: You will not be able to stop having seen that. Your mind offers you two ways of living with it.

talents:
  affliction: {abstract: true, replace: {tags: [affliction]}}

  fear_of_the_dark:
    extends: affliction
    name: Fear of the Dark
    flavor: You listen so hard that you can hear them blink.
    mods: [{add: {accuracy: -2}, if: self is dark}]
    rules: [{when: turn, every: 3, if: self is dark, describe: "In the dark you sense every foe within {within} tiles.", do: [{apply: overheard for 4, to: foes near 8}]}]
  counting:
    extends: affliction
    name: Counting
    flavor: Every flagstone, every time. That is how you notice the odd ones.
    rules:
      - when: discover
        describe: In each new room you lose a turn to counting, and find all that is hidden there.
        do: [{reveal: hidden, to: tiles in room}, apply: counting for 2]
  paranoia:
    extends: affliction
    name: Paranoia
    flavor: The shopkeepers are in on it, and you were right about the rest.
    mods: [flag: sees_invisible, {add: {prices: 30}, describe: "Vendors charge you {prices}% more."}]
  insomnia:
    extends: affliction
    name: Insomnia
    flavor: Nothing can put you under, including you.
    immune: [hold]
    mods: [scale: {max_hp: -10%, max_mana: -20%}]
  pyromania:
    extends: affliction
    name: Pyromania
    flavor: They would look so much better lit.
    rules:
      - {when: kill, do: [{paint: flames, to: tiles within 1 around other where count(all within 0 around it) = 0}], describe: What you kill bursts into flames.}
      - {when: step, if: tile is water, limit: once per 20 turns, do: [adjust: {sanity: -1}]}
  fear_of_water:
    extends: affliction
    name: Fear of Water
    flavor: You know what lives in it, and exactly where to hit that.
    mods:
      - {add: {defense: -4}, if: self is on water}
      - {scale: {damage_dealt: 50%}, if: other is on water}
  claustrophobia:
    extends: affliction
    name: Claustrophobia
    flavor: The walls are closer than they were, and you are through before they meet.
    mods: [{add: {accuracy: -4, move_time: -30}, if: self is narrow}]
  agoraphobia:
    extends: affliction
    name: Agoraphobia
    flavor: There is far too much room in a room.
    mods:
      - {add: {defense: -2}, if: self is not narrow}
      - {scale: {damage_dealt: 25%}, if: self is narrow}
  bloodlust:
    extends: affliction
    name: Bloodlust
    flavor: It is the only time that the noise stops.
    rules:
      - {when: kill, if: other is not summoned, do: [adjust: {sanity: 1}]}
      - {when: turn, every: 60, if: self is not threatened, do: [adjust: {sanity: -1}]}
  tongues:
    extends: affliction
    name: Speaking in Tongues
    flavor: You keep finishing their incantations for them, wrongly.
    mods: [add: {stealth: -30}]
    rules:
      - when: turn
        if: count(foes within 6 where it is winding) > 0
        limit: once per 30 turns
        describe: Once in {per} turns you shout down a foe that is winding up, and the floor hears it.
        do: [{say: You shout something that is not a word., tone: eerie}, {apply: stunned for 1, to: 1 nearest foe within 6 where it is winding}, noise: 12]
  hypochondria:
    extends: affliction
    name: Hypochondria
    flavor: Every scratch is the end, and every tonic a miracle.
    rules:
      - {when: use, if: item is healing_potion, do: [adjust: {hp: 25% of max_hp}]}
      - {when: hurt, if: damage is poison or damage is acid, do: [adjust: {sanity: -1}]}
  avarice:
    extends: affliction
    name: Avarice
    flavor: Coins are so restful. Corks are an agony.
    rules:
      - {when: take, if: item is gold, limit: 5 per floor, do: [adjust: {sanity: 2}]}
      - {when: use, if: item is tactical or item is healing_potion, do: [adjust: {sanity: -3}]}
  fugue:
    extends: affliction
    name: Fugue
    flavor: You come to yourself somewhere else, with less in your pockets.
    rules:
      - when: hurt
        if: [hp * 4 < max_hp, hp > 0, self is threatened]
        limit: once per floor
        describe: Once per floor, when you are nearly dead, you drop some of your things and wake elsewhere.
        do: [{drop: any, count: 2}, teleport: 1 random tile on floor where it is open and it is bare and it is not visible]
  amnesia:
    extends: affliction
    name: Amnesia
    flavor: You have the feeling that you have forgotten something dreadful, and also how to duck.
    mods: [{scale: {damage_taken: -30%}, if: damage is horror}, add: {saves: -3}]
  grave_talk:
    extends: affliction
    name: Talking to the Dead
    flavor: They know the way about, and they do go on.
    rules:
      - when: kill
        limit: once per 150 turns
        describe: Once in {per} turns, what you kill tells you the way for {within} tiles around, which costs {sanity} sanity.
        do: [{reveal: layout, to: tiles near 20}, adjust: {sanity: -2}]
  grandeur:
    extends: affliction
    name: Delusions of Grandeur
    flavor: You were meant for great opponents, and cannot be seen to fail.
    mods: [{scale: {damage_dealt: 35%}, if: other is boss or other is named or other is champion or other is chief}]
    rules: [{when: miss, limit: once per 20 turns, do: [adjust: {sanity: -1}]}]
  flagellant:
    extends: affliction
    name: Mortification
    flavor: Pain is the only thing down here that is on your side.
    mods: [{scale: {damage_dealt: 35%}, if: hp * 2 < max_hp}]
    rules: [{when: use, if: item is healing_potion, do: [adjust: {sanity: -6}]}]
  the_shakes:
    extends: affliction
    name: The Shakes
    flavor: You are never quite where you or they are aiming.
    mods: [add: {accuracy: -2, elusion: 15}]

statuses:
  overheard: {name: Overheard, hidden: true, mods: [flag: sensed]}
  counting: {name: Counting, flavor: It has to come out even., mods: [flag: helpless]}
