slots:
  head: Head

templates:
  dented: {name: "dented {base}", rules: [{when: start, limit: once per run, do: [{improve: -1, to: item}]}]}

classes:
  scavenger: {name: Scavenger, flavor: Not fussy., kit: [club +2 with dented, sling with dented, helm with dented]}

weapons:
  club: {name: Club, flavor: Blunt., glyph: ")", damage: 3, mods: [add: {accuracy: power}]}
  sling: {extends: club, name: Sling, range: 5}

armor:
  helm: {name: Helm, flavor: Hard., glyph: "[", slot: head, mods: [add: {armor: 2 + power}]}

items:
  spark_scroll: {name: Scroll of Sparks, flavor: Dry., glyph: "?", uses: 1, use: {aim: {range: 5}, do: [cast: spark]}}
  horn: {name: Horn, flavor: Loud., glyph: "(", use: {limit: once per run, do: [noise: 5]}}
  dowser: {name: Dowser, flavor: Bent., glyph: "(", use: {if: count(foes within 3) = 0, refusal: Not with foes about., do: [reveal: map]}}
  chant_book: {name: Chant Book, flavor: Long., glyph: "?", carried: true, grant: [long_spark]}

abilities:
  spark: {name: Spark, magic: true, aim: {range: 5}, do: [damage: 2 fire]}
  long_spark: {name: Long Spark, windup: 2, aim: {range: 5, shape: gaze}, do: [damage: 5 fire]}

monsters:
  ghost: {extends: rat, name: Ghost, glyph: G, traits: [invisible], rules: [{when: hit, do: [{apply: mute for 3, to: other}]}]}

statuses:
  mute: {name: Mute, mods: [flag: silenced]}

scenarios:
  each piece of starting gear fires its own start rule once:
    hero: {class: scavenger, fresh: true}
    steps:
      - expect: [count(items in pack where it.plus = -1) = 2, count(items in pack where it.plus = 1) = 1]
  each item keeps its own limit, also when it is dropped:
    hero: {has: horn}
    steps:
      - use horn
      - drop horn
      - take
      - use horn
      - expect: refused "never"
      - drop horn
      - give: [horn]
      - use horn
  silence stops a scroll, and does not waste it:
    hero: {has: spark_scroll}
    map: "@g"
    legend: {g: ghost}
    steps:
      - g: hit
      - use spark_scroll at g
      - expect: [refused "magic", self has 1 spark_scroll]
      - wait 3
      - use spark_scroll at g
      - expect: g took 2 fire
  a refusal goes by the foes that the hero can see:
    hero: {has: dowser}
    map: "@..g"
    legend: {g: ghost}
    steps:
      - use dowser
      - move east 2 times
      - use dowser
      - expect: refused "foes about"
  the hero's own wind-up takes its turns, and follows a victim in sight:
    hero: {has: chant_book}
    map: "@....r"
    legend: {r: rat}
    rig: {monsters: act}
    steps:
      - use long_spark at r
      - expect: [turn rose by 3, r took 5 fire, distance to r = 2]
