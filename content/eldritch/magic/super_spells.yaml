# Only a Forbidden Tome teaches these.
spells:
  super_spell: {abstract: true, tags: [super], badge: SUPER}

  eye_in_the_sky:
    extends: super_spell
    name: Eye in the Sky
    flavor: Something was already looking. You only borrow the view.
    cost: {mana: 50}
    do:
      - reveal: report
      - apply: all_seeing for 50
  armageddon_rain:
    extends: super_spell
    name: Armageddon Rain
    flavor: A mile of rock overhead turns out to be no shelter.
    tags: [fire_magic, explosion]
    color: orange
    cost: {mana: 60}
    do:
      - {damage: 40..80 fire, exact: true, to: foes on floor}
      - {paint: flames, to: tiles on floor where it is not solid and it is not water}
      - remove: items on floor where it is writing
  mass_petrification:
    extends: super_spell
    name: Mass Petrification
    flavor: For a little while, the dungeon is a museum.
    color: gray
    cost: {mana: 55}
    do: [{apply: petrified for 8, to: foes on floor where it is not boss}]
  reality_fracture:
    extends: super_spell
    name: Reality Fracture
    flavor: The walls were keeping more than the ceiling out.
    color: purple
    cost: {mana: 65}
    do:
      - {paint: floor, to: tiles near 6 where it is masonry}
      - {spawn: 1d4 any, side: wild, to: 1 random tile within 6 where it is not solid}
  the_dreaming_word:
    extends: super_spell
    name: The Dreaming Word
    flavor: Say it once, and everything with a mind has his dream.
    color: violet
    lock: {if: sanity <= max_sanity * 75 / 100, refusal: Your mind is still too whole to hold it.}
    cost: {mana: 70}
    do: [{damage: 1d8 * 5 sanity, exact: true, to: foes on floor}]
  summon_horde:
    extends: super_spell
    name: Summon Horde
    flavor: Everyone who tried this before you, reporting for duty.
    color: olive
    cost: {mana: 50}
    do: [spawn: 3d6 undead tier 1..3]
  void_collapse:
    extends: super_spell
    name: Void Collapse
    flavor: Cast it far away, then be farther.
    color: purple
    cost: {mana: 80}
    aim: {range: 12, shape: spot}
    do: [{spawn: singularity, side: neutral, for: 5, to: tile}]
