# A `gas` flows and thins. Fire spreads to whatever has its `fuel` tag, in the air too.
tags:
  explosive: explosive

terrain:
  swamp_gas:
    name: swamp gas
    flavor: Do not smoke.
    glyph: "%"
    color: olive
    tags: [explosive]
    gas: 400
    rules: [{when: turn, if: power >= 10, do: [damage: 1 poison]}]
  flames:
    name: flames
    flavor: Hot.
    glyph: "^"
    color: orange
    hazard: true
    glow: 1
    light_color: orange
    lasts: 2
    spreads: {chance: 100, fuel: explosive}
    rules: [{when: turn, do: [damage: 4 fire]}]

items:
  gas_flask:
    name: Flask of Swamp Gas
    plural: Flasks of Swamp Gas
    flavor: Keep the cork in.
    glyph: "!"
    stacks: true
    shatters: true
    uses: 1
    use: [{paint: swamp_gas, to: tile}]

scenarios:
  gas spreads from where the flask lands, and thins away: &flask
    hero: {has: gas_flask}
    map: |
      .........#.
      @.....xr.#y
      .........#.
    legend: {x: floor, y: floor, r: bear}
    steps:
      - throw gas_flask at x
      - expect: [x is swamp_gas, self is not on swamp_gas]
      - wait 2
      - expect: [r took poison, count(tiles on floor where it is swamp_gas) > 9, y is not swamp_gas]
      - wait 30
      - expect: count(tiles on floor where it is swamp_gas) = 0
  a spark sets all of it alight:
    <<: *flask
    steps:
      - throw gas_flask at x
      - {paint: flames, to: x}
      - wait 2
      - expect: [r took fire, x is not swamp_gas]
