# Cries that bring others. Each takes some turns, in which its maker can be killed, shoved or frightened.
abilities:
  shriek:
    name: Shriek
    announce: "{self} shrieks that there is a stranger in the pits."
    limit: once per run
    describe: Wakes those within {within} tiles.
    do: [{rouse: 30, to: allies within 3}, noise: 5]
  sound_horn:
    name: Horn
    warning: "{self} fumbles for its horn."
    announce: The horn brays down the passages.
    windup: 2
    limit: once per run
    describe: Wakes all within {within} tiles, and raises Alertness by {alarm}.
    do:
      - {rouse: 30, to: allies near 8}
      - {to: player, do: [{say: "The horn is answered from far off. Alertness +3.", tone: bad}, adjust: {alarm: 3}]}
  screech:
    name: Screech
    warning: "{self} spreads its wings and fills its chest."
    announce: "{self} screeches."
    windup: 2
    cooldown: 20
    describe: Makes a noise that may wake everything nearby.
    do: [noise: 10]
  spy:
    name: Spy
    warning: "{self} cocks its head, and studies you."
    announce: "{self} croaks, and makes off with the news."
    windup: 3
    cooldown: 4
    aim: {range: 8, shape: gaze}
    describe: If it keeps you in sight it makes off, and if it then lives {for} turns, Alertness rises by 5.
    do: [{apply: bearing_news for 10, to: self}]
  rally:
    name: Rally
    warning: "{self} draws breath to call its guards."
    announce: "{self} bellows, and its guards come running."
    windup: 2
    cooldown: 10
    chance: 40%
    limit: twice per run
    do: [spawn: 2 orc_warrior]
  hatch:
    name: Spawn
    warning: The egg sacs begin to heave.
    announce: An egg sac splits.
    windup: 2
    cooldown: 12
    if: count(allies near 8 where it is egg_sac) > 0
    describe: Hatches a Mirkwood Spider.
    do: [{spawn: mirkwood_spider, to: 1 random ally near 8 where it is egg_sac}]
  howl:
    name: Howl
    warning: "{self} lifts its muzzle."
    announce: "{self} howls, and is answered."
    windup: 2
    chance: 20%
    limit: once per run
    describe: Brings a Warg, and sets every wolf on the floor on your trail for {for} turns.
    do: [spawn: warg, {apply: sent for 30, to: allies on floor where it is wolf}]

statuses:
  bearing_news:
    name: Spying
    mods: [flag: fleeing]
    rules:
      - when: expire
        describe: When this runs out, Alertness rises by {alarm}.
        do:
          - {to: player, do: [{say: "The crow has reached its masters. Alertness +5.", tone: bad}, adjust: {alarm: 5}]}
          - remove: self
