# A campaign is a folder with this file in it. Every other .yaml file in the folder is read too, under any name.
# `eldritch-content play --watch` takes in each edit as you save it, and `eldritch-content reference` lists every field.
campaign:
  extends: base # The base library brings walls, doors, stairs, and common statuses and traits.
  name: Starter
  flavor: Three floors, and a king who should have stayed buried.
  opening: The barrow door shuts behind you. Go down to the third floor, and kill the Barrow King.
  floors: 3
  persistent: true # A floor stays as you left it.
  exit: barrow_door # The hero starts on this terrain.
  attributes: [might, wits]
  hud: [hp, mana] # The bars under the map.

  creation:
    steps: [class, name]
    class: knight
    names: [Ash, Briar, Rowan]

  levels:
    xp: 10 * amount * amount # The total that level `amount` needs.

  combat:
    attack_die: 20 # An attack hits if 1d20 + accuracy reaches the target's defense.
    unarmed: 1d3
    damage_type: physical
    soak: max(1, amount - other.armor)
    check: 1d20 + amount >= 10 + difficulty

  # What attributes and levels do for every hero.
  hero:
    mods:
      - add: {accuracy: might, max_hp: 40 + 8 * level, max_mana: 3 * wits}

  # `eldritch-content simulate --check` fails if the bot misses one of these targets.
  balance:
    - {measure: wins, within: 50..100}

# A stat is a number that every creature has. The engine brings its own, such as `defense` and `max_hp`:
# name one here to change it.
stats:
  might: {name: Might, flavor: Makes your blows land., range: 0..20, base: 3, shown: true}
  wits: {name: Wits, flavor: Deepens your mana., range: 0..20, base: 3, shown: true}
  max_mana: {name: Maximum mana, range: 0..100}
  defense: {base: 10}

# A meter rises and falls in play. `refill` is the turns that it takes from empty to full.
meters:
  hp: {refill: 150}
  mana: {name: Mana, range: 0..100, max: max_mana, shown: bar, color: blue, refill: 80}
