# A rewind copies only the rows that have changed since the turn before.
terrain:
  soot: {name: Soot, flavor: Black., glyph: ","}

abilities:
  undo: {name: Undo, do: [rewind: player]}
  scorch: {name: Scorch, do: [{paint: soot, to: tile}]}

items:
  hourglass: {name: Hourglass, flavor: Slow., glyph: "*", uses: 1, use: [apply: timeless]}

statuses:
  timeless: {name: Timeless, state: timeless, grant: [undo, scorch]}

scenarios:
  the player is told of a paint that changes nothing:
    steps:
      - apply: timeless
      - cast scorch
      - expect: log lacks "does not change"
      - cast scorch
      - expect: log has "ground does not change"
  a rewind takes back the last change of terrain, and keeps those of earlier turns:
    hero: {has: hourglass}
    map: |
      @
      .
    steps:
      - use hourglass
      - wait
      - cast scorch
      - move south
      - cast scorch
      - expect: self is on soot
      - cast undo
      - expect: self is not on soot
      - move north
      - expect: self is on soot
