# What each monster winds up, and that there is a way out of it.
defaults:
  # A new level or a broken mind brings a scene, which only the scenarios about scenes want to answer.
  scenarios: {rig: {scenes: false}}

scenarios:
  # A hero whom no sight unsettles, in a room with space to dodge.
  practice:
    abstract: true
    set: {max_sanity: 10000}
    rig: {monsters: act}
    legend: {x: floor, y: floor}
  toe to toe:
    abstract: true
    extends: practice
    map: |
      .........
      ....x....
      ...@m....
      .........
      .........
  across the room:
    abstract: true
    extends: practice
    map: |
      ...........
      ...........
      ....@..m...
      ...........
      ...........

  a zombie's heavy blow lands on a hero who stays:
    extends: toe to toe
    legend: {m: zombie}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: self took 15 physical

  a step aside leaves the heavy blow nothing to hit:
    extends: toe to toe
    legend: {m: zombie}
    steps:
      - wait
      - expect: self is marked
      - move to x
      - expect: [heavy_blow was used, self took nothing]

  a cave spider webs the marked tile, and bites the webbed harder:
    extends: toe to toe
    legend: {m: cave_spider}
    rig: {monsters: idle}
    steps:
      - m: hit
      - expect: hp fell
      - apply: webbed for 3
      - m: hit
      - expect: hp fell by about 3 * last
      - cure: webbed
      - rig: {monsters: act}
      - wait 2
      - expect: log has "caught in a web"

  a skeleton lunges:
    extends: toe to toe
    legend: {m: skeleton}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: self took 16 physical

  a giant spider waits until its prey is near, and pounces:
    extends: practice
    map: "@...m"
    legend: {m: giant_spider}
    steps:
      - wait 3
      - expect: [distance to m = 4, m is not winding]
      - move east
      - wait
      - expect: [self took 12 physical, distance to m = 1]

  an orc charges and knocks its victim back:
    extends: across the room
    legend: {m: orc}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [self took 24 physical, log has "charges"]

  a hurt orc swings wildly:
    extends: toe to toe
    legend: {m: orc}
    set: {m.hp: 5}
    steps:
      - wait 2
      - expect: heavy_blow was used

  a worm bursts up beside its victim:
    extends: across the room
    legend: {m: worm}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [self took 37 physical, distance to m = 1]

  a ghoul's grasp paralyzes:
    extends: toe to toe
    legend: {m: ghoul}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [log has "paralyzed", grasp was used]

  a fire vampire bursts and feeds:
    extends: toe to toe
    legend: {m: fire_vampire}
    set: {m.hp: 1}
    steps:
      - wait 2
      - expect: [self took 30 fire, m.hp rose by 15]

  an ogre's rock falls on whoever is there by then:
    extends: practice
    map: |
      ...@...m
      ....x...
      ........
      ....g...
    legend: {m: ogre, g: goblin}
    steps:
      - {apply: entangled, to: monsters on floor}
      - wait
      - expect: self is marked
      - {teleport: x, to: g}
      - {apply: stunned, to: g}
      - move west 2 times
      - expect: [throw_rocks was used, self took nothing, g is dead]

  an ogre at hand uses its club:
    extends: toe to toe
    legend: {m: ogre}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: self took 45 physical

  a deep one nets its victim and hauls:
    extends: across the room
    legend: {m: deep_one}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [self took 36 water, distance to m = 1]

  a ghast leaps:
    extends: across the room
    legend: {m: ghast}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [self took 55 physical, distance to m = 1]

  a byakhee dives:
    extends: across the room
    legend: {m: byakhee}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: self took 36 physical

  a wight's chill drains:
    extends: toe to toe
    legend: {m: wight}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: [self took 60 cold, self is drained]

  two steps back are out of the wight's chill:
    extends: toe to toe
    legend: {m: wight}
    steps:
      - wait
      - move west 2 times
      - expect: [grave_chill was used, self took nothing]

  a mi-go trepans:
    extends: toe to toe
    legend: {m: mi_go}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [self took 40 physical, self took 10 sanity]

  a phantom's stare possesses:
    extends: across the room
    legend: {m: phantom}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: self is possessed

  a stare is broken by a corner:
    extends: practice
    map: |
      x#...
      @...m
    legend: {m: phantom}
    steps:
      - wait
      - expect: m is winding
      - move to x
      - wait
      - expect: [possess was not used, self is not possessed]

  a hunting horror coils:
    extends: toe to toe
    legend: {m: hunting_horror}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [coil was used, log has "wrapped in coils"]

  a lesser star-spawn sweeps its victim aside:
    extends: toe to toe
    legend: {m: star_spawn_lesser}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [self took 62 physical, distance to m = 2]

  a fire elemental throws out a ring:
    extends: toe to toe
    legend: {m: fire_elemental}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: [fire_ring was used, self is burning]

  a high cultist's stare blasts the mind:
    extends: toe to toe
    legend: {m: high_cultist}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: self took 15 sanity

  an elder thing's note stuns:
    extends: across the room
    legend: {m: elder_thing}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: [self took 90 physical, log has "stunned"]

  a chthonian erupts:
    extends: across the room
    legend: {m: chthonian}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: self took 70 physical

  a shoggoth in the open rears up:
    extends: toe to toe
    legend: {m: shoggoth}
    steps:
      - wait 2
      - expect: heavy_blow was used

  a shoggoth fills a corridor:
    extends: practice
    map: ".@.m"
    legend: {m: shoggoth}
    steps:
      - wait 3
      - expect: self took 105 acid

  a vampire lord dominates from afar:
    extends: across the room
    legend: {m: vampire_lord}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: self is dominated

  a vampire lord's bite heals him:
    extends: toe to toe
    legend: {m: vampire_lord}
    set: {m.hp: 1}
    steps:
      - wait 2
      - expect: [hp fell by 60, m.hp rose by 60]

  a flying polyp's wind hurls its victim:
    extends: across the room
    legend: {m: flying_polyp}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [self took 50 magic, distance to m = 6]

  a serpent hypnotizes from afar:
    extends: across the room
    legend: {m: serpent_of_nkai}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: log has "hypnotized"

  a serpent spits a cloud that lingers:
    extends: toe to toe
    legend: {m: serpent_of_nkai}
    steps:
      - wait 2
      - expect: self is on venom_cloud
      - rig: {monsters: idle}
      - wait
      - expect: [self took 6 poison, m took nothing]

  a high priest calls down fire:
    extends: toe to toe
    legend: {m: high_priest}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: [pillar_of_fire was used, self is on flames]

  a greater star-spawn folds the room:
    extends: across the room
    legend: {m: star_spawn_greater}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait 2
      - expect: self took 165 void

  a greater star-spawn at hand sweeps:
    extends: toe to toe
    legend: {m: star_spawn_greater}
    steps:
      - wait
      - expect: [m is winding, self took nothing]
      - wait
      - expect: tentacle_sweep was used
