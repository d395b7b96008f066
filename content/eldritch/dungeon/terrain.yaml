terrain:
  # Walls and floors name no color, so they take their region's.
  wall:
    name: wall
    flavor: It is probably only a wall.
    glyph: "#"
    solid: true
    opaque: true
    tags: [masonry]
  floor:
    name: floor
    flavor: Worn smooth, and not by feet.
    glyph: .
  door:
    name: door
    flavor: The scratches are on this side.
    glyph: +
    color: brown
    solid: true
    opaque: true
    opens: open_door
  open_door:
    name: open door
    flavor: It could be shut again, for what that is worth.
    glyph: /
    color: brown
    closes: door
  stairs_down:
    name: stairs down
    flavor: Each step is a little taller than the last.
    glyph: ">"
    color: white
    fixed: true
    stairs: down
    tags: [stairs]
  stairs_up:
    name: stairs up
    flavor: They look longer from below.
    glyph: <
    color: white
    fixed: true
    stairs: up
    tags: [stairs]
  way_out:
    name: way out
    flavor: A line of daylight under a cellar door.
    glyph: <
    color: yellow
    fixed: true
    glow: 2
    light_color: white
    tags: [stairs]
    actions: [escape, cold_turkey]

  water:
    abstract: true
    glyph: "~"
    liquid: true
    cost: 200
    spares: self is flying or self.swimming > 0
    tags: [water]
    immune: [flames]
  shallow_water:
    extends: water
    name: shallow water
    flavor: It is salt, this far from any sea.
    color: sky
  deep_water:
    extends: water
    name: deep water
    flavor: The bottom is a matter of faith.
    color: blue
    hazard: true
    rules:
      - when: turn
        if: self fails con vs 2 * depth / 5 + 1
        do: [{damage: 5 water, ignores_armor: true}]

  flames:
    name: flames
    flavor: The one honest light in the place.
    glyph: ^
    color: orange
    hazard: true
    glow: 1
    light_color: orange
    lasts: 3..5
    spreads: {chance: 40, fuel: flammable, leaves: ashes}
    spares: self is fiery
    rules: [{when: turn, do: [{damage: 5 fire, tags: [dot], ignores_armor: true}]}]
  ashes:
    name: ashes
    flavor: Whatever it was, it will not burn twice.
    glyph: ","
    color: slate
  bloodstain:
    name: bloodstain
    flavor: It is already soaking in, as if the floor were thirsty.
    glyph: .
    color: crimson

  # What fire feeds on.
  straw:
    name: moldy straw
    flavor: Packing from crates that were opened from within.
    glyph: '"'
    color: tan
    tags: [flammable]
  fungus:
    name: glowing fungus
    flavor: It leans toward you as you pass.
    glyph: '"'
    color: lime
    glow: 1
    light_color: lime
    tags: [flammable]
  oil:
    name: spilled oil
    flavor: It has been waiting years for a careless mage.
    glyph: ","
    color: purple
    tags: [flammable]
  cobweb:
    name: cobwebs
    flavor: Thick as flannel, with lumps in.
    glyph: ":"
    color: white
    cost: 300
    spares: self is spider
    tags: [flammable]
  bookshelf:
    name: bookshelf
    flavor: The spines are warm.
    glyph: "="
    color: brown
    solid: true
    opaque: true
    tags: [flammable, masonry, writing]

  rubble:
    name: rubble
    flavor: Some of the pieces have carving on the inside.
    glyph: ":"
    color: gray
    cost: 150
    spares: self is flying
  bones:
    name: old bones
    flavor: There is no quiet way across.
    glyph: ","
    color: white
    spares: self is not hero
    rules: [{when: step, do: [noise: 5]}]
  slime:
    name: black slime
    flavor: It is slow to let go of a boot.
    glyph: ","
    color: olive
    cost: 150
    spares: self is flying or self is lovecraftian
  statue:
    name: statue
    flavor: You hope that the sculptor was bad.
    glyph: "8"
    color: silver
    solid: true
    tags: [masonry]
  brazier:
    name: brazier
    flavor: Someone keeps these fed.
    glyph: "0"
    color: orange
    glow: 4
    light_color: orange
    actions: [kick_brazier]
  crystal:
    name: cold crystal
    flavor: The light in it set out a long time ago.
    glyph: "0"
    color: cyan
    glow: 3
    light_color: cyan
