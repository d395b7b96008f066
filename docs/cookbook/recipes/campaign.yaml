# The little that every recipe shares. Each other file in this folder is one recipe, with its scenario.
campaign:
  extends: base
  name: Cookbook
  flavor: One of everything.
  opening: Every recipe is somewhere in here. The Head Cook waits on the last floor.
  floors: 12
  persistent: true
  exit: back_door
  attributes: [might]
  hud: [hp, mana]
  creation: {steps: [class, name], class: adventurer, names: [Basil, Sage]}
  levels:
    xp: 10 * amount * amount
  combat:
    attack_die: 20
    unarmed: 1d3
    damage_type: physical
    soak: max(1, amount - other.armor)
    check: 1d20 + amount >= 10 + difficulty
  hero:
    mods:
      - add: {accuracy: might, max_hp: 90 + 10 * level, max_mana: 20}

stats:
  might: {name: Might, flavor: Makes your blows land., range: 0..20, base: 5, shown: true}
  max_mana: {name: Maximum mana, range: 0..100}
  defense: {base: 10}

meters:
  hp: {refill: 300}
  mana: {name: Mana, range: 0..100, max: max_mana, shown: bar, color: blue, refill: 100}

classes:
  adventurer: {name: Adventurer, flavor: You will try anything once., kit: [sword]}

weapons:
  sword: {name: Sword, flavor: Plain steel., glyph: ")", damage: 1d8}

monsters:
  rat: {name: Rat, flavor: Something to try things on., glyph: r, color: brown, depth: 1..12, hp: 10, damage: 1d3, xp: 8}
  head_cook:
    name: Head Cook
    flavor: Nobody leaves before the washing up.
    glyph: "&"
    depth: 12
    unique: true
    hp: 30
    damage: 1d6
    xp: 40
    rules: [{when: die, do: [finish: victory]}]

terrain:
  back_door: {name: Back door, flavor: It opens only inward., glyph: "0", color: tan, fixed: true}

# The recipes for floors bring the regions of floors 4 to 11.
defaults:
  regions:
    width: 64
    height: 24
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    monsters: [4 native]
    items: [4 any]

regions:
  cellars: {name: The Cellars, flavor: Something is cooking., depth: 1..3, vaults: [2 native]}
  kitchen: {name: The Kitchen, flavor: It is very warm., depth: 12}

endings:
  victory: {name: Victory, text: The kitchen is yours., wins: true, needs: [kill head_cook]}

scenarios:
  killing the Head Cook wins:
    map: "@k"
    legend: {k: head_cook}
    set: {k.hp: 1}
    steps:
      - hit k
      - expect: run ended in victory
