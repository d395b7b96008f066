scenarios:
  # A hero with mana to spare, whom no sight unsettles.
  spellcasting:
    abstract: true
    set: {max_mana: 200, max_sanity: 10000}
    legend: {a: orc, b: orc, c: orc, d: orc, x: floor, y: floor, "~": shallow_water}

  magic bolt hits the first creature in its way:
    extends: spellcasting
    hero: {knows: magic_bolt}
    map: "@..a.b"
    steps:
      - cast magic_bolt at b
      - expect: [mana fell by 5, a took 10 magic, b took nothing, log has "Magic Bolt"]

  a bolt reaches a creature that has burrowed into the wall:
    extends: spellcasting
    hero: {knows: magic_bolt}
    map: "@.a"
    legend: {a: {monster: worm, terrain: wall}}
    steps:
      - cast magic_bolt at a
      - expect: a took 10 magic

  a spell that cannot be paid for is refused and takes no time:
    extends: spellcasting
    hero: {knows: magic_bolt}
    map: "@..a"
    set: {mana: 4}
    steps:
      - cast magic_bolt at a
      - expect: [refused "too little", turn is unchanged, mana is unchanged, a took nothing]

  a spell that is not known cannot be cast:
    extends: spellcasting
    map: "@..a"
    steps:
      - cast magic_bolt at a
      - expect: [refused, a took nothing]

  fireball burns everyone within three tiles:
    extends: spellcasting
    hero: {knows: fireball}
    map: "@....xa..bc"
    legend: {a: flying_polyp, b: fire_elemental}
    set: {a.max_hp: 500}
    steps:
      - cast fireball at a
      - expect: [mana fell by 12, a took more than 24 fire, b took nothing, c took nothing, x is flames]

  fireball deals 25 and reaches no further than three tiles:
    extends: spellcasting
    hero: {knows: fireball}
    map: "@.....a..bc"
    legend: {a: {monster: orc, terrain: deep_water}, b: {monster: orc, terrain: deep_water}}
    rig: {checks: pass}
    steps:
      - cast fireball at a
      - expect: [a took 25 fire, b took 25 fire, c took nothing, self took nothing]

  fire spreads through straw and leaves ashes:
    extends: spellcasting
    hero: {knows: fireball}
    map: "@....x,,,,,,s.y"
    legend: {",": straw, s: straw}
    rig: {chance: always}
    steps:
      - cast fireball at x
      - expect: s is straw
      - wait 30
      - expect: [s is ashes, y is floor, count(tiles on floor where it is flames) = 0]

  fireball dries water and burns scrolls:
    extends: spellcasting
    hero: {knows: fireball}
    map: "@....swd"
    legend: {s: scroll of blink, w: shallow_water, d: deep_water}
    steps:
      - cast fireball at w
      - expect: [w is floor, d is shallow_water, count(items on floor) = 0]

  frost nova freezes everyone within two tiles for three turns:
    extends: spellcasting
    hero: {knows: frost_nova}
    map: "@...a.bc"
    steps:
      - cast frost_nova at a
      - expect: [mana fell by 10, a took 15 cold, b took 15 cold, c took nothing, c is not frozen]
      - wait
      - expect: [a is frozen, b is helpless]
      - wait
      - expect: a is not frozen

  frost nova puts out fire:
    extends: spellcasting
    hero: {knows: frost_nova}
    map: "@...ax"
    legend: {x: flames}
    steps:
      - {apply: burning for 10, to: a}
      - cast frost_nova at a
      - expect: [x is not flames, a is not burning]

  lightning strike chains to two more foes:
    extends: spellcasting
    hero: {knows: lightning_strike}
    map: "@..a.b.c.d"
    steps:
      - cast lightning_strike at a
      - expect: [mana fell by 10, a took 20 lightning, b took 20 lightning, c took 20 lightning, d took nothing]

  lightning runs through water to the whole pool, but not to what flies over it:
    extends: spellcasting
    hero: {knows: lightning_strike}
    map: "@.a~~~~~~~~b~e.d"
    legend:
      "@": shallow_water
      a: {monster: orc, terrain: shallow_water}
      b: {monster: orc, terrain: shallow_water}
      e: {monster: giant_bat, terrain: shallow_water}
    steps:
      - cast lightning_strike at a
      - expect: [a took 20 lightning, b took lightning, e took nothing, d took nothing, self took nothing]

  lightning shocks a caster who stands in the same pool:
    extends: spellcasting
    hero: {knows: lightning_strike}
    map: "@~~a"
    legend: {"@": shallow_water, a: {monster: orc, terrain: shallow_water}}
    steps:
      - cast lightning_strike at a
      - expect: self took lightning

  mage armor gives 15 armor for 20 turns:
    extends: spellcasting
    hero: {knows: mage_armor}
    steps:
      - cast mage_armor
      - expect: [mana fell by 8, armor rose by 15]
      - wait 18
      - expect: armor is unchanged
      - wait
      - expect: armor fell by 15

  void bolt ignores armor:
    extends: spellcasting
    hero: {knows: void_bolt}
    map: "a.@.b"
    set: {a.armor: 0, b.armor: 30}
    steps:
      - cast void_bolt at a
      - expect: [mana fell by 8, a took 18 void, a.hp fell]
      - cast void_bolt at b
      - expect: b.hp fell by last

  healing word restores 20 health:
    extends: spellcasting
    hero: {knows: healing_word}
    set: {hp: 10}
    steps:
      - cast healing_word
      - expect: [mana fell by 10, hp rose by 20]

  blink moves to a free tile beside the caster:
    extends: spellcasting
    hero: {knows: blink}
    map: "a@x."
    steps:
      - cast blink
      - expect: [mana fell by 6, self is at x]

  blink is refused where there is no room:
    extends: spellcasting
    hero: {knows: blink}
    map: "a@b"
    steps:
      - cast blink
      - expect: [refused "no room", mana is unchanged]

  phase step crosses walls for five turns and never stops in one:
    extends: spellcasting
    hero: {knows: phase_step}
    map: "@###x#y"
    steps:
      - move east
      - expect: refused
      - cast phase_step
      - move east
      - expect: [mana fell by 14, self is at x]
      - wait 2
      - expect: self is phased
      - wait
      - move east
      - expect: [refused, self is at x]

  phase step cannot leave the dungeon:
    extends: spellcasting
    hero: {knows: phase_step}
    map: "x@###"
    steps:
      - cast phase_step
      - move east
      - expect: distance to x = 1

  mirror image makes three decoys of one health:
    extends: spellcasting
    hero: {knows: mirror_image}
    steps:
      - cast mirror_image
      - name: {m: 1 nearest ally on floor}
      - expect: [mana fell by 12, count(allies on floor where it is decoy) = 3, m.max_hp = 1]

  foes strike at mirror images:
    extends: spellcasting
    hero: {knows: mirror_image}
    map: |
      ...a
      .@.b
      ...c
    steps:
      - cast mirror_image
      - rig: {monsters: act}
      - wait 5
      - expect: count(allies on floor) < 3

  raise dead makes an ally of a corpse for 15 turns:
    extends: spellcasting
    hero: {knows: raise_dead}
    map: "@.a.x"
    legend: {a: shoggoth}
    steps:
      - cast raise_dead at x
      - expect: refused "no corpse"
      - slay: a
      - set: {mana: 100}
      - cast raise_dead at a
      - name: {r: 1 nearest ally on floor}
      - expect: [mana fell by 15, r is shoggoth, r is undead, count(items on floor where it is corpse) = 0]
      - wait 13
      - expect: r is alive
      - wait
      - expect: r is dead

  a risen ally fights for the hero:
    extends: spellcasting
    hero: {knows: raise_dead}
    map: "@.a...b"
    legend: {a: ogre, b: goblin}
    steps:
      - slay: a
      - cast raise_dead at a
      - rig: {monsters: act}
      - wait 8
      - expect: [b is dead, self took nothing]

  bone spear pierces everyone in its line:
    extends: spellcasting
    hero: {knows: bone_spear}
    map: |
      @.ab.c
      ...d..
    steps:
      - cast bone_spear at a
      - expect: [mana fell by 9, a took 22 physical, b took 22 physical, c took 22 physical, d took nothing]

  petrify stuns for five turns and adds half to damage:
    extends: spellcasting
    hero: {knows: petrify}
    map: "@.a"
    set: {a.max_hp: 500}
    steps:
      - cast petrify at a
      - {damage: 40 void, exact: true, ignores_armor: true, to: a}
      - expect: [mana fell by 16, a.hp fell by 60]
      - wait 3
      - expect: a is helpless
      - wait
      - expect: a is not petrified

  no spell that would end a fight at once touches a boss:
    extends: spellcasting
    hero: {knows: [petrify, wither, death_word, polymorph]}
    map: "@.a"
    legend: {a: dagons_avatar}
    set: {a.hp: 1}
    steps:
      - cast petrify at a
      - expect: refused "boss"
      - cast wither at a
      - expect: refused "boss"
      - cast death_word at a
      - expect: refused "boss"
      - cast polymorph at a
      - expect: [refused "boss", a is dagons_avatar]

  gravity well pulls foes within four tiles three tiles nearer:
    extends: spellcasting
    hero: {knows: gravity_well}
    map: "@....x..ay..bc"
    steps:
      - cast gravity_well at a
      - expect: [mana fell by 14, a is at x, b is at y, c is at c]

  gravity well pins a foe to what it is dragged against:
    extends: spellcasting
    hero: {knows: gravity_well}
    map: "@..8xa"
    legend: {"8": statue}
    steps:
      - cast gravity_well at a
      - expect: [a is at x, a is pinned]

  blood boil deals 35 over four turns, whatever the armor:
    extends: spellcasting
    hero: {knows: blood_boil}
    map: "@.a"
    set: {a.max_hp: 500, a.armor: 30}
    steps:
      - cast blood_boil at a
      - wait 3
      - expect: [mana fell by 18, a.hp fell by 35]
      - wait 5
      - expect: a took nothing

  wither takes a fifth of maximum health for good, and stacks:
    extends: spellcasting
    hero: {knows: wither}
    map: "@.a"
    set: {a.max_hp: 100}
    steps:
      - cast wither at a
      - expect: [mana fell by 12, a.max_hp = 80, a.hp = 80]
      - cast wither at a
      - wait 100
      - expect: a.max_hp = 64

  eldritch drain steals 15 health and 5 sanity:
    extends: spellcasting
    hero: {knows: eldritch_drain}
    map: "@.a"
    set: {hp: 10, sanity: 9000}
    steps:
      - cast eldritch_drain at a
      - expect: [mana fell by 10, a.hp fell by 15, hp rose by 15, a.sanity fell by 5, sanity rose by 5]

  eldritch drain can kill, and the kill is the hero's:
    extends: spellcasting
    hero: {knows: eldritch_drain}
    map: "@.a"
    set: {hp: 10, a.hp: 4}
    steps:
      - cast eldritch_drain at a
      - expect: [a is dead, xp rose by 75, kills = 1]

  swarm of rats calls 2d4 rats for eight turns:
    extends: spellcasting
    hero: {knows: swarm_of_rats}
    map: |
      @.......
      ....x...
      ........
    rig: {dice: high}
    steps:
      - cast swarm_of_rats at x
      - expect: [mana fell by 10, count(allies on floor where it is rat) = 8]
      - wait 6
      - expect: count(allies on floor) = 8
      - wait
      - expect: count(allies on floor) = 0
      - rig: {dice: low}
      - cast swarm_of_rats at x
      - expect: count(allies on floor) = 2

  summoned rats harry a foe:
    extends: spellcasting
    hero: {knows: swarm_of_rats}
    map: |
      @......
      ....x.a
    rig: {monsters: act}
    steps:
      - cast swarm_of_rats at x
      - wait 3
      - expect: a took physical

  static field zaps adjacent foes for 8 on each of five turns:
    extends: spellcasting
    hero: {knows: static_field}
    map: "a@.b"
    set: {a.max_hp: 500}
    steps:
      - cast static_field
      - expect: [mana fell by 14, a took 8 lightning]
      - wait 10
      - expect: [a took 32 lightning, b took nothing]

  silence stops all magic within three tiles for six turns:
    extends: spellcasting
    hero: {knows: [silence, mage_armor]}
    map: "@..a..bc"
    legend: {a: dark_elf}
    steps:
      - cast silence at a
      - expect: [mana fell by 8, b is silenced, c is not silenced]
      - a: use dark_magic
      - expect: refused "cannot use magic"
      - wait 4
      - cast mage_armor
      - expect: refused "cannot use magic"
      - wait
      - cast mage_armor
      - expect: self is mage_armor

  shadow step lands behind the target and sets up a backstab:
    extends: spellcasting
    hero: {knows: shadow_step, wears: dagger}
    map: "@...ax."
    set: {a.max_hp: 500, a.armor: 0, might: 400}
    steps:
      - cast shadow_step at a
      - expect: [mana fell by 10, self is at x]
      - hit a
      - expect: a.hp fell
      - wait 3
      - hit a
      - expect: a.hp fell by about last * 2 / 3

  entangle roots foes within two tiles for four turns:
    extends: spellcasting
    hero: {knows: entangle}
    map: "@...a.bc"
    steps:
      - cast entangle at a
      - expect: [mana fell by 9, b is rooted, c is not rooted, a is on vines]
      - wait 2
      - a: move west
      - expect: refused "cannot move"
      - wait
      - a: move west
      - expect: distance to a = 3

  summon horror brings one wild horror of tier 4 to 6:
    extends: spellcasting
    hero: {knows: summon_horror}
    steps:
      - cast summon_horror
      - name: {h: 1 nearest monster on floor}
      - expect: [mana fell by 25, count(monsters on floor) = 1, h is lovecraftian, h.tier >= 4, h.tier <= 6, h is foe]

  summon horror can be learned only at sanity 50 or less:
    hero: {has: scroll of summon_horror}
    set: {max_mana: 50, sanity: 51}
    steps:
      - use scroll
      - expect: [refused "not yet mad enough", self has scroll]
      - set: {sanity: 50}
      - use scroll
      - cast summon_horror
      - expect: summon_horror was used

  the lock on summon horror is half of the greatest sanity:
    hero: {has: scroll of summon_horror}
    set: {max_sanity: 40}
    steps:
      - set: {sanity: 21}
      - use scroll
      - expect: refused "not yet mad enough"
      - set: {sanity: 20}
      - use scroll
      - expect: log has "You learn Summon Horror"

  boiling blood is named as the cause of its damage:
    steps:
      - apply: boiling for 2
      - apply: burning for 2
      - wait
      - expect: [log has "from boiling inside", log has "from being on fire"]

  death word kills below a fifth of health and does nothing above:
    extends: spellcasting
    hero: {knows: death_word}
    map: "@.a"
    set: {a.max_hp: 100, a.hp: 20}
    steps:
      - cast death_word at a
      - expect: [mana fell by 20, a.hp is unchanged]
      - set: {a.hp: 19}
      - cast death_word at a
      - expect: a is dead

  polymorph makes a foe harmless for ten turns, and it drops its weapon:
    extends: spellcasting
    hero: {knows: polymorph}
    map: "@a"
    legend: {a: {monster: orc, has: battleaxe}}
    steps:
      - cast polymorph at a
      - expect: [mana fell by 22, a is toad, a has no battleaxe, view shows battleaxe]
      - rig: {monsters: act}
      - wait 8
      - expect: [a is toad, self took nothing]
      - wait
      - expect: a is orc

  time echo undoes the last turn, once a floor:
    extends: spellcasting
    hero: {knows: time_echo}
    map: "@^>"
    legend: {"^": spike_trap}
    steps:
      - move east
      - expect: hp fell
      - cast time_echo
      - expect: [hp rose by last, mana fell by 30, self is not on trap]
      - move east 2 times
      - cast time_echo
      - expect: refused "again on this floor"
      - go down
      - wait
      - cast time_echo
      - expect: time_echo was used

  a scroll teaches its spell for good:
    extends: spellcasting
    map: "@>"
    legend: {"@": scroll of mage_armor}
    steps:
      - take
      - use scroll
      - expect: [self has no scroll, log has "Mage Armor"]
      - move east
      - go down
      - cast mage_armor
      - expect: self is mage_armor

  a caster learns faster than anyone else:
    hero: {class: mage, has: scroll of blink}
    steps:
      - use scroll
      - expect: turn rose by study
      - expect: study < 10

  nobody studies with a foe in view:
    extends: spellcasting
    hero: {has: scroll of blink}
    map: "@...a"
    steps:
      - use scroll
      - expect: [refused "foe in view", self has scroll]

  a scroll of a known spell is not wasted:
    hero: {has: scroll of blink, knows: blink}
    steps:
      - use scroll
      - expect: [refused "already", self has scroll]
