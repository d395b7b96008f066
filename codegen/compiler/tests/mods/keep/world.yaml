defaults:
  monsters: {flavor: It lives here., glyph: m, depth: 1..3, damage: 1d4, xp: 5}

monsters:
  rat: {name: Rat, glyph: r, hp: 5, tags: [vermin], traits: [tough 2]}
  big_rat: {extends: rat, name: Big Rat, xp: 9}
  bat:
    name: Bat
    glyph: b
    hp: 3
    tags: [vermin, winged]
    drops: [apple, {draw: sword, if: chance 10%}]
    rules:
      - {when: hit, do: [noise: 3]}
      - {when: die, do: [noise: 5]}
  dragon:
    name: Dragon
    glyph: D
    depth: 3
    hp: 30
    unique: true
    rules: [{when: die, do: [finish: victory]}]

weapons:
  sword: {name: Sword, flavor: Plain steel., glyph: ")", damage: 1d8, crit: 19-20x2}

items:
  apple: {name: Apple, flavor: Sour., glyph: "%", stacks: true, uses: 1, use: [adjust: {hp: 5}]}

tags: {vermin: vermin, winged: winged}

traits:
  tough: {name: Tough, mods: [add: {armor: power}]}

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
