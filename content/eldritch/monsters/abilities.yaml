# What monsters do without warning. None of it is much worse than a blow; what is stands in warnings.yaml.
abilities:
  sorcery: {abstract: true, magic: true, aim: {range: 6}}

  lay_trap:
    name: Traps
    flavor: String, a bent nail and real malice.
    announce: "{self} fiddles with something at its feet."
    if: tile is bare
    describe: Hides a snare where it stands.
    limit: once per run
    do: [{paint: snare, to: tile}]

  dark_magic:
    extends: sorcery
    name: Magic
    flavor: A nursery rhyme, where they come from.
    announce: "{self} flicks a black spark."
    color: magenta
    chance: 35%
    do:
      - {damage: 10 magic, exact: true, ignores_armor: true, if: it fails dex vs self.tier, else: [say: "{it} {dodges|dodge}."]}

  snuff:
    extends: sorcery
    name: Snuff
    flavor: She wets a finger and thumb.
    announce: "{self} pinches out the light."
    color: slate
    aim: {shape: gaze}
    cooldown: 30
    do:
      - apply: snuffed for 15
      - darken: tiles within 4

  mythos_magic:
    extends: sorcery
    name: Mythos magic
    flavor: A word from before there were mouths.
    announce: "{self} pronounces something."
    color: teal
    do:
      - {damage: self.damage magic, if: it fails wis vs self.tier, else: [say: "{it} {resists|resist}."]}

  miracle:
    name: Miracles
    flavor: The worst of it is that his prayers work.
    announce: "{self} prays, and the wounds close."
    magic: true
    limit: once per run
    if: hp * 4 <= max_hp * 3
    do: [adjust: {hp: 25% of max_hp}]

  hoard:
    name: Hoard
    announce: "{self} tucks its prize into its nest."
    do: [drop: any, cure: laden]

statuses:
  snuffed:
    name: Snuffed
    state: wrapped in shadow
    flavor: Your light has shrunk to a blue bead.
    mods: [{add: {light: -3}, if: self wears lantern}]
  sapped:
    name: Sapped
    state: sapped of strength
    flavor: A little of you has gone to make the shadow darker.
    stacks: sum
    mods: [add: {str: -power}]
  laden:
    name: Making off
    flavor: It will leave its prize where it was first seen.
    tone: plain
    tactics: [go home, use hoard on self]
