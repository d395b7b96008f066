# What the servants of Dol Guldur do besides hitting. Their Will is checked against yours.
abilities:
  sorcery: {abstract: true, magic: true, color: violet}
  malice: {abstract: true, extends: sorcery, chance: 15%, aim: {range: 6, shape: gaze, hits: foes}}
  dark_prayer:
    extends: sorcery
    name: Dark Prayer
    chance: 50%
    if: count(allies within 5 where it is undead and it.hp < it.max_hp) > 0
    do: [{adjust: {hp: 3d4}, to: allies within 5 where it is undead}]
  gather_dark:
    extends: malice
    name: Darkness
    limit: once per 20 turns
    do: [darken: tiles within 4]
  instil_fear:
    extends: malice
    name: Fear
    limit: once per 10 turns
    describe: Frightens for {for} turns, unless your Will withstands its own.
    do: [{apply: afraid for 4, if: self passes will vs it.will + 10 * it.steadfast}]
  hex:
    extends: malice
    name: Hex
    limit: once per 10 turns
    do: [{apply: hexed for 10, if: self passes will vs it.will}]
  dark_bolt:
    extends: malice
    name: Dark Bolt
    aim: {shape: bolt}
    do: [damage: 2d4 sorcery]
  barrow_curse:
    extends: malice
    name: Curse
    limit: once per 10 turns
    describe: Takes {lost_str} Strength, Dexterity or Grace for a time, unless your Will withstands its own.
    do:
      - if: it is hero and self passes will vs it.will
        do: [one_of: [adjust: {lost_str: 1}, adjust: {lost_dex: 1}, adjust: {lost_gra: 1}], apply: drained]
  raise_dead:
    extends: sorcery
    name: Raise Dead
    chance: 40%
    if: count(tiles within 5 where it is bone_pile) > 0
    describe: A pile of bones within {within} stands up as a Skeleton.
    do: [{to: 1 nearest tile within 5 where it is bone_pile, do: [paint: floor, spawn: skeleton]}]
  call_the_household:
    extends: sorcery
    name: Summon Skeletons
    limit: once per run
    do: [spawn: 2 skeleton]
  call_wraith:
    extends: sorcery
    name: Summon Wraith
    chance: 10%
    limit: twice per run
    do: [spawn: wraith]
  snuff:
    extends: malice
    name: Extinguish
    aim: {range: 3}
    limit: once per 15 turns
    do: [apply: snuffed for 4, darken: tiles within 4]
  corrupted_power:
    extends: malice
    name: Corrupted Power
    chance: 30%
    describe: Fire, frost, confusion or a wind, at random.
    do:
      - one_of:
          - damage: 4d4 fire
          - do: [damage: 3d4 cold, apply: slowed for 3]
          - {apply: confused for 5, if: self passes will vs it.will + 10 * it.steadfast}
          - {push: 4, blocked: [damage: 3d4]}
  dark_fire:
    extends: malice
    name: Dark Fire
    color: orange
    aim: {shape: bolt}
    do: [damage: 4d4 fire]
  fetter:
    extends: malice
    name: Paralysis
    chance: 10%
    limit: once per 20 turns
    do: [{apply: paralysed for 1, if: self passes will vs it.will}]

  beckon:
    name: Lure
    announce: "{self} bobs invitingly."
    chance: 50%
    aim: {range: 8, shape: gaze, hits: foes, at: distance > 1}
    do: [{advance: self, if: self passes will vs it.will}]
  hurl_boulder:
    name: Boulder Throw
    announce: "{self} hurls a boulder."
    chance: 40%
    color: gray
    aim: {range: 8, hits: others, at: distance > 1}
    describe: Deals {damage} damage to the first in its way, and may stun.
    do: [damage: 4d6, {apply: stunned for 4, if: it fails will vs 9 - 10 * it.steadfast}]
  mist_form:
    name: Mist Form
    chance: 60%
    if: 2 * hp < max_hp
    limit: once per 20 turns
    do: [apply: misty for 3, teleport: 1 random tile within 4 where it is open]
  howl:
    name: Howl
    announce: "{self} howls, and is answered."
    chance: 10%
    limit: once per run
    do: [spawn: warg, {apply: sent for 30, to: allies on floor where it is wolf}]
  possess:
    name: Possession
    announce: "{self} pours itself into a heap of bones, which gets up."
    chance: 100%
    if: 2 * hp < max_hp and count(tiles within 6 where it is bone_pile and it is open) > 0
    describe: When badly hurt, it takes over a pile of bones nearby, and is whole and armored.
    do:
      - teleport: 1 nearest tile within 6 where it is bone_pile and it is open
      - {paint: floor, to: tiles within 0 around self}
      - adjust: {hp: max_hp}
      - apply: embodied
