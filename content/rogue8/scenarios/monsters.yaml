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
      - expect: [k is dead, view shows corpse, view shows no key, log has "Inspect the corpse"]
      - cast inspect
      - expect: view shows key
  an undead thief gives up its loot only when it stays down:
    hero: {wears: sword}
    map: "@k"
    legend: {k: {monster: koblin with undead, has: [key]}}
    steps:
      - hit k
      - expect: [k is alive, log lacks "Inspect the corpse"]
      - hit k
      - expect: [k is dead, log has "Inspect the corpse"]
  a Koblin that stole nothing is not worth inspecting:
    hero: {wears: sword}
    map: "@k"
    legend: {k: koblin}
    steps:
      - hit k
      - expect: [k is dead, log lacks "Inspect the corpse"]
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
      - h: hit
      - expect: hp fell by 18
  a scorched Hydrake grows no heads, until the burn fades:
    hero: {wears: torch}
    map: "@h"
    legend: {h: hydrake}
    steps:
      - use torch at h
      - hit h 3 times
      - h: hit
      - expect: [hp fell by 6, h.heads = 0]
      - wait 2
      - hit h
      - expect: h.heads = 1
  a Mind Flayer takes the hero over for two turns, and then hits harder:
    map: "..@...f"
    legend: {f: mind_flayer}
    rig: {monsters: act}
    steps:
      - wait
      - expect: [log has "stares at you", self is not thrall]
      - wait 2
      - expect: self is thrall
      - rig: {monsters: idle}
      - move west
      - expect: [distance to f = 3, log has "another's will"]
      - {teleport: self, to: f}
      - f: hit
      - expect: hp fell by 16
      - wait 2
      - f: hit
      - expect: hp fell by 8
  a stare is broken by getting out of sight:
    map: |
      @...f
      .####
      .####
    legend: {f: mind_flayer}
    rig: {monsters: act}
    steps:
      - wait
      - move south 2 times
      - expect: [self is not thrall, long_stare was not used, f is not winding]
  a wounded Mind Flayer frightens a hero who stays in line, who can then only run:
    map: "x.....@f"
    legend: {f: mind_flayer, x: floor}
    set: {f.hp: 20}
    rig: {monsters: act}
    steps:
      - wait
      - {push: 1, to: f}
      - apply: afraid for 1
        to: f
      - wait 3
      - expect: self is afraid
  a Mind Flayer keeps behind its servant:
    map: "@f..o..."
    legend: {f: mind_flayer, o: {monster: ogre, asleep: true}}
    steps:
      - f: use long_stare
      - {apply: dazed for 1, to: f}
      - rig: {monsters: act}
      - wait 5
      - expect: distance to f = 3
  a servant changes sides when its master dies, and later leaves:
    map: "@.o.f"
    legend: {f: mind_flayer, o: {monster: ogre with servile, bond: f}}
    steps:
      - wait
      - expect: o is foe
      - slay: f
      - wait
      - expect: o is ally
      - wait 41
      - expect: [o is dead, log has "for good"]
  a Beholder has an eye for each spell, and cannot fly twice over:
    hero: {has: [flying_potion]}
    map: "@b"
    legend: {b: beholder}
    rig: {attacks: 60}
    steps:
      - hit b
      - expect: [b took nothing, b is flying, b.repertoire = 8]
      - throw flying_potion at b
      - rig: {attacks: 61}
      - hit b
      - expect: [b is not airborne, b took physical]
  a flying hero hits a flier as often as anything else:
    map: "@b"
    legend: {b: beholder}
    rig: {attacks: 21}
    steps:
      - apply: airborne for 5
      - hit b
      - expect: b took 2
  a Beholder drops a hero who stands still, and then throws him back:
    map: "....@..b"
    legend: {b: beholder}
    rig: {monsters: act}
    steps:
      - wait 2
      - expect: self took 18 physical
      - wait 2
      - expect: [self took 12 holy, distance to b = 5]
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
      - wait
      - expect: [b is hunting, b is not shy]
  a Demon explodes on a hero who stays put: &landing
    map: |
      x@....d
      .......
    legend: {d: demon, x: floor}
    rig: {monsters: act}
    steps:
      - wait 2
      - expect: [self took 30 force, d took 15 force]
  a Demon lands harmlessly beside a hero who steps aside, and turns invisible:
    <<: *landing
    steps:
      - wait
      - move west
      - expect: [self took nothing, distance to d = 1, d is invisibility, view shows no demon]
      - wait
      - expect: [self took 12, view shows demon]
  a Demon that cannot teleport gathers fire for three turns:
    map: "@...d"
    legend: {d: demon}
    rig: {monsters: act}
    steps:
      - {apply: invisibility for 5, to: d}
      - wait 3
      - expect: self took nothing
      - wait
      - expect: self took 14 fire
  a Demon finds the hero behind walls:
    map: |
      @#d
      .#.
      ...
    legend: {d: demon}
    rig: {monsters: act}
    steps:
      - wait 8
      - expect: self took force

  the undead rise once, at half health:
    map: "@o"
    legend: {o: ogre with undead}
    steps:
      - damage: 30
        to: o
      - expect: [o.hp = 9, log has "Undead Ogre falls"]
      - {damage: 30, to: o}
      - expect: [o is dead, xp rose by 30]
  the very undead rise twice:
    map: "@.o"
    legend: {o: ogre with twice_dead}
    steps:
      - {damage: 30, to: o}
      - {damage: 30, to: o}
      - expect: o.hp = 9
      - {damage: 30, to: o}
      - expect: o is dead
  monsters grow with depth below the fourth floor:
    depth: 8
    map: "@t"
    legend: {t: trolorc}
    steps:
      - t: hit
      - expect: [t.max_hp = 72, hp fell by 18]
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
  a vampire takes wing at half health, once a day:
    map: "@#.v"
    legend: {v: ogre with vampire}
    set: {v.hp: 9}
    rig: {monsters: act}
    steps:
      - {teleport: v, to: self}
      - wait
      - expect: v is flying
      - {cure: airborne, to: v}
      - set: {v.hp: 5}
      - wait
      - expect: v is not flying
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
  a blow that lands on the hero wakes the sleepers beside the fight:
    map: "@ab....c"
    legend: {a: koblin, b: {monster: ogre, asleep: true}, c: {monster: ogre, asleep: true}}
    steps: [a: hit self, expect: [b is not asleep, c is asleep]]
