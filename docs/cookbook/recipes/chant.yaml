# A wind-up with no aim marks nothing. Silence breaks it, since it is magic.
monsters:
  cultist: {extends: rat, name: Cultist, glyph: c, tactics: [use summoning]}

abilities:
  summoning: {name: Summoning, magic: true, windup: 3, cooldown: 20, do: [spawn: 2 rat]}

scenarios:
  three turns of chanting bring rats: &cultist
    map: "@....c.."
    legend: {c: cultist}
    rig: {monsters: act}
    steps:
      - wait 3
      - expect: count(foes on floor) = 1
      - wait
      - expect: count(foes on floor) = 3
  silence breaks the chant:
    <<: *cultist
    steps:
      - wait
      - {paint: silence, to: c}
      - wait 3
      - expect: count(foes on floor) = 1
