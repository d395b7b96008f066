# The rooms of the named foes. Each belongs to one floor, whose region draws it by chance.
vaults:
  haunt_plan: {abstract: true, extends: room_plan, frequency: 0}

  rat_run:
    extends: haunt_plan
    name: The Rat Run
    flavor: Small bare footprints go up the wall.
    depth: 2
    map: |
      ###########
      #,,#...#,$#
      +..,.#.,.n#
      #,,#...#,!#
      ###########
    legend:
      ",": straw
      n: {monster: brown_jenkin}

  captains_parlor:
    extends: haunt_plan
    name: The Captain's Parlor
    flavor: Bottles stand on the table, each with a lead pendulum. They swing round to you.
    depth: 3
    map: |
      #############
      #8.........8#
      #...........#
      +......n..$$#
      #...........#
      #8....0....8#
      #############
    legend:
      n: {monster: terrible_old_man}

  dissecting_room:
    extends: haunt_plan
    name: The Dissecting Room
    flavor: The straps on the tables have been mended many times.
    depth: 4
    map: |
      #############
      #..z..8..z..#
      +..........n#
      #..8..z..8..#
      #0.........!#
      #############
    legend:
      n: {monster: herbert_west}
      z: {monster: zombie}

  north_end_cellar:
    extends: haunt_plan
    name: The North End Cellar
    flavor: The lid of the well has been left off, for the sitters.
    depth: 5
    map: |
      #############
      #.8.......8.#
      +....z..n...#
      #.8...W...8.#
      #0..........#
      ######+######
    legend:
      n: {monster: richard_pickman}
      z: {monster: ghoul}

  garret:
    extends: haunt_plan
    name: The Garret
    flavor: You have been hearing the viol for some time without knowing it.
    depth: 7
    map: |
      #############
      #...........#
      #..#.....#..#
      +.......n..$#
      #..#.....#..#
      #...........#
      #############
    legend:
      n: {monster: erich_zann}

  cold_room:
    extends: haunt_plan
    name: The Cold Room
    flavor: Your breath smokes. A pump is laboring somewhere.
    depth: 8
    map: |
      #############
      #,,..8.8..,,#
      +.........n.#
      #,...0.....,#
      #,,,.....,,,#
      #############
    legend:
      ",": oil
      n: {monster: doctor_munoz}

  order_hall:
    extends: haunt_plan
    name: The Hall of the Order
    flavor: It was a Masonic lodge, before the better offer.
    depth: 10
    map: |
      ###############
      #.8.8.8..~~~~~#
      #.......~~WWW~#
      +.......~~n~W~#
      #.......~~WWW~#
      #.8.8.8..~~d~~#
      ###############
    legend:
      n: {terrain: shallow_water, monster: obed_marsh}
      d: {terrain: shallow_water, monster: deep_one}

  witch_loft:
    extends: haunt_plan
    name: The Witch's Loft
    flavor: The north wall slants in, and the ceiling down, and they never meet.
    depth: 11
    map: |
      ###+#########
      #......######
      #...#....####
      #.....#..n.##
      #..#......?.#
      #############
    legend:
      n: {monster: keziah_mason}
      "?": {item: scroll}

  boarded_farmhouse:
    extends: haunt_plan
    name: The Boarded Farmhouse
    flavor: All the inner walls have been taken out, and then the ceiling.
    depth: 13
    map: |
      ###############
      #,,.........,,#
      #.............#
      +.........n..?#
      #.............#
      #,,.........,,#
      ###############
    legend:
      ",": slime
      n: {monster: wilbur_whateley}
      "?": {item: scroll}

  attic_laboratory:
    extends: haunt_plan
    name: The Attic Laboratory
    flavor: Three sets of clothes lie on the floor, still buttoned.
    depth: 14
    map: |
      #############
      #c.........c#
      #...8...8...#
      +.......n...#
      #...8...8...#
      #c.........c#
      #############
    legend:
      c: crystal
      n: {monster: crawford_tillinghast}

  pawtuxet_vault:
    extends: haunt_plan
    name: The Pawtuxet Vault
    flavor: Two kinds of jar stand on the shelves, labeled Guards and Materials.
    depth: 16
    map: |
      ###############
      #===.0...0.===#
      #,,...........#
      +,,.......n..*#
      #,,...........#
      #===.0...0.===#
      ###############
    legend:
      "=": bookshelf
      ",": oil
      n: {monster: joseph_curwen}

  banquet_of_nitocris:
    extends: haunt_plan
    name: The Banquet Hall
    flavor: The guests are all still seated, and there is a tide mark over their heads.
    depth: 18
    map: |
      ###############
      #~~.8.8.8.8.~~#
      #~...........~#
      +..........n.*#
      #~...........~#
      #~~.8.8.8.8.~~#
      ###############
    legend:
      n: {monster: nitocris}
