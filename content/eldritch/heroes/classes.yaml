classes:
  warrior:
    name: Warrior
    flavor: If it has a shape, it has a weak point.
    favors: [str, con]
    kit: [longsword, chainmail, 3 healing_potion, 50 gold]
    mods:
      - add: {vitality: 45 + 10 * (level - 1), max_mana: 5 + (level - 1), resist: 10, accuracy: 2}
  mage:
    name: Mage
    flavor: You came for the footnote that the library had cut out.
    favors: [int, con]
    kit: [dagger, robe, spellbook, 2 mana_potion, 30 gold]
    spells: [magic_bolt, fireball]
    fights_with: [magic_bolt]
    traits: [caster]
    mods:
      - add: {vitality: 30 + 6 * (level - 1), max_mana: 30 + 6 * (level - 1), resist: 10}
  rogue:
    name: Rogue
    flavor: Whatever sleeps down there is sleeping on something valuable.
    favors: [dex, con]
    kit: [shortbow, dagger, leather, 15 arrow, lockpick_set, 2 healing_potion, 75 gold]
    mods:
      - add: {vitality: 36 + 8 * (level - 1), max_mana: 10 + 2 * (level - 1), resist: 10, accuracy: 2, crit_range: 2}
  cultist:
    name: Cultist
    flavor: You read to the end of the liturgy, and saw what becomes of the faithful.
    favors: [int, wis]
    kit: [bone_dagger, robe_of_the_deep, chalk, sanity_potion, dagger, 25 gold]
    spells: [eldritch_drain]
    fights_with: [eldritch_drain]
    traits: [caster]
    mods:
      - add: {vitality: 34 + 9 * (level - 1), max_mana: 20 + 4 * (level - 1), resist: 20}
  gunslinger:
    name: Gunslinger
    flavor: That is not dead which has not yet been shot enough.
    favors: [dex, con]
    kit: [flintlock_pistol, leather_coat, 24 bullet, dagger, healing_potion, 40 gold]
    traits: [fast_reload, snap_shot]
    mods:
      - add: {vitality: 36 + 8 * (level - 1), max_mana: 5 + (level - 1), resist: 10, accuracy: 2}
  investigator:
    name: Investigator
    flavor: It began as a missing person. It still is, in a way.
    favors: [dex, wis]
    kit: [revolver, club, trenchcoat, 18 bullet, notebook, magnifying_glass, 60 gold]
    traits: [observant]
    mods:
      - add: {vitality: 36 + 10 * (level - 1), max_mana: 10 + 2 * (level - 1), resist: 20, accuracy: 2}

traits:
  # Each of these two makes something of the step that leaves a mark.
  snap_shot:
    name: Snap shot
    rules:
      - when: step
        if: [self wears gun, count(foes within 6 where it is winding) > 0]
        limit: once per 4 turns
        describe: When you step with a gun in hand while a foe within {within} tiles winds up, it takes {damage} damage (once in {per} turns).
        do:
          - {say: You fire from the hip., tone: good}
          - {damage: 8 + 2 * level physical, to: 1 nearest foe within 6 where it is winding}
  observant:
    name: Observant
    rules:
      - when: step
        if: count(foes in view where it is winding) > 0
        describe: When you step while a foe in view winds up, it is exposed for {for} turns.
        do: [{apply: exposed for 4, to: 1 nearest foe in view where it is winding}]
  caster:
    name: Caster
    tags: [caster]
    mods:
      - {add: {might: 3 * level}, if: damage is spell}
      - {add: {study: -8}, describe: Learns from scrolls and tomes five times as fast.}
