# Attacks that mark their ground a turn ahead. They need no roll to hit, so Evasion is no answer and a step is.
# Each costs its user two turns, which is the reward for paying attention.
abilities:
  marked_blow: {abstract: true, windup: 1, cooldown: 4, chance: 40%, aim: {range: 1, shape: spot, hits: others}}

  web_shot:
    extends: marked_blow
    name: Web Shot
    warning: "{self} rears, and draws out a strand."
    announce: "{self} casts its strand."
    chance: 60%
    cooldown: 8
    aim: {range: 5, hits: foes}
    do: [apply: slowed for 4]
  spin_web:
    extends: marked_blow
    name: Web Trap
    warning: "{self} gathers a great net."
    announce: The net settles.
    windup: 2
    cooldown: 12
    aim: {range: 4, radius: 1}
    describe: Covers the marked ground with webs.
    do: [{paint: web, to: tiles in area where it is bare}]
  fire_pot:
    extends: marked_blow
    name: Fire Pot
    warning: "{self} lights the rag of a clay pot."
    announce: The pot bursts.
    color: orange
    windup: 2
    limit: once per run
    aim: {range: 5, radius: 1, at: distance > 1}
    do: [damage: 2d4 fire, paint: flames]
  spit_venom:
    extends: marked_blow
    name: Venom
    warning: "{self} lifts her dripping fangs."
    announce: "{self} spits."
    color: green
    cooldown: 6
    aim: {range: 7, hits: foes}
    describe: Poisons whoever is on the marked tile.
    do: [adjust: {venom: 10 / (1 + it.resist_poison)}, apply: poisoned]
  cleave:
    extends: marked_blow
    name: Cleave
    warning: "{self} swings back for a great stroke."
    announce: "{self} hews in a wide arc."
    aim: {range: 2, shape: cone, at: distance = 1}
    do: [damage: 4d5]

  grave_grip:
    extends: marked_blow
    name: Grave-grip
    warning: "{self} reaches out with both arms."
    announce: "{self} closes its arms."
    do: [damage: 3d7, apply: entangled for 2]
  club_smash:
    extends: marked_blow
    name: Falling Club
    warning: "{self} heaves its club overhead."
    announce: The club comes down.
    chance: 60%
    cooldown: 2
    do: [damage: 4d7]
  club_sweep:
    extends: marked_blow
    name: Sweeping Club
    warning: "{self} draws its club far back."
    announce: The club sweeps round.
    chance: 60%
    cooldown: 2
    do: [damage: 4d7, push: 2]
  shield_rush:
    extends: marked_blow
    name: Shield Rush
    warning: "{self} sets its shoulder behind its shield."
    announce: "{self} drives forward, and its guard falls open."
    describe: Deals {damage} damage and stuns for {for} turns. Hit or miss, its shield is then out of line for {for 2}.
    do: [damage: 2d7, apply: stunned for 4, {apply: overreached for 3, to: self}]
  second_rank:
    extends: marked_blow
    name: Spear Thrust
    warning: "{self} levels a spear from the second rank."
    announce: The spear darts out.
    aim: {range: 2, hits: foes}
    do: [damage: 3d7]
  lunge:
    extends: marked_blow
    name: Lunge
    warning: "{self} sinks low behind his point."
    announce: "{self} lunges."
    aim: {range: 3, shape: line}
    do: [damage: 4d7]
  hook:
    extends: marked_blow
    name: Hook and Chain
    warning: "{self} whirls a hook on its chain."
    announce: The chain runs out.
    chance: 60%
    aim: {range: 5, shape: bolt}
    describe: Deals {damage} damage to the first in its way, who bleeds and is dragged to him.
    do: [damage: 3d7, adjust: {gash: 6}, apply: bleeding, push: -4]
  hurl_boulder:
    extends: marked_blow
    name: Boulder Throw
    warning: "{self} tears a boulder from the floor."
    announce: "{self} hurls the boulder."
    chance: 70%
    cooldown: 2
    color: gray
    aim: {range: 8, shape: bolt, at: distance > 1}
    describe: Deals {damage} damage to the first in its way, and may stun.
    do: [damage: 6d6, {apply: stunned for 4, if: it fails will vs 9 - 10 * it.steadfast}]

  retch:
    extends: marked_blow
    name: Grave-reek
    warning: "{self} swells, and its jaw falls open."
    announce: "{self} spews the filth of the grave."
    color: olive
    aim: {range: 3, shape: line, hits: foes}
    describe: Poisons those on the marked tiles, and stuns them for {for} turns.
    do: [adjust: {venom: 12 / (1 + it.resist_poison)}, apply: poisoned, apply: stunned for 4]
  crushing_blow:
    extends: marked_blow
    name: Crushing Blow
    warning: "{self} lifts its hammer in both hands."
    announce: The hammer falls.
    chance: 60%
    cooldown: 2
    describe: Deals {damage} damage, and takes a side off a shield or body armor.
    do: [damage: 5d8, {temper: -1, to: 1 random item in pack around other where it is equipped and it is plated}]
  pounce:
    extends: marked_blow
    name: Pounce
    warning: "{self} gathers itself to spring."
    announce: "{self} springs."
    chance: 60%
    aim: {range: 4, hits: foes}
    describe: Leaps to the marked tile, and deals {damage} damage to whoever is still there.
    do: [damage: 4d8, {teleport: tile, to: self}]
  deathly_grasp:
    extends: marked_blow
    name: Deathly Grasp
    warning: "{self} stretches out a hand, and frost spreads before it."
    announce: The hand closes.
    color: sky
    chance: 50%
    cooldown: 3
    aim: {range: 2, shape: line, hits: foes}
    do: [damage: 4d6 cold, apply: slowed for 2]
  morgul_thrust:
    extends: marked_blow
    name: Morgul Thrust
    warning: "{self} draws back a long pale knife."
    announce: The knife goes home.
    chance: 50%
    cooldown: 3
    aim: {range: 2, shape: line, hits: foes}
    describe: Deals {damage} damage along the marked tiles. {chance}% of its wounds are Morgul-wounds.
    do: [damage: 5d8, {apply: morgul_wound, if: chance 25%}]

statuses:
  overreached: {name: Overreached, state: off guard}
