# A rewind copies only the rows that have changed since the turn before.
terrain:
  soot: {name: Soot, flavor: Black., glyph: ","}

abilities:
  undo: {name: Undo, do: [rewind: player]}
  scorch: {name: Scorch, do: [{paint: soot, to: tile}]}
  blacken: {name: Blacken, do: [{to: tiles within 1, do: [paint: soot]}]}

items:
  hourglass: {name: Hourglass, flavor: Slow., glyph: "*", uses: 1, use: [apply: timeless]}

statuses:
  timeless: {name: Timeless, state: timeless, grant: [undo, scorch, blacken]}

scenarios:
  the player is told of a paint that changes nothing:
    steps:
      - apply: timeless
      - cast scorch
      - expect: log lacks "does not change"
      - cast scorch
      - expect: log has "ground does not change"
  the player is told so once for an action, however many of its steps change nothing:
    steps:
      - apply: timeless
      - cast blacken
      - cast blacken
      - expect: [log has "ground does not change", log lacks "change. (x", log lacks "change. Some"]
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
