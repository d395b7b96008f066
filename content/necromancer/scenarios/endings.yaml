scenarios:
  Thráin dies as you reach him, and taking his things begins the pursuit:
    map: "o@.st#d"
    legend: {s: pit_straw, t: thrain, o: sealed_shaft, d: locked_door}
    depth: 20
    steps:
      - move to s
      - choose "brought here"
      - choose
      - expect: [t is thrains_body, self is on trodden_straw]
      - use take_heirlooms at t
      - expect: [self has ring_of_thrain, self has key_to_erebor, self is pursued, will rose by 3, smithing rose by 2]
      - expect: [o is open_shaft, d is open_door]
  only the pursued can leave floor 20:
    map: "@<"
    depth: 20
    steps: [move east, go up, expect: refused, apply: pursued, go up, expect: depth = 19]
  Sauron comes 20 turns behind you, at the place where you stood after 10:
    depth: 18
    steps:
      - apply: pursued
      - travel: -1
      - remove: foes on floor
      - wait 10
      - expect: self is on gathering_dark
      - wait 8
      - expect: count(foes on floor where it is sauron) = 0
      - wait 2
      - expect: count(foes within 2 where it is sauron) = 1
  in the chase a floor is known, and has one open stair with a guard, and one barred:
    depth: 8
    steps:
      - apply: pursued
      - travel: -1
      - expect: [count(tiles on floor where it is stairs_up and it is known) = 1, count(tiles on floor where it is barred_stairs) = 1]
      - expect: count(foes on floor where it is posted) = 1
  a guard holds its post until it is wounded:
    map: "@.........a"
    legend: {a: olog_hai with posted}
    rig: {monsters: act}
    steps: [{rouse: 40, to: a}, wait 10, expect: distance to a = 6, {damage: 1 sorcery, to: a}, wait 3, expect: distance to a = 3]
  the pursuit sends out a new enemy, out of sight:
    map: "@#..........."
    depth: 20
    steps: [apply: pursued, expect: count(foes on floor) = 1]
  the roof cracks, and then falls:
    steps: [apply: pursued, wait 15, expect: [view shows falling_roof, view shows no rubble], wait 4, expect: view shows rubble]
  it hurts whoever stays beneath:
    steps: [paint: falling_roof, expect: self is marked, wait 4, expect: self took 10]
  a shaft saves a floor:
    {map: "@x", legend: {x: open_shaft}, depth: 9, steps: [use climb_shaft at x, expect: depth = 7]}
  the Ring weighs more on floors 15, 10 and 5:
    depth: 17
    steps:
      - apply: pursued
      - travel: -1
      - expect: str is unchanged
      - travel: -1
      - expect: scene has "like an anvil"
      - choose "Bear it"
      - expect: str fell by 1
      - travel: -4
      - expect: str is unchanged
      - travel: -1
      - choose "Bear it"
      - expect: str fell by 1
      - travel: -5
      - choose "Bear it"
      - expect: str fell by 1
      - travel: -4
      - expect: log has "The gate is near"
  once the Ring is worn it gives strength and takes none, and Sauron comes after 13 turns:
    depth: 16
    steps:
      - apply: pursued
      - travel: -1
      - choose "Put it on"
      - expect: [str rose by 2, con rose by 1]
      - travel: -10
      - remove: foes on floor
      - wait 12
      - expect: [str is unchanged, count(foes on floor where it is sauron) = 0]
      - wait
      - expect: count(foes within 2 where it is sauron) = 1
  the Ring can still be put on at 500 feet:
    depth: 16
    steps: [apply: pursued, travel: -1, choose "Bear it", travel: -5, choose "Put it on", expect: self is ring_worn]
  and at 250 feet:
    depth: 16
    steps: [apply: pursued, travel: -1, choose "Bear it", travel: -5, choose "Bear it", travel: -5, choose "Put it on", expect: self is ring_worn]
  the Ring shows false gold, and draws you to it:
    hero: {has: ring_of_thrain}
    steps:
      - wait 14
      - expect: view shows false_gold
      - wait 6
      - expect: log has "before you know"
  false gold is gone when reached, and wastes a turn:
    {map: "@x", legend: {x: false_gold}, steps: [move east, expect: [view shows no false_gold, log has "grit", turn rose by 2]]}
  the gate opens only to the Ring and the Key:
    hero: {has: ring_of_thrain}
    map: "@x"
    legend: {x: gate}
    steps: [move east, use leave, expect: refused "Not without", give: key_to_erebor, use leave, expect: run ended in escape]
  the gate cannot be opened past its guard:
    hero: {has: [ring_of_thrain, key_to_erebor]}
    map: "@x"
    legend: {x: {terrain: gate, monster: olog_hai}}
    steps: [use leave at x, expect: refused "in the gateway"]
  the ending remembers that the Ring was worn:
    hero: {has: [ring_of_thrain, key_to_erebor]}
    map: "@x"
    legend: {x: gate}
    steps: [apply: ring_worn, move east, use leave, expect: [run ended in escape, ending has "in your cloak"]]

  the ending remembers the cells:
    hero: {has: [ring_of_thrain, key_to_erebor]}
    map: "@x"
    legend: {x: gate}
    set: {forsaken: 1}
    steps: [move east, use leave, expect: [run ended in escape, ending has "about the cells"]]
  Sauron speaks to those who come before his throne:
    {map: "@......s", legend: {s: sauron}, depth: 20, steps: [wait, expect: scene has "This is Sauron"]}

  any forge joins the Rod, with no skill:
    hero: {has: [upper_staff, lower_staff]}
    map: "@x"
    legend: {x: dying_forge}
    steps: [use assemble at x, expect: [self has rod_of_the_istari, self has no upper_staff, lore = gra + 5]]
  each new floor has a forge for whoever holds both halves:
    hero: {has: [upper_staff, lower_staff]}
    depth: 15
    steps: [travel: 1, expect: count(tiles on floor where it is anvil) = 1]
  a half of the staff turns up again until it is taken:
    depth: 8
    steps:
      - travel: 1
      - expect: count(items on floor where it is upper_staff) = 1
      - seize: items on floor where it is upper_staff
      - travel: 1
      - expect: count(items on floor where it is upper_staff) = 0

  wizard:
    abstract: true
    hero: {has: rod_of_the_istari}
    map: "@...s"
    legend: {s: sauron}
    depth: 20
    set: {xp: 20000}
  Banishment needs bought Lore and Will:
    extends: wizard
    steps: [train lore 12 times, train will 9 times, use banish, expect: refused "10 in Will"]
  Banishment wins at once, and the run may go on without Sauron:
    extends: wizard
    rig: {checks: pass}
    steps:
      - train lore 12 times
      - train will 10 times
      - use banish
      - expect: [s is dead, run goes on, log has "bid him go", scene has "victory is yours"]
      - choose
      - {spawn: sauron, side: foe}
      - expect: count(foes on floor) = 0
      - resign
      - expect: run ended in banishment
  a failed Banishment destroys the Rod:
    extends: wizard
    steps:
      - train lore 12 times
      - train will 10 times
      - use banish
      - expect: [self has no rod_of_the_istari, self took 20 sorcery, s is sauron, scene has "still the errand"]
  before the throne, the Rod is cold to the weak:
    extends: wizard
    steps: [wait, expect: scene lacks "trembles", choose "cold", expect: log has "firmer hold"]
  it trembles for one who is near Sauron's match:
    extends: wizard
    steps: [set: {will: 15, lore: 12}, wait, expect: scene lacks "is cold", choose "trembles", expect: log has "firmer hold"]
  it burns for one who outmatches him:
    extends: wizard
    steps: [set: {will: 22, lore: 18}, wait, expect: scene lacks "trembles", choose "burns", expect: log has "firmer hold"]
  after the Banishment no one rises from the throne, and the Ring is silent:
    depth: 16
    steps: [apply: victorious, apply: pursued, expect: log has "No one rises", travel: -1, wait, expect: str is unchanged]
