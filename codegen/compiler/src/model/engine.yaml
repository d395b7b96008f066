# The stats and meters that the engine reads. A campaign changes one by declaring the same id.
stats:
  level: {name: Level, range: 1..30, base: 1, flavor: Rises with experience.}
  max_hp: {name: Maximum health, range: 1..100000, monsters: 0, flavor: A monster's own hp is added to it.}
  speed: {name: Speed, range: 10..400, base: 100, flavor: Time gained each turn.}
  move_time: {name: Move time, range: 10..1000, base: 100, flavor: Time that a step takes.}
  attack_time: {name: Attack time, range: 10..1000, base: 100, flavor: Time that a blow or shot takes.}
  reload_time: {name: Reload time, range: 10..1000, base: 200, flavor: Time that reloading takes.}
  swap_time: {name: Swap time, range: 0..1000, base: 50, flavor: Time added to an attack with the weapon not in hand.}
  accuracy: {name: Accuracy, range: -200..200, flavor: Added to attack rolls.}
  defense: {name: Defense, range: -200..200, flavor: What attack rolls must reach.}
  armor: {name: Armor, range: 0..1000, flavor: Lessens damage taken.}
  pierce: {name: Armor pierce, range: 0..1000, flavor: Armor that attacks ignore.}
  crit_range: {name: Critical range, range: 0..100, flavor: More natural rolls that are critical.}
  misfire: {name: Misfire chance, range: 0..100, flavor: Percent of shots that are wasted.}
  blast: {name: Blast radius, range: 0..12, flavor: How far a shot spreads from where it lands.}
  damage_dealt: {name: Damage dealt, range: 0..100000, base: amount, flavor: Damage as it leaves the attacker.}
  damage_taken: {name: Damage taken, range: 0..100000, base: amount, flavor: Damage as it reaches armor.}
  sight: {name: Sight, range: 1..30, base: 20, flavor: "How far lit tiles are seen, up to 31. One monster sees another within 10 tiles, whatever this is."}
  light: {name: Light, range: 1..30, base: 2, flavor: How far unlit tiles are seen.}
  stealth: {name: Stealth, range: 0..100, base: 75, flavor: Percent chance each turn that a sleeper in view sleeps on.}
  search: {name: Search, range: 0..100, base: 15, flavor: Percent chance each turn to find what is hidden within two tiles.}
  confusion: {name: Confusion, range: 0..100, flavor: Percent of actions that go astray.}
  spell_cost: {name: Spell cost, range: 0..100000, base: amount, flavor: What magic takes from meters.}
  courage: {name: Courage, range: 0..100, base: 100, flavor: Percent of its health that a monster loses before it flees.}
  damage_dice: {name: Damage dice, range: 0..1000, base: amount, flavor: The dice of a blow or shot whose damage is dice.}
  damage_sides: {name: Damage sides, range: 1..1000000, base: amount, flavor: The sides of those dice.}
  shot_range: {name: Range, range: 1..30, base: amount, flavor: How far a ranged weapon shoots.}
  elusion: {name: Elusion, range: 0..100, flavor: Percent of hits that pass through harmlessly.}
  radiance: {name: Radiance, range: 0..30, flavor: Brightness added wherever the creature's light reaches.}
  charges: {name: Charges, range: 1..2000, base: amount, flavor: The uses of a carried item that has several.}

meters:
  hp: {name: HP, range: 0..100000, max: max_hp, shown: bar, color: red, low: 30}
  xp: {name: XP, range: 0..1000000000, shown: sheet}
