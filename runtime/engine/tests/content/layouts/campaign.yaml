# Each layout at the largest size and at a cramped one, crowded with all that could cut a floor in two.
campaign:
  extends: base
  name: Layouts
  flavor: One of each.
  opening: Kill the boss.
  floors: 11
  persistent: true
  attributes: [might]
  hud: [hp]
  creation: {steps: [name], names: [Ash]}
  combat: {attack_die: 20, unarmed: 50, damage_type: physical, check: 1d10 + amount > difficulty}
  hero:
    grant: [blink]
    mods: [add: {accuracy: 20}]

defaults:
  monsters: {name: Monster, flavor: It waits., hp: 5, damage: 0, xp: 1}
  items: {name: Item, flavor: It lies., glyph: "-", frequency: 0}
  terrain: {flavor: It is there.}
  vaults: {name: Vault, flavor: It is square., depth: 1..11, facing: turned}
  regions:
    flavor: It is large.
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    monsters: [2 rat]
    items: [2 pebble]

stats:
  might: {name: Might, range: 0..30, base: 3, shown: true}
  max_hp: {base: 60}

abilities:
  blink: {name: Blink, do: [teleport: 1 random tile on floor where it is open]}
  pull: {name: Pull, do: [noise: 1]}

terrain:
  chasm: {name: Chasm, glyph: ":", falls: true}
  rapids: {name: Rapids, glyph: "~", flows: east}
  bridge: {name: Bridge, glyph: "="}
  pillar: {name: Pillar, glyph: "8", solid: true}
  gate: {name: Gate, glyph: "|", solid: true}
  plate: {name: Plate, glyph: ^}
  lever: {name: Lever, glyph: /, solid: true, actions: [pull]}
  iron_door: {extends: door, name: Iron door, key: iron_key}

items:
  pebble: {glyph: "*"}
  iron_key: {name: Iron key}

monsters:
  rat: {glyph: r, depth: 1..11}
  keeper: {abstract: true, glyph: k, unique: true, lair: den}
  keeper_a: {extends: keeper, depth: 6}
  keeper_b: {extends: keeper_a}
  keeper_c: {extends: keeper, depth: 7}
  keeper_d: {extends: keeper_c}
  keeper_e: {extends: keeper, depth: 8}
  keeper_f: {extends: keeper_e}
  keeper_g: {extends: keeper, depth: 9}
  keeper_h: {extends: keeper_g}
  boss: {glyph: B, depth: 11, unique: true, lair: arena, rules: [{when: die, do: [finish: victory]}]}

endings:
  victory: {name: Victory, text: It is over., wins: true, needs: [kill boss]}

vaults:
  den:
    frequency: 0
    map: |
      ######+######
      #...........#
      #.....@.....#
      +...........#
      #...........#
      #############
  safe:
    map: |
      #######
      +.L..*#
      #######
    legend: {L: iron_door, "*": {item: pebble}, k: {item: iron_key, elsewhere: true}}
  gatehouse:
    map: |
      ###+###
      #.....#
      ###G###
      #..*..#
      #######
    legend:
      G: gate
      "*": {item: pebble}
      l: {terrain: lever, elsewhere: true, when: use, changes: {G: floor}}
  arena:
    frequency: 0
    map: |
      #########
      +.L.p..@#
      #########
    legend:
      L: iron_door
      k: {item: iron_key, elsewhere: true}
      p: {terrain: plate, when: step, changes: {"+": gate}}
      "@": {when: die, changes: {"+": door}}
  hall:
    frequency: 0
    whole_floor: true
    map: |
      #############
      #<..l.G.L..>#
      #.....#k#...#
      #############
    legend:
      G: gate
      L: iron_door
      k: {item: iron_key}
      l: {terrain: lever, when: use, changes: {G: floor}}

regions:
  lobby: {name: Lobby, depth: 1, width: 30, height: 18}
  large:
    abstract: true
    width: 160
    height: 80
    plots: 18..36
    vaults: [safe, gatehouse]
    rivers: [{terrain: water, core: rapids, width: 3..5, bridge: bridge}]
    lakes: [{terrain: chasm, width: 20..40}]
    features: [4 pillar]
    monsters: [10 rat]
    items: [8 pebble]
  large_rooms: {extends: large, name: rooms, depth: 2, rooms: [plain, round, cross, pillared, cavern]}
  large_grid: {extends: large, name: grid, depth: 3, layout: grid}
  large_caves: {extends: large, name: caves, depth: 4, layout: caves}
  large_maze: {extends: large, name: maze, depth: 5, layout: maze}
  cramped:
    abstract: true
    width: 30 + 1d12
    height: 17 + depth / 2
    plots: 8..16
    vaults: [2 native]
    rivers: [{terrain: chasm, width: 1..3, count: 1..2, bridge: bridge}]
    lakes: [{terrain: rapids, width: 6..20, count: 0..1}]
    features: [2 pillar, secret_door]
  cramped_rooms: {extends: cramped, name: Cramped rooms, depth: 6}
  cramped_grid: {extends: cramped, name: Cramped grid, depth: 7, layout: grid}
  cramped_caves: {extends: cramped, name: Cramped caves, depth: 8, layout: caves}
  cramped_maze: {extends: cramped, name: Cramped maze, depth: 9, layout: maze}
  hall: {name: Hall, depth: 10, width: 30, height: 18, vaults: [hall]}
  bottom: {name: Bottom, depth: 11, width: 48, height: 20, vaults: [safe]}
