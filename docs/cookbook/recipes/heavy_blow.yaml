# A `windup` marks its tiles, and lands on just those. A stun or a push breaks it.
monsters:
  ogre: {extends: bear, name: Ogre, glyph: o, tactics: [use smash]}

abilities:
  smash:
    name: Smash
    windup: 1
    cooldown: 2
    warning: "{self} {raises|raise} a club!"
    aim: {range: 1, shape: spot}
    do: [damage: 15 physical]

scenarios:
  a hero who stays on the mark is smashed: &ogre
    map: ".@o."
    legend: {o: ogre}
    rig: {monsters: act}
    steps:
      - wait
      - expect: [log has "raises a club", self is marked, o is winding, self took nothing]
      - wait
      - expect: [self took 15 physical, self is not marked]
  one who steps aside is not:
    <<: *ogre
    steps:
      - wait
      - move west
      - expect: [smash was used, self took nothing]
  a push breaks it:
    <<: *ogre
    steps:
      - wait
      - {push: 1, to: o}
      - expect: [log has "broken off", self is not marked]
