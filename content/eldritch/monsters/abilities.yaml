# What monsters choose to do. Each is tried on a quarter of the turns when it could work.
abilities:
  missile: {abstract: true, aim: {range: 6}}
  sorcery: {abstract: true, magic: true, aim: {range: 6}}
  stare: {abstract: true, magic: true, color: violet, aim: {range: 6, shape: gaze}}

  lay_trap:
    name: Traps
    flavor: String, a bent nail and real malice.
    announce: "{self} fiddles with something on the floor."
    limit: once per run
    do: [{paint: snare, to: 1 random tile within 1 where it is open and it is bare}]
  web:
    name: Web
    flavor: It spits the first strand and reels in the rest.
    announce: "{self} spits a web."
    aim: {range: 4, at: it is not steeled and it is not webbed}
    do:
      - {apply: webbed for 2, if: it fails dex vs self.tier, else: &dodge [say: "{it} {dodges|dodge}."]}
  throw_rocks:
    extends: missile
    name: Throw rocks
    flavor: The ceiling supplies the ammunition.
    announce: "{self} hurls a rock."
    color: brown
    do:
      - {damage: self.damage physical, tags: [crushing], if: it fails dex vs self.tier, else: *dodge}
  sonic_attack:
    extends: missile
    name: Sonic attack
    flavor: Five mouths pipe one note, and your bones know it.
    announce: "{self} pipes a shattering note."
    color: cyan
    do:
      - {damage: self.damage physical, if: it fails con vs self.tier, else: &resist [say: "{it} {resists|resist}."]}

  dark_magic:
    extends: sorcery
    name: Magic
    flavor: A nursery rhyme, where they come from.
    announce: "{self} flicks a black spark."
    color: magenta
    do:
      - {damage: 10 magic, exact: true, ignores_armor: true, if: it fails dex vs self.tier, else: *dodge}
  mythos_magic:
    extends: sorcery
    name: Mythos magic
    flavor: A word from before there were mouths.
    announce: "{self} pronounces something."
    color: teal
    do:
      - {damage: self.damage magic, if: it fails wis vs self.tier, else: *resist}
  chaos_magic:
    extends: sorcery
    name: Chaos magic
    flavor: He likes to be surprised too.
    announce: "{self} opens a hand to see what is in it."
    color: pink
    do:
      - if: it fails dex vs self.tier
        one_of:
          - damage: self.damage fire
          - damage: self.damage cold
          - damage: self.damage lightning
          - damage: self.damage acid
          - damage: self.damage void
        else: *dodge
  telekinesis:
    extends: sorcery
    name: Telekinesis
    flavor: A wind with fingers.
    announce: "{self} whistles up a wind."
    color: sky
    do:
      - if: it fails str vs self.tier
        do: [damage: self.damage magic, push: 3]
        else: *resist
  water_control:
    extends: sorcery
    name: Water control
    flavor: The sea goes wherever he is owed.
    announce: "{self} calls up the sea."
    color: blue
    do:
      - {damage: self.damage water, if: it fails str vs self.tier, else: *resist}
      - {paint: shallow_water, to: tiles within 2 where it is bare}
  reality_warp:
    extends: sorcery
    name: Reality warp
    flavor: It folds the room along a line that runs through you.
    announce: "{self} bends the angles of the room."
    color: purple
    do:
      - if: it fails wis vs self.tier
        do:
          - damage: self.damage void
          - teleport: 1 random tile within 8 where it is open and it is bare
        else: *resist
  reality_destruction:
    extends: sorcery
    name: Reality destruction
    flavor: It stops believing in the place where you stand.
    announce: "{self} unmakes a piece of the world."
    color: purple
    do:
      - {damage: self.damage void, if: it fails dex vs self.tier, else: *dodge}
      - {paint: rubble, to: tiles near 2 where it is masonry}

  sanity_blast:
    extends: stare
    name: Sanity blast
    flavor: He simply tells you the truth.
    announce: "{self} shares a revelation."
    do:
      - {damage: self.horror / 4 sanity, exact: true, if: it fails wis vs self.tier, else: *resist}
  yellow_sign:
    extends: stare
    name: Yellow Sign
    flavor: Have you seen it? You have now.
    announce: "{self} traces the Yellow Sign."
    color: yellow
    do:
      - {damage: self.horror / 4 sanity, exact: true, if: it fails wis vs self.tier, else: *resist}
      - {apply: frenzied for 10, to: allies in view}
  hypnosis:
    extends: stare
    name: Hypnosis
    flavor: The pattern on its hood is just about to make sense.
    announce: "{self} sways."
    aim: {at: it is not steeled and it is not hypnotized}
    do:
      - {apply: hypnotized for 2, if: it fails wis vs self.tier, else: *resist}
  domination:
    extends: stare
    name: Domination
    flavor: He has not had to ask twice in six centuries.
    announce: "{self} gives an order."
    aim: {at: it is not steeled and it is not dominated}
    do:
      - {apply: dominated for 2, if: it fails wis vs self.tier, else: *resist}

  summon:
    name: Summon
    flavor: There is always something waiting to be asked in.
    announce: "{self} chants, and is answered."
    magic: true
    limit: once per run
    if: self is not summoned
    do: [spawn: any tier (self.tier - 2)]
  miracle:
    name: Miracles
    flavor: The worst of it is that his prayers work.
    announce: "{self} prays, and the wounds close."
    magic: true
    limit: once per run
    if: hp * 4 <= max_hp * 3
    do: [adjust: {hp: 25% of max_hp}]
