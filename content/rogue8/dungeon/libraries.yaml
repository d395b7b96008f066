# Each odd floor holds a page of the Book, and makes the reader pay for it in a different way.
vaults:
  library: {abstract: true, frequency: 0, dark: false, facing: turned, legend: {"?": lectern}}
  # The first Ogre is alone in a lit room, so that the first marked attack is easy to read.
  reading_room:
    extends: library
    name: Reading Room
    flavor: An Ogre has been trying to read. It has worn itself out.
    depth: 1
    map: |
      #########
      #0.....0#
      +....O.?#
      #.......#
      ####+####
    legend: {O: {monster: ogre}}
  scriptorium:
    extends: library
    name: Scriptorium
    flavor: A sign says SILENCE. The scribes are in their tombs, and will stay there until somebody rustles a page.
    depth: 3
    map: |
      #########
      #k#.?.#k#
      #G#...#G#
      +.......+
      ####G####
      ####o####
      #########
    legend:
      "?": {terrain: lectern, when: use, changes: {G: floor}}
      G: tomb_door
      k: {monster: koblin with undead}
      o: {monster: ogre with undead}
  moated_study:
    extends: library
    name: Moated Study
    flavor: Somebody wanted to read in peace, and knew what the neighbours cannot bear.
    depth: 5
    map: |
      ###########
      #v.~~~~~..#
      +..~~?~~..+
      #..~~~~~.v#
      ###########
    legend: {"~": running_water, v: {monster: ogre with vampire}}
  overhang:
    extends: library
    name: The Overhang
    flavor: The reference section is at the end of a ledge, and somebody has been waiting to help you.
    depth: 7
    map: |
      ###########
      #...::::::#
      +....:..F?#
      #.......::#
      #...::::::#
      ###########
    legend: {":": chasm, F: {monster: mind_flayer}}
