# One pull opens the sluice and floods the floor. A lever is any terrain with an action.
terrain:
  lever: {name: Lever, flavor: It is wet., glyph: /, solid: true, actions: [pull_lever]}
  pulled_lever: {name: Pulled lever, flavor: It will not go back., glyph: \, solid: true}
  sluice: {name: Sluice gate, flavor: It is leaking., glyph: "=", solid: true}

abilities:
  pull_lever: {name: Pull the lever, do: [noise: 8]}

vaults:
  cistern:
    name: Cistern
    flavor: Something large is dripping.
    depth: 1..3
    map: |
      ##########
      #.....#~~#
      +...xlS~$#
      #.....S~~#
      ##########
    legend:
      "~": water
      x: floor
      S: sluice
      l: {terrain: lever, when: use, changes: {l: pulled_lever, S: water, .: water}}
      $: {terrain: water, item: any}

scenarios:
  the lever opens the sluice and floods the room:
    vault: cistern
    steps:
      - move to x
      - use pull_lever at l
      - expect: [l is pulled_lever, S is water, log has "The floor turns into water."]
