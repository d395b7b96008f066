# Nothing is carried off the floor, even where its walls are not solid.
terrain:
  stream: {name: Stream, flavor: It runs., glyph: "~", flows: north_west}
traits:
  staging: {name: Staging, rules: [{when: turn, do: {paint: stream}}]}
regions:
  upper: {built_of: {wall: open_door, door: stream}}
campaign: {extends: hunting_ground, hero: {traits: [staging]}}
