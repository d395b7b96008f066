# What play can do to locks and to what an ending needs. Its scenarios are the tests.
campaign:
  extends: base
  name: Ways
  flavor: Two floors.
  opening: Go on.
  floors: 2
  persistent: true
  throw_range: 8
  attributes: [might]
  hud: [hp]
  creation: {steps: [name], names: [Ash]}
  combat: {attack_die: 20, unarmed: 1d3, damage_type: physical, check: 1d10 + amount > difficulty}

defaults:
  terrain: {flavor: It is there.}
  items: {flavor: It lies., glyph: "*"}
  monsters: {flavor: It waits., hp: 10, damage: 1, xp: 1}
  vaults: {name: Vault, flavor: It is square., depth: 1..2}

stats:
  might: {name: Might, range: 0..30, base: 3, shown: true}
  max_hp: {base: 60}

statuses:
  ghostly: {name: Ghostly, mods: [flag: phasing], waive: {W0405: A scenario applies it.}}

abilities:
  smash: {name: Smash, do: [{paint: floor, to: tile}]}

terrain:
  altar: {name: Altar, glyph: _, actions: [smash]}
  bars: {name: Bars, glyph: "=", solid: true}
  chasm: {name: Chasm, glyph: ":", falls: true}
  iron_door: {extends: door, name: Iron door, key: iron_key}

items:
  pebble: {name: Pebble}
  iron_key: {name: Iron key, frequency: 0}
  crown: {name: Crown, frequency: 0}

monsters:
  rat: {name: Rat, glyph: r, depth: 1..2}
  king: {name: King, glyph: K, depth: 2, unique: true, lair: arena, drops: [crown], rules: [{when: die, do: [finish: victory]}]}

endings:
  victory: {name: Victory, text: Done., wins: true, needs: [reach altar, take crown, kill king]}

regions:
  cellars:
    name: Cellars
    flavor: Damp.
    depth: 1..2
    width: 60
    height: 24
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    vaults: [shrine, gatehouse]
    lakes: [chasm]
    monsters: [rat]
    items: [pebble]

vaults:
  arena:
    map: |
      #########
      +.p.x..@#
      #########
    legend:
      x: floor
      p: {when: step, changes: {"+": bars}}
      "@": {when: die, changes: {"+": door}}
  shrine:
    map: |
      #######
      +.L.xa#
      #######
    legend: {L: iron_door, x: floor, a: altar, k: {item: iron_key, elsewhere: true}}
  gatehouse:
    map: |
      ########
      +x..pG.#
      ########
    legend: {x: floor, G: bars, p: {when: step, changes: {G: floor}}}
