# The base library: what most dungeons are made of. A campaign gets it with `extends: base`, uses what it
# likes, and changes an entry by giving the same id with only the fields that differ.
# Saves hold these ids, so none is ever removed or renamed.
campaign:
  library: true

damage_types:
  physical: {name: physical}
  fire: {name: fire, color: orange, ignores_armor: true}
  cold: {name: cold, color: cyan, ignores_armor: true}
  poison: {name: poison, color: green, ignores_armor: true}

terrain:
  wall: {name: Wall, flavor: Dry stone., glyph: "#", solid: true, opaque: true}
  floor: {name: Floor, flavor: Packed earth., glyph: .}
  door: {name: Door, flavor: Black oak., glyph: +, color: brown, opaque: true, opens: open_door}
  open_door: {name: Open door, flavor: Black oak., glyph: "'", color: brown, closes: door}
  secret_door: {extends: door, name: Secret door, flavor: It was made to look like the wall., disguise: wall, by_wall: true}
  stairs_up: {name: Stairs up, flavor: Worn steps., glyph: <, color: white, stairs: up, fixed: true}
  stairs_down: {name: Stairs down, flavor: Worn steps., glyph: ">", color: white, stairs: down, fixed: true}
  water:
    name: Water
    flavor: Knee deep, and slow to wade.
    glyph: "~"
    color: blue
    liquid: true
    cost: 150
    spares: self is flying

statuses:
  poisoned: {name: Poisoned, state: poisoned, rules: [{when: turn, do: [damage: 1 poison]}]}
  burning: {name: Burning, state: on fire, rules: [{when: turn, do: [damage: 2 fire]}]}
  stunned: {name: Stunned, state: stunned, mods: [flag: helpless]}
  held: {name: Held, state: held fast, mods: [flag: rooted]}
  afraid: {name: Afraid, state: afraid, mods: [flag: fleeing]}
  confused: {name: Confused, state: confused, mods: [add: {confusion: 50}]}
  slowed: {name: Slowed, state: slowed, mods: [scale: {speed: -50%}]}
  hasted: {name: Hasted, state: hasted, tone: good, mods: [scale: {speed: 50%}]}

tags:
  undead: undead

# A trait can be given one number, which it reads as `power`: `traits: [armored 2, venomous 30]`.
traits:
  armored: {name: Armored, mods: [add: {armor: power}]}
  beast: {name: Beast, mods: [flag: handless]}
  cowardly: {name: Cowardly, mods: [{add: {courage: -50}, describe: Flees when badly hurt.}]}
  fast: {name: Fast, mods: [scale: {speed: 50%}]}
  slow: {name: Slow, mods: [scale: {speed: -50%}]}
  flying: {name: Flying, mods: [flag: flying]}
  invisible: {name: Invisible, mods: [flag: invisible]}
  regenerating: {name: Regenerating, rules: [{when: turn, do: [adjust: {hp: power}]}]}
  undead: {name: Undead, tags: [undead], immune: [poison, poisoned]}
  venomous:
    name: Venomous
    rules: [{when: hit, if: chance power, do: [{apply: poisoned for 4, to: other}]}]
