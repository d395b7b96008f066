# Scrolls teach the spells tagged `standard`. A lower frequency makes a scroll rarer.
defaults:
  spells: {magic: true, color: magenta}

spells:
  spell: {abstract: true, tags: [standard]}
  # Bosses shrug off whatever would end the fight in one casting.
  bane:
    abstract: true
    extends: spell
    aim: {range: 8, shape: gaze, at: it is not boss}
    refusal: That needs a lesser creature than a boss.

  magic_bolt:
    extends: spell
    name: Magic Bolt
    flavor: The first thing an apprentice learns, after sweeping.
    cost: {mana: 5}
    aim: {range: 8}
    do: [damage: 10 magic]
  fireball:
    extends: spell
    name: Fireball
    flavor: Settles the argument, and then the furniture.
    tags: [fire_magic, explosion]
    color: orange
    cost: {mana: 12}
    aim: {range: 8, radius: 3, hits: others}
    do:
      - damage: 25 fire
      - paint: flames
      - {paint: floor, to: tiles in area where it is shallow_water}
      - {paint: shallow_water, to: tiles in area where it is deep_water}
      - remove: items in area where it is writing
  frost_nova:
    extends: spell
    name: Frost Nova
    flavor: One breath of the air between the planets.
    color: sky
    cost: {mana: 10}
    aim: {range: 6, radius: 2, hits: others}
    do:
      - damage: 15 cold
      - apply: frozen for 3
      - {cure: burning, to: all in area}
      - {cure: flames, to: tiles in area}
  lightning_strike:
    extends: spell
    name: Lightning Strike
    flavor: Look at what you are standing in first.
    color: cyan
    cost: {mana: 10}
    aim: {range: 8, shape: chain, jumps: 2, radius: 4}
    do: [damage: 20 lightning]
  mage_armor:
    extends: spell
    name: Mage Armor
    flavor: The air agrees to take your side.
    cost: {mana: 8}
    do: [apply: mage_armor for 20]
  void_bolt:
    extends: spell
    name: Void Bolt
    flavor: A thin rod of nothing, which no plate was forged to stop.
    color: purple
    cost: {mana: 8}
    aim: {range: 8}
    do: [{damage: 18 void, ignores_armor: true}]
  healing_word:
    extends: spell
    name: Healing Word
    flavor: The one kind word in the old language.
    tags: [holy_magic]
    color: gold
    cost: {mana: 10}
    do: [adjust: {hp: 20}]
  blink:
    extends: spell
    name: Blink
    flavor: Not far, but often far enough.
    cost: {mana: 6}
    time: 50  # or a step would do as well
    if: count(tiles within 1 where it is open) > 0
    refusal: There is no room beside you.
    do: [teleport: 1 random tile within 1 where it is open]
  phase_step:
    extends: spell
    name: Phase Step
    flavor: Stone is mostly gaps, if you are tactful.
    cost: {mana: 14}
    do: [apply: phased for 5]
  mirror_image:
    extends: spell
    name: Mirror Image
    flavor: Each of them believes that it cast the spell.
    cost: {mana: 12}
    do: [{spawn: 3 decoy, for: 20}]
  raise_dead:
    extends: spell
    name: Raise Dead
    flavor: It bears no grudge. It bears nothing at all.
    color: olive
    cost: {mana: 15}
    aim: {range: 6, shape: spot, at: count(items around it where it is corpse) > 0}
    refusal: There is no corpse there.
    do:
      - to: 1 nearest item in area where it is corpse
        do:
          - {spawn: it with risen, for: 15}
          - remove: it
  bone_spear:
    extends: spell
    name: Bone Spear
    flavor: You will not miss that rib for long.
    tags: [bone]
    color: white
    cost: {mana: 9}
    aim: {range: 8, shape: line}
    do: [damage: 22 physical]
  petrify:
    extends: bane
    name: Petrify
    flavor: Statues are patient, and they chip.
    color: gray
    cost: {mana: 16}
    do: [{apply: petrified for 5, if: it is not boss}]
  gravity_well:
    extends: spell
    name: Gravity Well
    flavor: For a moment, you are down.
    color: purple
    cost: {mana: 14}
    aim: {range: 8, radius: 4, shape: spot, hits: foes}
    do: [{push: -3, blocked: [apply: pinned for 2]}]
  blood_boil:
    extends: spell
    name: Blood Boil
    flavor: You can hear it from across the room, like a kettle.
    color: crimson
    cost: {mana: 18}
    aim: {range: 8, shape: gaze}
    do:  # 35 in all
      - {damage: 7 physical, tags: [dot], exact: true, ignores_armor: true}
      - apply: boiling for 4
  wither:
    extends: bane
    name: Wither
    flavor: Twenty winters, delivered at once.
    color: olive
    cost: {mana: 12}
    describe: Takes 20% of the target's maximum health for good. Each casting takes more. Bosses are immune.
    do: [{raise: {max_hp: -(natural it.max_hp / 5)}, if: it is not boss}]
  eldritch_drain:
    extends: spell
    name: Eldritch Drain
    flavor: You get some of its memories too, but they fade.
    color: teal
    cost: {mana: 10}
    aim: {range: 6}
    do:
      - transfer: {hp: 15}
      - {transfer: {sanity: 5}, if: it is not boss}
  swarm_of_rats:
    extends: spell
    name: Swarm of Rats
    flavor: They were never more than a yard away.
    color: brown
    cost: {mana: 10}
    aim: {range: 6, shape: spot}
    do: [{spawn: 2d4 rat, for: 8, to: tile}]
  static_field:
    extends: spell
    name: Static Field
    flavor: Your hair stands up, and everyone else lies down.
    color: cyan
    cost: {mana: 14}
    do: [apply: crackling for 5]
  silence:
    extends: spell
    name: Silence
    flavor: It does not care whose tongue it stops.
    color: slate
    cost: {mana: 8}
    aim: {range: 8, radius: 3, shape: spot}
    do: [{paint: hush, for: 6}]
  shadow_step:
    extends: spell
    name: Shadow Step
    flavor: In by your shadow, out by theirs.
    color: slate
    cost: {mana: 10}
    aim: {range: 8, shape: gaze}
    do:
      - apply: blindsided for 2
      - {teleport: tiles behind around other where it is open, to: self}
  entangle:
    extends: spell
    name: Entangle
    flavor: Whatever these are the roots of, it is a long way up.
    color: green
    cost: {mana: 9}
    aim: {range: 8, radius: 2, shape: spot, hits: foes}
    do:
      - apply: entangled for 4
      - {paint: vines, for: 4}
  summon_horror:
    extends: spell
    name: Summon Horror
    flavor: The chapter on sending it back is missing.
    frequency: 6
    lock: {if: sanity <= max_sanity * 50 / 100, refusal: You are not yet mad enough to follow it.}
    cost: {mana: 25}
    do:
      - spawn: lovecraftian tier 4..6
        side: wild
        to: 1 random tile in room where it is not solid
  death_word:
    extends: bane
    name: Death Word
    flavor: Only the dying can hear it, and they all agree.
    color: slate
    frequency: 6
    cost: {mana: 20}
    describe: Kills a target that is below 20% of its health, and does nothing to any other. Bosses are immune.
    do:
      - slay: other
        if: it.hp * 5 < it.max_hp and it is not boss
        else: [say: "{it} {is|are} too much alive to hear it."]
  polymorph:
    extends: bane
    name: Polymorph
    flavor: In the cosmic view it is hardly a change.
    color: lime
    frequency: 6
    cost: {mana: 22}
    do:
      - if: it is not boss
        do:
          - drop: weapon
          - {morph: toad, for: 10}
  time_echo:
    extends: spell
    name: Time Echo
    flavor: You remember a mistake that you are no longer going to make.
    frequency: 6
    cost: {mana: 30}
    limit: once per floor
    do: [rewind: player]
