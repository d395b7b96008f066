# Most floors have one of these, where one god's wish is another's affront. The affront grows with depth: it brings
# a warning from floor 5, and the god's servants from floor 15.
vaults:
  temptation_plan: {abstract: true, extends: room_plan, tags: [temptation]}

  sleeper_of_dagon:
    extends: temptation_plan
    name: The Silk Bell
    flavor: Something of Dagon's sleeps in the pool, curled round a bright thing.
    depth: 2..6
    map: |
      ###########
      #..~~~~~..#
      +..~~.s.~.#
      #..~~~~~..#
      ###########
    legend:
      s: {monster: giant_spider with sacred_to_dagon, item: 2 treasure}

  sleeper_of_nyarlathotep:
    extends: temptation_plan
    name: The Banked Fire
    flavor: One of Nyarlathotep's sparks has gone to sleep on its hoard.
    depth: 4..10
    map: |
      ###########
      ##..,,,..##
      +..,,s,,..+
      ##..,,,..##
      ###########
    legend:
      ",": ashes
      s: {monster: fire_vampire with sacred_to_nyarlathotep, item: 2 treasure}

  sleeper_of_cthulhu:
    extends: temptation_plan
    name: The Cradle
    flavor: Cthulhu's youngest is teething on something valuable.
    depth: 8..16
    map: |
      #####+#####
      #8.......8#
      #...~~~...#
      #...~s~...#
      #8..~~~..8#
      ###########
    legend:
      s: {monster: star_spawn_lesser with sacred_to_cthulhu, item: 2 treasure}

  sleeper_of_hastur:
    extends: temptation_plan
    name: The Royal Kennel
    flavor: Hastur's pet has been given something precious to lie on.
    depth: 8..19
    map: |
      ###########
      #..'''''..#
      +..''.s.'.#
      #..'''''..#
      ###########
    legend:
      "'": star_tile
      s: {monster: hunting_horror with sacred_to_hastur, item: 2 treasure}

  sleeper_of_yog_sothoth:
    extends: temptation_plan
    name: The Bookmark
    flavor: Yog-Sothoth has left a serpent here to keep the place.
    depth: 13..25
    map: |
      #####+#####
      #8.......8#
      #...'''...#
      #...'s'...#
      #8..'''..8#
      ###########
    legend:
      "'": star_tile
      s: {monster: serpent_of_nkai with sacred_to_yog_sothoth, item: 2 treasure}

  sleeper_of_azathoth:
    extends: temptation_plan
    name: The Slow Pudding
    flavor: It quivers in time to distant flutes, and there is something in it.
    depth: 14..25
    map: |
      ###########
      ##..;;;..##
      +..;;s;;..+
      ##..;;;..##
      ###########
    legend:
      ";": slime
      s: {monster: shoggoth with sacred_to_azathoth, item: 2 treasure}

  green_and_yellow_shrine:
    extends: temptation_plan
    name: The Upstaged Idol
    flavor: Two gods have fallen out over this room.
    depth: 2..25
    frequency: 6
    map: |
      #####+#####
      #0.......0#
      #....i....#
      #0.......0#
      #####+#####
    legend:
      i: green_and_yellow

  flute_and_key_shrine:
    extends: temptation_plan
    name: The Disputed Door
    flavor: Two gods have fallen out over this room.
    depth: 2..25
    frequency: 6
    map: |
      #####+#####
      #0.......0#
      #....i....#
      #0.......0#
      #####+#####
    legend:
      i: flute_and_key

  fish_and_flame_shrine:
    extends: temptation_plan
    name: The Boiling Font
    flavor: Two gods have fallen out over this room.
    depth: 2..25
    frequency: 6
    map: |
      #####+#####
      #0.......0#
      #....i....#
      #0.......0#
      #####+#####
    legend:
      i: fish_and_flame

  offering_to_dagon:
    extends: temptation_plan
    name: The Tide Stake
    flavor: Someone has been tied where the water will reach, as a present for Dagon.
    depth: 3..14
    frequency: 6
    map: |
      #############
      #.....8.~~~.#
      +...m...~c~.#
      #.....8.~~~.#
      #############
    legend:
      c: {monster: survivor with promised_to_dagon, captive: true}

  offering_to_hastur:
    extends: temptation_plan
    name: The Understudy
    flavor: Someone has been cast in Hastur's play, in a part that is killed.
    depth: 5..20
    frequency: 6
    map: |
      #############
      #.....8.'''.#
      +...m...'c'.#
      #.....8.'''.#
      #############
    legend:
      "'": star_tile
      c: {monster: survivor with promised_to_hastur, captive: true}

  offering_to_azathoth:
    extends: temptation_plan
    name: The Dance Floor
    flavor: Someone has been left here for the pipers, who are late.
    depth: 10..25
    frequency: 6
    map: |
      #############
      #.....8.;;;.#
      +...m...;c;.#
      #.....8.;;;.#
      #############
    legend:
      ";": slime
      c: {monster: survivor with promised_to_azathoth, captive: true}

templates:
  sacred: {abstract: true, name: "Sacred {base}", color: gold, mods: [flag: dormant]}
  sacred_to_dagon:
    extends: sacred
    flavor: It is Dagon's favorite. It will sleep until it is hurt, on top of what it guards.
    rules:
      - when: die
        do:
          - {regard: killing Dagon's favorite, god: dagon, anger: 30 + 2 * depth}
          - {regard: killing Dagon's favorite, god: nyarlathotep, favor: 12}
  sacred_to_nyarlathotep:
    extends: sacred
    flavor: It is Nyarlathotep's favorite. It will sleep until it is hurt, on top of what it guards.
    rules:
      - when: die
        do:
          - {regard: killing Nyarlathotep's favorite, god: nyarlathotep, anger: 30 + 2 * depth}
          - {regard: killing Nyarlathotep's favorite, god: dagon, favor: 12}
  sacred_to_cthulhu:
    extends: sacred
    flavor: It is Cthulhu's favorite. It will sleep until it is hurt, on top of what it guards.
    rules:
      - when: die
        do:
          - {regard: killing Cthulhu's favorite, god: cthulhu, anger: 30 + 2 * depth}
          - {regard: killing Cthulhu's favorite, god: hastur, favor: 12}
  sacred_to_hastur:
    extends: sacred
    flavor: It is Hastur's favorite. It will sleep until it is hurt, on top of what it guards.
    rules:
      - when: die
        do:
          - {regard: killing Hastur's favorite, god: hastur, anger: 30 + 2 * depth}
          - {regard: killing Hastur's favorite, god: cthulhu, favor: 12}
  sacred_to_yog_sothoth:
    extends: sacred
    flavor: It is Yog-Sothoth's favorite. It will sleep until it is hurt, on top of what it guards.
    rules:
      - when: die
        do:
          - {regard: killing Yog-Sothoth's favorite, god: yog_sothoth, anger: 30 + 2 * depth}
          - {regard: killing Yog-Sothoth's favorite, god: azathoth, favor: 12}
  sacred_to_azathoth:
    extends: sacred
    flavor: It is Azathoth's favorite. It will sleep until it is hurt, on top of what it guards.
    rules:
      - when: die
        do:
          - {regard: killing Azathoth's favorite, god: azathoth, anger: 30 + 2 * depth}
          - {regard: killing Azathoth's favorite, god: yog_sothoth, favor: 12}
  promised_to_dagon:
    name: "{base}"
    flavor: This one has been promised to Dagon. Step beside the captive to cut the ropes.
    rules:
      - when: approach
        limit: once per run
        do:
          - {regard: robbing Dagon of an offering, god: dagon, anger: 30 + 2 * depth}
          - {regard: robbing Dagon of an offering, god: nyarlathotep, favor: 12}
  promised_to_hastur:
    name: "{base}"
    flavor: This one has been promised to Hastur. Step beside the captive to cut the ropes.
    rules:
      - when: approach
        limit: once per run
        do:
          - {regard: robbing Hastur of an offering, god: hastur, anger: 30 + 2 * depth}
          - {regard: robbing Hastur of an offering, god: cthulhu, favor: 12}
  promised_to_azathoth:
    name: "{base}"
    flavor: This one has been promised to Azathoth. Step beside the captive to cut the ropes.
    rules:
      - when: approach
        limit: once per run
        do:
          - {regard: robbing Azathoth of an offering, god: azathoth, anger: 30 + 2 * depth}
          - {regard: robbing Azathoth of an offering, god: yog_sothoth, favor: 12}

terrain:
  green_and_yellow: {extends: curiosity, name: upstaged idol, flavor: Cthulhu and Hastur both claim it., glyph: "8", color: magenta, actions: [judge_green_and_yellow]}
  flute_and_key: {extends: curiosity, name: disputed door, flavor: Azathoth and Yog-Sothoth both claim it., glyph: "8", color: magenta, actions: [judge_flute_and_key]}
  fish_and_flame: {extends: curiosity, name: boiling font, flavor: Dagon and Nyarlathotep both claim it., glyph: "8", color: magenta, actions: [judge_fish_and_flame]}

abilities:
  judge_green_and_yellow: {name: Settle the quarrel, do: [scene: green_and_yellow]}
  judge_flute_and_key: {name: Settle the quarrel, do: [scene: flute_and_key]}
  judge_fish_and_flame: {name: Settle the quarrel, do: [scene: fish_and_flame]}

scenes:
  green_and_yellow:
    name: The Upstaged Idol
    text: A squat green idol has been dressed in yellow rags, and neither god finds it funny.
    options:
      - name: Tear off the rags
        do:
          - {regard: siding with Cthulhu, god: hastur, anger: 30 + 2 * depth}
          - {regard: siding with Cthulhu, god: cthulhu, favor: 14}
          - {paint: rubble, to: tile}
          - {create: treasure, to: tile}
      - name: Knock off its head
        do:
          - {regard: siding with Hastur, god: cthulhu, anger: 30 + 2 * depth}
          - {regard: siding with Hastur, god: hastur, favor: 14}
          - {paint: rubble, to: tile}
          - {create: treasure, to: tile}
      - name: Keep out of it
  flute_and_key:
    name: The Disputed Door
    text: A door to nowhere stands here, with a flute jammed in its keyhole.
    options:
      - name: Break the door round the flute
        do:
          - {regard: siding with Azathoth, god: yog_sothoth, anger: 30 + 2 * depth}
          - {regard: siding with Azathoth, god: azathoth, favor: 14}
          - {paint: rubble, to: tile}
          - {create: treasure, to: tile}
      - name: Draw out the flute and snap it
        do:
          - {regard: siding with Yog-Sothoth, god: azathoth, anger: 30 + 2 * depth}
          - {regard: siding with Yog-Sothoth, god: yog_sothoth, favor: 14}
          - {paint: rubble, to: tile}
          - {create: treasure, to: tile}
      - name: Keep out of it
  fish_and_flame:
    name: The Boiling Font
    text: A black lamp burns at the bottom of a font of seawater. It has been a draw for centuries.
    options:
      - name: Drown the lamp
        do:
          - {regard: siding with Dagon, god: nyarlathotep, anger: 30 + 2 * depth}
          - {regard: siding with Dagon, god: dagon, favor: 14}
          - {paint: rubble, to: tile}
          - {create: treasure, to: tile}
      - name: Tip out the water
        do:
          - {regard: siding with Nyarlathotep, god: dagon, anger: 30 + 2 * depth}
          - {regard: siding with Nyarlathotep, god: nyarlathotep, favor: 14}
          - {paint: rubble, to: tile}
          - {create: treasure, to: tile}
      - name: Keep out of it
