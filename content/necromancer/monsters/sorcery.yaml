# What the servants of Dol Guldur do besides hitting. Their Will is checked against yours.
# A gaze that is wound up is broken by getting out of sight, and any chant by a shove.
abilities:
  sorcery: {abstract: true, magic: true, color: violet}
  malice: {abstract: true, extends: sorcery, chance: 25%, windup: 2, cooldown: 10, aim: {range: 6, shape: gaze, hits: foes}}
  dark_prayer:
    extends: sorcery
    name: Dark Prayer
    warning: "{self} begins a prayer over the dead."
    announce: Dead flesh knits.
    chance: 70%
    windup: 1
    if: count(allies within 5 where it is undead and it.hp < it.max_hp) > 0
    describe: Restores {hp} health to each of the undead within {within} tiles.
    do: [{adjust: {hp: 3d4}, to: allies within 5 where it is undead}]
  gather_dark:
    extends: malice
    name: Darkness
    warning: The shadows lean toward {self}.
    announce: The light drains out of the place.
    windup: 1
    cooldown: 20
    describe: Darkens the ground within {within} tiles of you.
    do: [darken: tiles within 4]
  instil_fear:
    extends: malice
    name: Fear
    warning: "{self} fixes you with a stare."
    announce: "{self} shows you your own death."
    describe: Frightens for {for} turns, unless your Will withstands its own.
    do: [{apply: afraid for 4, if: self passes will vs it.will + 10 * it.steadfast}]
  hex:
    extends: malice
    name: Hex
    warning: "{self} begins to mutter in the Black Speech."
    announce: "{self} ends the curse, and points."
    describe: Takes {accuracy} attack and {evasion} Evasion for {for} turns, unless your Will withstands its own.
    do: [{apply: hexed for 10, if: self passes will vs it.will}]
  dark_bolt:
    extends: malice
    name: Dark Bolt
    warning: "{self} points, and the air blackens along the line."
    announce: The darkness strikes.
    chance: 40%
    windup: 1
    cooldown: 3
    aim: {shape: line, hits: others}
    do: [damage: 5d4 sorcery]
  barrow_curse:
    extends: malice
    name: Curse
    warning: "{self} begins a cold, slow song."
    announce: The song ends.
    chance: 40%
    cooldown: 6
    describe: Takes {lost_str} Strength, Dexterity or Grace for a time, unless your Will withstands its own.
    do:
      - if: it is hero and self passes will vs it.will
        do: [one_of: [adjust: {lost_str: 1}, adjust: {lost_dex: 1}, adjust: {lost_gra: 1}], apply: drained]
  raise_dead:
    extends: sorcery
    name: Raise Dead
    warning: "{self} calls to the bones, and they begin to stir."
    announce: The bones stand up.
    chance: 60%
    windup: 2
    cooldown: 3
    if: count(tiles within 5 where it is bone_pile) > 0
    describe: The nearest pile of bones stands up as a Skeleton.
    do: [{to: 1 nearest tile within 5 where it is bone_pile, do: [paint: floor, spawn: skeleton]}]
  call_the_household:
    extends: sorcery
    name: Summon Skeletons
    warning: "{self} begins to call the roll of its household."
    announce: The household answers.
    windup: 3
    limit: once per run
    do: [spawn: 2 skeleton]
  call_wraith:
    extends: sorcery
    name: Summon Wraith
    warning: "{self} calls a name that no living man bears."
    announce: The name is answered.
    chance: 20%
    windup: 3
    cooldown: 10
    limit: twice per run
    do: [spawn: wraith]
  snuff:
    extends: malice
    name: Extinguish
    warning: Your flame bends toward {self}, and dwindles.
    announce: "{self} drinks the light."
    chance: 40%
    cooldown: 15
    aim: {range: 3}
    describe: Puts out your light for {for} turns, and darkens the ground nearby.
    do: [apply: snuffed for 4, darken: tiles within 4]
  corrupted_power:
    extends: malice
    name: Corrupted Power
    warning: "{self} sings one broken note, and the stone rings with it."
    announce: The note breaks.
    chance: 50%
    cooldown: 3
    aim: {shape: spot, radius: 1, hits: others}
    describe: Fire, frost, confusion or a wind falls on the marked ground, at random.
    do:
      - one_of:
          - damage: 7d4 fire
          - do: [damage: 5d4 cold, apply: slowed for 3]
          - {apply: confused for 5, if: self passes will vs it.will + 10 * it.steadfast}
          - {push: 4, blocked: [damage: 5d4]}
  dark_fire:
    extends: malice
    name: Dark Fire
    warning: Sauron lifts a black hand, and the stones about you smoke.
    announce: Fire leaps from the stone.
    color: orange
    chance: 50%
    cooldown: 6
    if: player is not sneaking or player is descried or player is pursued
    aim: {range: 8, shape: spot, radius: 1, hits: others}
    do: [damage: 6d4 fire, paint: flames]
  fetter:
    extends: malice
    name: Paralysis
    warning: Sauron bends his whole thought upon you.
    announce: Sauron bids you be still.
    if: player is not sneaking or player is descried or player is pursued
    cooldown: 20
    aim: {range: 5}
    describe: You lose a turn, unless your Will withstands his.
    do: [{apply: paralysed for 1, if: self passes will vs it.will}]

  beckon:
    name: Lure
    announce: "{self} burns like a lamp in the window of your home."
    chance: 50%
    aim: {range: 8, shape: gaze, hits: foes, at: distance > 1}
    describe: Draws you a step toward it, unless your Will withstands its own.
    do: [{advance: self, if: self passes will vs it.will}]
  mist_form:
    name: Mist Form
    announce: "{self} comes apart into mist."
    chance: 60%
    if: 2 * hp < max_hp
    limit: once per 20 turns
    describe: It drifts away as a mist, which for {for} turns can neither harm nor be harmed.
    do: [apply: misty for 3, teleport: 1 random tile within 4 where it is open]
  possess:
    name: Possession
    warning: "{self} strains toward a heap of bones."
    announce: "{self} pours itself into the bones, and rises in them."
    chance: 100%
    windup: 2
    if: 2 * hp < max_hp and count(tiles within 6 where it is bone_pile and it is open) > 0
    describe: It enters the bones, and is whole and armored.
    do:
      - teleport: 1 nearest tile within 6 where it is bone_pile and it is open
      - {paint: floor, to: tiles within 0 around self}
      - adjust: {hp: max_hp}
      - apply: embodied
