# What monsters wind up. A marked attack cannot miss, and is worth more than the blows that it replaces, so
# standing still is always the wrong answer. One that takes two steps to leave gives two turns.
abilities:
  marked: {abstract: true, windup: 1, cooldown: 3, aim: {range: 1, shape: spot, hits: others}}
  burst: {abstract: true, windup: 2, cooldown: 5, aim: {radius: 2, hits: foes}}
  # A stare marks nothing. It is broken when its victim gets out of sight.
  stare: {abstract: true, magic: true, color: violet, windup: 2, cooldown: 9, aim: {range: 6, shape: gaze}}

  # One tile
  heavy_blow:
    extends: marked
    name: Heavy blow
    warning: "{self} rears back for a heavy blow!"
    announce: "{self} brings the blow down."
    do: [{damage: self.damage * 5 / 2 physical, tags: [crushing]}]
  web:
    extends: marked
    name: Web
    flavor: It spits the first strand and reels in the rest.
    warning: "{self} takes aim with its spinnerets."
    announce: "{self} spits a web."
    aim: {range: 4, at: it is not steeled and it is not webbed}
    do: [apply: webbed for 3]
  pounce:
    extends: marked
    name: Pounce
    warning: "{self} crouches to spring!"
    announce: "{self} springs."
    aim: {range: 4}
    do:
      - damage: self.damage * 5 / 2 physical
      - {teleport: tile, to: self}
  erupt:
    extends: marked
    name: Erupt
    warning: The floor cracks under {other}!
    announce: "{self} bursts out of the floor."
    color: brown
    aim: {range: 4}
    do:
      - {damage: self.damage * 5 / 2 physical, ignores_armor: true}
      - {teleport: tile, to: self}
  grasp:
    extends: marked
    name: Grasp
    warning: "{self} spreads its long arms!"
    announce: "{self} clutches."
    do: [damage: self.damage * 2 physical, apply: paralyzed for 2]
  undertow:
    extends: marked
    name: Undertow
    warning: "{self} whirls a net of weed!"
    announce: "{self} casts the net and hauls."
    color: teal
    aim: {range: 4}
    do: [damage: self.damage * 2 water, push: -3]
  trepan:
    extends: marked
    name: Trepan
    warning: "{self} unfolds a very small saw!"
    announce: The saw whines.
    do: [damage: self.damage * 2 physical, damage: self.horror / 2 sanity]
  feed:
    extends: marked
    name: Feed
    warning: "{self} bares his teeth!"
    announce: "{self} snaps."
    color: crimson
    do: [transfer: {hp: self.damage * 2}]
  spit_venom:
    extends: marked
    name: Spit venom
    warning: "{self} swells its hood!"
    announce: "{self} spits."
    color: green
    aim: {range: 5}
    do: [damage: self.damage * 2 poison, paint: venom_cloud]
  pillar_of_fire:
    extends: marked
    name: Pillar of fire
    warning: "{self} points, and the air begins to glow!"
    announce: Fire stands up out of the floor.
    magic: true
    color: orange
    aim: {range: 7}
    do: [{damage: self.damage * 5 / 2 fire, ignores_armor: true}, paint: flames]

  # Lines. A corridor leaves no way out of one, so only the first two and Engulf are used there.
  lunge:
    extends: marked
    name: Lunge
    warning: "{self} levels its blade!"
    announce: "{self} lunges."
    aim: {range: 2, shape: line}
    do: [damage: self.damage * 2 physical]
  charge:
    extends: marked
    name: Charge
    warning: "{self} lowers its head to charge!"
    announce: "{self} charges."
    cooldown: 6
    aim: {range: 5, shape: line}
    do:
      - damage: self.damage * 2 physical
      - push: 2
      - {teleport: tile, to: self}
  dive:
    extends: marked
    name: Dive
    warning: "{self} folds its wings!"
    announce: "{self} dives."
    color: yellow
    aim: {range: 5, shape: line, at: it is not narrow}
    do:
      - damage: self.damage * 2 physical
      - {teleport: tile, to: self}
  engulf:
    extends: marked
    name: Engulf
    warning: "{self} piles itself up to fill the passage!"
    announce: "{self} surges like a train."
    color: lime
    cooldown: 5
    windup: 2
    aim: {range: 3, shape: line}
    do: [{damage: self.damage * 3 acid, ignores_armor: true}]
  telekinesis:
    extends: marked
    name: Telekinesis
    flavor: A wind with fingers.
    warning: "{self} begins to whistle!"
    announce: The wind arrives.
    magic: true
    color: sky
    aim: {range: 6, shape: line, at: it is not narrow}
    do:
      - {damage: self.damage * 2 magic, ignores_armor: true}
      - {push: 3, blocked: [damage: self.damage physical]}

  # Fans
  coil:
    extends: marked
    name: Coil
    warning: "{self} loops itself wide!"
    announce: The coils snap shut.
    color: purple
    aim: {range: 2, shape: cone, at: it is not narrow}
    do: [damage: self.damage * 2 physical, apply: constricted for 2]
  tentacle_sweep:
    extends: marked
    name: Tentacle sweep
    warning: "{self} draws back its tentacles!"
    announce: The tentacles sweep the floor.
    color: green
    aim: {range: 2, shape: cone, at: it is not narrow}
    do: [{damage: self.damage * 5 / 2 physical, ignores_armor: true}, push: 1]
  sonic_attack:
    extends: marked
    name: Sonic attack
    flavor: Five mouths pipe one note, and your bones know it.
    warning: "{self} fills five throats!"
    announce: "{self} pipes a shattering note."
    color: cyan
    windup: 2
    aim: {range: 4, shape: cone, at: it is not narrow}
    do: [{damage: self.damage * 3 physical, ignores_armor: true}, apply: stunned for 1]

  # Patches
  throw_rocks:
    extends: marked
    name: Throw rocks
    flavor: The ceiling supplies the ammunition.
    warning: "{self} heaves a rock over its head!"
    announce: The rock comes down.
    color: brown
    windup: 2
    aim: {range: 7, radius: 1}
    do: [{damage: self.damage * 5 / 2 physical, tags: [crushing]}]
  reality_warp:
    extends: marked
    name: Reality warp
    flavor: It folds the room along a line that runs through you.
    warning: "{self} takes hold of the corners of the room!"
    announce: The room folds.
    magic: true
    color: purple
    windup: 2
    aim: {range: 6, radius: 1}
    do:
      - {damage: self.damage * 3 void, ignores_armor: true}
      - teleport: 1 random tile within 8 where it is open and it is bare
  flare:
    extends: burst
    name: Flare
    warning: "{self} swells and whitens!"
    announce: "{self} bursts."
    color: orange
    windup: 1
    cooldown: 3
    aim: {radius: 1}
    do:
      - do: [damage: self.damage * 2 fire, {adjust: {hp: self.damage}, to: self}]
  grave_chill:
    extends: burst
    name: Grave chill
    warning: Frost creeps out from {self}!
    announce: The cold of the barrow rolls out.
    color: sky
    do: [damage: self.damage * 4 cold, apply: drained for 100]
  fire_ring:
    extends: burst
    name: Ring of fire
    warning: "{self} draws itself in, very bright!"
    announce: A ring of fire rolls out.
    color: orange
    do: [damage: self.damage * 3 fire, apply: burning for 3]

  # Stares
  possess:
    extends: stare
    name: Possession
    warning: "{self} looks for a way in through your eyes!"
    announce: "{self} finds it."
    aim: {at: it is not steeled and it is not possessed}
    do: [apply: possessed for 3, damage: self.horror / 2 sanity]
  sanity_blast:
    extends: stare
    name: Sanity blast
    flavor: He simply tells you the truth.
    warning: "{self} holds your eye and begins to explain!"
    announce: "{self} shares a revelation."
    do: [{damage: self.horror / 2 sanity, exact: true}]
  hypnosis:
    extends: stare
    name: Hypnosis
    flavor: The pattern on its hood is just about to make sense.
    warning: "{self} begins to sway!"
    announce: The pattern makes sense.
    aim: {at: it is not steeled and it is not hypnotized}
    do: [apply: hypnotized for 3]
  domination:
    extends: stare
    name: Domination
    flavor: He has not had to ask twice in six centuries.
    warning: "{self} fixes you with a look!"
    announce: "{self} gives an order."
    aim: {at: it is not steeled and it is not dominated}
    do: [apply: dominated for 3]

  # Cries and chants
  shriek:
    name: Shriek
    warning: "{self} fills its lungs!"
    announce: "{self} shrieks, and the floor stirs."
    windup: 2
    limit: once per run
    do: [noise: 14]
  summon:
    name: Summon
    flavor: There is always something waiting to be asked in.
    warning: "{self} begins a chant!"
    announce: The chant is answered.
    magic: true
    windup: 3
    cooldown: 10
    limit: twice per run
    if: self is not summoned
    describe: Summons a lesser monster.
    do: [spawn: any tier (self.tier - 2)]

terrain:
  venom_cloud:
    name: venom
    flavor: It hangs in the air, looking for a way in.
    glyph: "%"
    color: green
    gas: {volume: 100, thins: 15}
    spares: self is serpent_of_nkai
    rules: [{when: turn, if: power >= 5, describe: "Deals {damage} poison damage each turn, until it thins.", do: [{damage: 6 poison, ignores_armor: true}]}]
