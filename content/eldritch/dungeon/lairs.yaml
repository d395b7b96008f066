# Each boss waits at the `@` of a room that suits its way of fighting.
vaults:
  lair_plan:
    abstract: true
    frequency: 0
    legend:
      "8": statue
      "0": crystal

  # Two dry causeways, which he will flood, and a wheel beside each that drains the hall again.
  tidal_throne:
    extends: lair_plan
    name: The Tidal Throne
    flavor: The whole hall rises and falls with something's breathing.
    depth: 20
    map: |
      #####################
      ##0.~~WWWWw~WWW~..0##
      +................~~~#
      #..~~WWW~~~WWW~~~~~~#
      #.8~WWWW~d~WWWW~~@~~#
      #..~~WWW~~~WWW~~~~~~#
      +................~~~#
      ##0.w~WWWWWWWW~~..0##
      #####################
    legend:
      "~": shallow_water
      W: deep_water
      d: {terrain: shallow_water, monster: deep_one}
      w: {terrain: sluice_wheel, when: use, changes: {"~": floor}}
  # An audience that sits still until the Yellow Sign whips it up, and pillars to hide from the Sign behind.
  last_theater:
    extends: lair_plan
    name: The Last Theater
    flavor: They have held the curtain for you.
    depth: 21
    map: |
      #####################
      #......8.8.8...0'''0#
      #..#...#.....#.''''.#
      #.........b.b.'''''.#
      +....#........'''@'.#
      #.........b.b.'''''.#
      #..#...#.....#.''''.#
      #......8.8.8...0'''0#
      ####+################
    legend:
      "'": star_tile
      b: {monster: playgoer}
  # Cover from his bolts, a joke behind some of it, and a crystal in each corner for when the lights go out.
  hall_of_masks:
    extends: lair_plan
    name: The Hall of Masks
    flavor: A thousand faces line the walls. One hook is empty, at your height.
    depth: 22
    map: |
      ##########+##########
      #0.................0#
      #..#..8..#.#..8..#..#
      #...^...........^...#
      +..8..#...@...#..8..+
      #...^...........^...#
      #..#..8..#.#..8..#..#
      #0.................0#
      #####################
    legend: {^: trap}
  # An inner cell, so that nobody meets the sleeper by accident. Two of its eyes are outside, behind walls that it can unmake.
  sleepers_vault:
    extends: lair_plan
    name: The Sleeper's Vault
    flavor: Every language ever spoken is carved here, and all say the same thing. Do not wake it.
    depth: 24
    map: |
      #####################
      #0.....e...........0#
      #...#############...#
      #...#'.........e#...#
      +.8.+.....@.....#.8.+
      #...#e.........'#...#
      #...#############...#
      #0...........e.....0#
      #####################
    legend: {"'": star_tile, e: eyelid}
  # A porch to prepare in, and a long hall to shoot down.
  house_of_cthulhu:
    extends: lair_plan
    name: The House of Cthulhu
    flavor: The great door stands ajar. The stars are right.
    depth: 25
    map: |
      ###########################
      #####0....~~~~~....~~WWW0##
      #...#..#...~~~...#..~~WWW##
      #.8.#................~~WWW#
      #...#..#....#....#....~~WW#
      +...+..................@~W#
      #...#..#....#....#....~~WW#
      #.8.#................~~WWW#
      #...#..#...~~~...#..~~WWW##
      #####0....~~~~~....~~WWW0##
      ###########################
    legend:
      "~": shallow_water
      W: deep_water
