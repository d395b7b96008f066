defaults:
  monsters: {flavor: It lives here., glyph: m, depth: 1..3, damage: 1d4, xp: 5}

monsters:
  rat: {name: Rat, glyph: r, hp: 5}
  dragon:
    name: Dragon
    glyph: D
    depth: 3
    hp: 30
    unique: true
    rules: [{when: die, do: [finish: victory]}]

weapons:
  sword: {name: Sword, flavor: Plain steel., glyph: ")", damage: 1d8, crit: 19-20x2}

terrain:
  wall: {name: Wall, flavor: Stone., glyph: "#", solid: true, opaque: true}
  floor: {name: Floor, flavor: Flagstones., glyph: .}
  door: {name: Door, flavor: Oak., glyph: +, opaque: true, opens: open_door}
  open_door: {name: Open door, flavor: Oak., glyph: "'", closes: door}
  stairs_up: {name: Stairs up, flavor: Worn steps., glyph: <, stairs: up, fixed: true}
  stairs_down: {name: Stairs down, flavor: Worn steps., glyph: ">", stairs: down, fixed: true}

regions:
  cellars:
    name: The Cellars
    flavor: It smells of smoke.
    depth: 1..3
    width: 60
    height: 24
    built_of: {wall: wall, floor: floor, door: door, up: stairs_up, down: stairs_down}
    monsters: [4 native]
    items: [any]

endings:
  victory: {name: Victory, text: The dragon is dead., wins: true, needs: [kill dragon]}
