# Half the floors have a temple, whose god is drawn for that floor.
terrain:
  altar:
    name: altar
    flavor: Nobody prays here. It is more in the nature of a listening post.
    glyph: _
    color: violet
    glow: 2
    light_color: violet
    dedicated: true
    actions: [open_the_book, ascend, desecrate]
  star_tile:
    name: star tile
    flavor: Silver set in the floor, in constellations that have not happened yet.
    glyph: "'"
    color: yellow
    mods: [scale: {spell_cost: -25%}]
    actions: [pry_up]

abilities:
  desecrate:
    name: Smash the altar
    flavor: One god will never forgive it, and another will never forget.
    confirm: Smash the altar? Its god will be furious, and that god's rival pleased.
    announce: The altar cracks across, and the offerings spill out.
    time: 200
    do:
      - {signal: desecration, to: self}
      - {paint: rubble, to: tile}
      - {create: (20 + 5 * depth) gold, to: tile}
      - noise: 12
  open_the_book:
    name: Open the book
    flavor: Every altar has one, chained to it, with a pen.
    describe: You may read it without signing.
    do: [scene: black_book]
  pry_up:
    name: Pry up the silver
    flavor: Hastur chose these himself.
    announce: You lever the star out of the floor.
    do:
      - {paint: floor, to: tile}
      - {create: (3 + depth) gold, to: tile}

scenes:
  black_book:
    name: The Black Book
    text: >-
      It is a list of names, in brown ink. Whoever signs is offered to all the gods at once. Any that has 30 favor for
      you, now or later, gains 5 more on each new floor. At 100 you may ascend at its altar, which wins the game.
    options:
      - name: Sign in blood
        if: self is not signed
        refusal: Your name is in it already, in this copy too.
        do:
          - apply: signed
          - raise: {vitality: -8}
          - {regard: signing at its altar, favor: 1}
      - name: Close the book

statuses:
  signed:
    name: Signed
    state: promised to the gods
    flavor: The ink has not dried. Each new floor pleases the gods who already favor you.

vaults:
  temple_plan:
    abstract: true
    depth: 1..25
    temple: true
    tags: [temple]
    legend:
      _: altar
      "*": star_tile
      R: {item: relic}

  wayside_chapel:
    extends: temple_plan
    name: Wayside Chapel
    flavor: The pews face the altar, and have straps.
    map: |
      #############
      #...........#
      #.=.=.=..*..#
      +.......*_R.#
      #.=.=.=..*..#
      #...........#
      ######+######
    legend: {"=": statue}
  star_chamber:
    extends: temple_plan
    name: Star Chamber
    flavor: The floor is a map of the sky, seen from the other side.
    map: |
      ######+######
      ###.......###
      ##..*...*..##
      #.....R.....#
      +..*.._..*..+
      #...........#
      ##....*....##
      ###.......###
      ######+######
  sunken_sanctum:
    extends: temple_plan
    name: Sunken Sanctum
    flavor: The faithful wade to this altar, and fewer wade back.
    depth: 6..25
    map: |
      ###############
      #m.~~~~~~~~~..#
      #.~~~..*..~~~.#
      +.~~..*_R..~~.+
      #.~~~..*..~~~.#
      #..~~~~~~~~~..#
      ###############
    legend:
      "~": shallow_water
      m: {monster: denizens}
