# A monster never uses an ability that would do nothing, so this one heals only those who are hurt.
monsters:
  shaman: {extends: rat, name: Shaman, glyph: a, tactics: [use mend on allies in view]}

abilities:
  mend: {name: Mend, magic: true, cooldown: 3, aim: {range: 6, shape: gaze}, do: [adjust: {hp: 5}]}

scenarios:
  a shaman heals the wounded ally, as often as its cooldown lets it:
    map: |
      @#.a
      ##.s
      ##.b
    legend: {a: bear, b: bear, s: shaman}
    set: {b.hp: 10}
    rig: {monsters: act}
    steps:
      - wait 4
      - expect: [b.hp rose by 5, a.hp is unchanged]
      - wait
      - expect: b.hp rose by 5
