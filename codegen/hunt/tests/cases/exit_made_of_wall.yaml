# Bridges are planned from the hero's start, even where that is made of wall.
terrain:
  brook: {name: Brook, flavor: It is shallow., glyph: "~"}
regions:
  upper: {rivers: [{terrain: brook}]}
campaign: {extends: hunting_ground, exit: wall}
