# Where one god's wish is another's affront.
scenarios:
  killing the favorite of cthulhu angers it and pleases its rival:
    map: "@m"
    legend: {m: ogre with sacred_to_cthulhu}
    depth: 5
    steps:
      - slay: m
      - expect: [cthulhu.anger = 40, hastur.favor >= 12]

  killing the favorite of azathoth angers it and pleases its rival:
    map: "@m"
    legend: {m: ogre with sacred_to_azathoth}
    depth: 5
    steps:
      - slay: m
      - expect: [azathoth.anger = 40, yog_sothoth.favor >= 12]

  killing the favorite of dagon angers it and pleases its rival:
    map: "@m"
    legend: {m: ogre with sacred_to_dagon}
    depth: 5
    steps:
      - slay: m
      - expect: [dagon.anger = 40, nyarlathotep.favor >= 12]

  killing the favorite of hastur angers it and pleases its rival:
    map: "@m"
    legend: {m: ogre with sacred_to_hastur}
    depth: 5
    steps:
      - slay: m
      - expect: [hastur.anger = 40, cthulhu.favor >= 12]

  killing the favorite of yog-sothoth angers it and pleases its rival:
    map: "@m"
    legend: {m: ogre with sacred_to_yog_sothoth}
    depth: 5
    steps:
      - slay: m
      - expect: [yog_sothoth.anger = 40, azathoth.favor >= 12]

  killing the favorite of nyarlathotep angers it and pleases its rival:
    map: "@m"
    legend: {m: ogre with sacred_to_nyarlathotep}
    depth: 5
    steps:
      - slay: m
      - expect: [nyarlathotep.anger = 40, dagon.favor >= 12]

  siding with cthulhu affronts its rival:
    map: "@i"
    legend: {i: green_and_yellow}
    depth: 5
    rig: {scenes: true}
    steps:
      - use judge_green_and_yellow at i
      - choose "rags"
      - expect: [cthulhu.favor = 14, hastur.anger = 40, i is rubble]

  siding with hastur affronts its rival:
    map: "@i"
    legend: {i: green_and_yellow}
    depth: 5
    rig: {scenes: true}
    steps:
      - use judge_green_and_yellow at i
      - choose "head"
      - expect: [hastur.favor = 14, cthulhu.anger = 40, i is rubble]

  siding with azathoth affronts its rival:
    map: "@i"
    legend: {i: flute_and_key}
    depth: 5
    rig: {scenes: true}
    steps:
      - use judge_flute_and_key at i
      - choose "Break the door"
      - expect: [azathoth.favor = 14, yog_sothoth.anger = 40, i is rubble]

  siding with yog-sothoth affronts its rival:
    map: "@i"
    legend: {i: flute_and_key}
    depth: 5
    rig: {scenes: true}
    steps:
      - use judge_flute_and_key at i
      - choose "Draw out"
      - expect: [yog_sothoth.favor = 14, azathoth.anger = 40, i is rubble]

  siding with dagon affronts its rival:
    map: "@i"
    legend: {i: fish_and_flame}
    depth: 5
    rig: {scenes: true}
    steps:
      - use judge_fish_and_flame at i
      - choose "Drown"
      - expect: [dagon.favor = 14, nyarlathotep.anger = 40, i is rubble]

  siding with nyarlathotep affronts its rival:
    map: "@i"
    legend: {i: fish_and_flame}
    depth: 5
    rig: {scenes: true}
    steps:
      - use judge_fish_and_flame at i
      - choose "Tip out"
      - expect: [nyarlathotep.favor = 14, dagon.anger = 40, i is rubble]

  freeing the offering to dagon robs it:
    vault: offering_to_dagon
    depth: 10
    set: {max_sanity: 10000}
    steps:
      - teleport: c
      - wait
      - expect: [c is ally, dagon.anger >= 49, nyarlathotep.favor >= 12]

  freeing the offering to hastur robs it:
    vault: offering_to_hastur
    depth: 10
    set: {max_sanity: 10000}
    steps:
      - teleport: c
      - wait
      - expect: [c is ally, hastur.anger >= 49, cthulhu.favor >= 12]

  freeing the offering to azathoth robs it:
    vault: offering_to_azathoth
    depth: 10
    set: {max_sanity: 10000}
    steps:
      - teleport: c
      - wait
      - expect: [c is ally, azathoth.anger >= 49, yog_sothoth.favor >= 12]
