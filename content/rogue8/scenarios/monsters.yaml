scenarios:
  a Koblin is fast and hits harder beside another:
    map: |
      a@b
      ..c
    legend: {a: koblin, b: koblin, c: koblin}
    steps:
      - a: hit
      - expect: [hp fell by 3, a.speed = 150]
      - b: hit
      - expect: hp fell by 4
  a Koblin steals from the pack, and its corpse keeps the loot until inspected:
    hero: {wears: sword, has: [key]}
    map: "@k"
    legend: {k: koblin}
    rig: {chance: 10}
    steps:
      - k: hit
      - expect: [k has key, self has no key, log has "steals a Key from you"]
      - k: hit
      - expect: self wears sword
      - hit k
      - expect: [k is dead, view shows corpse, view shows no key]
      - cast inspect
      - expect: view shows key
  a Trolorc heals unless fire has touched it:
    hero: {wears: torch}
    map: "@t"
    legend: {t: trolorc}
    set: {t.hp: 20}
    steps:
      - wait 5
      - expect: [t.hp rose by 5, t.speed = 60]
      - use torch at t
      - expect: t took 2 fire
      - wait 8
      - expect: t.hp is unchanged
      - wait 3
      - expect: t.hp rose
  a Hydrake gains an attack for each wound, up to three:
    map: "@h"
    legend: {h: hydrake}
    steps:
      - h: hit
      - expect: hp fell by 6
      - hit h
      - h: hit
      - expect: [hp fell by 12, log has "another head"]
      - hit h 3 times
      - h: hit
      - expect: hp fell by 18
      - wait
      - rig: {attacks: miss}
      - h: hit
      - expect: [h is lashing, hp is unchanged]
  a Mind Flayer takes the hero over for two turns:
    map: "..@....f"
    legend: {f: mind_flayer}
    steps:
      - f: use mind_control
      - move west 2 times
      - expect: [distance to f = 3, log has "another's will"]
      - move west
      - expect: distance to f = 4
  a terrified hero can only run:
    map: "x...@f"
    legend: {f: mind_flayer, x: floor}
    steps:
      - f: use fear
      - hit f
      - wait 3
      - expect: [f took nothing, self is at x]
  a Beholder has an eye for each spell and is hard to hit:
    map: "@b"
    legend: {b: beholder}
    rig: {attacks: 60}
    steps:
      - hit b
      - expect: [b took nothing, b is flying, b.repertoire = 8]
      - rig: {attacks: 61}
      - hit b
      - expect: b took 2
      - b: use holy_sunder
      - expect: holy_sunder was used
  a Beholder slips away until it is seen:
    dark: true
    map: "@.....b........."
    legend: {b: beholder}
    rig: {monsters: act}
    steps:
      - wait 4
      - expect: [distance to b > 7, b is shy]
  a Beholder that has been seen gives chase:
    map: "@.....b........."
    legend: {b: beholder}
    rig: {monsters: act}
    steps:
      - wait 6
      - expect: [distance to b = 1, b is hunting]
  a Demon turns invisible after teleporting:
    map: "@..x.....d"
    legend: {d: demon, x: floor}
    steps:
      - d: use teleport at x
      - expect: [d is at x, d is invisibility, view shows no demon]
  a Demon finds the hero behind walls:
    map: |
      @#d
      .#.
      ...
    legend: {d: demon}
    rig: {monsters: act}
    steps:
      - wait 8
      - expect: self took physical

  the undead rise once, at half health:
    map: "@o"
    legend: {o: ogre with undead}
    steps:
      - damage: 30
        to: o
      - expect: [o.hp = 9, log has "Undead Ogre falls"]
      - {damage: 30, to: o}
      - expect: [o is dead, xp rose by 30]
  Holy Water frightens the undead and keeps them down:
    hero: {has: [2 holy_water]}
    map: |
      o..@..u
    legend: {u: ogre with undead, o: ogre}
    steps:
      - throw holy_water at u
      - expect: [u took 12 holy, u is afraid, u is sundered]
      - {damage: 30, to: u}
      - use holy_water at o
      - expect: [u is dead, o took nothing, self has no holy_water]
  a vampire hits harder and drinks half:
    map: "@v"
    legend: {v: ogre with vampire}
    set: {v.hp: 5}
    steps:
      - v: hit
      - expect: [hp fell by 8, v.hp rose by 4]
  a vampire flies once a day:
    map: "@.v"
    legend: {v: ogre with vampire}
    steps:
      - v: use night_wings
      - expect: v is flying
      - wait 31
      - v: use night_wings
      - expect: [refused, v is not flying]
  running water burns only vampires:
    map: "@.v.o"
    legend:
      v: {monster: ogre with vampire, terrain: running_water}
      o: {monster: ogre, terrain: running_water}
    steps:
      - wait 2
      - expect: [v took 10 water, o took nothing]
  a vampire cannot open a door:
    map: "@.+v"
    legend: {v: demon with vampire}
    rig: {monsters: act}
    steps:
      - wait 6
      - expect: distance to v = 3
  whoever survives the vampire's disease becomes one, and bashes doors:
    map: "d@v"
    legend: {v: ogre with vampire, d: door}
    rig: {chance: 10}
    steps:
      - v: hit
      - wait 10
      - expect: [self took 30 disease, self is vampirism]
      - move west
      - expect: d is broken_door
  Healing Cleanse cures the vampire's disease:
    hero: {has: [cleansing_potion]}
    steps:
      - apply: vampiric_disease for 10
      - use cleansing_potion
      - wait 12
      - expect: [self is not vampirism, self took nothing]

  a lich dies only after its phylactery:
    hero: {has: [phylactery]}
    map: &hall |
      @l................
      ..................
      ..................
    legend: {l: ogre with lich}
    steps:
      - expect: [l.max_hp = 36, count(monsters on floor where it is undead) = 3, count(tiles on floor where it is hiding_urn) = 1]
      - l: hit
      - expect: refused
      - {damage: 50, to: l}
      - expect: [l.hp = 36, log has "re-form"]
      - use phylactery
      - expect: l is vengeful
      - {damage: 50, to: l}
      - expect: l is dead
  a lich knows two spells:
    map: *hall
    legend: {l: koblin with lich}
    steps:
      - l: use baleful_fire
      - l: use fear
      - expect: [self took fire, self is afraid]
  templates combine:
    map: *hall
    legend: {l: trolorc with undead with vampire with lich}
    steps:
      - {damage: 1, to: l}
      - expect: [l.max_hp = 80, l is unholy, l is handless, log has "Vampire Undead Trolorc Lich"]
  a phylactery is in one urn of several:
    map: "a@b"
    legend: {a: urn, b: hiding_urn}
    steps:
      - expect: view shows no hiding_urn
      - use search_urn at a
      - expect: view shows no phylactery
      - use search_urn at b
      - expect: view shows phylactery
  a phylactery does not leave its floor:
    hero: {has: [phylactery]}
    map: "@...."
    legend: {"@": {terrain: stairs_down}}
    steps:
      - go down
      - expect: self has no phylactery
      - go up
      - expect: count(tiles on floor where it is hiding_urn) = 1
  killing the Hydrake Lich wins:
    hero: {has: [phylactery]}
    map: *hall
    legend: {l: hydrake_lich}
    steps:
      - expect: l.max_hp = 100
      - throw phylactery at l
      - {damage: 200, to: l}
      - expect: run ended in victory

  a Mimic lies still until touched, then tires and settles back:
    map: "@c."
    legend: {c: mimic_chest}
    steps:
      - wait 3
      - expect: [view shows chest, view shows no mimic]
      - use open_chest at c
      - expect: [view shows mimic, view shows no chest, count(items on floor) = 0]
      - wait 10
      - expect: [view shows no mimic, c is mimic_chest, view shows chest, log has "turns back into"]
  a door can be a Mimic:
    map: "@d."
    legend: {d: mimic_door}
    steps:
      - move east
      - expect: view shows mimic
  inspecting shows a Mimic without waking it:
    map: "@.f"
    legend: {f: mimic_fountain}
    steps:
      - cast inspect
      - expect: [view shows mimic_fountain, view shows no mimic]
