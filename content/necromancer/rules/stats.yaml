stats:
  attribute: {abstract: true, range: -9..20}
  str: {extends: attribute, name: Strength, flavor: "Sides of damage, and what you can carry.", worth: {offense: 9}}
  dex: {extends: attribute, name: Dexterity, flavor: "Melee, Archery, Evasion and Stealth.", worth: {offense: 9, defense: 10}}
  con: {extends: attribute, name: Constitution, flavor: A fifth more health for each point., worth: {defense: 20}}
  gra: {extends: attribute, name: Grace, flavor: "Voice, and the other four skills.", worth: {defense: 3}}

  deft: {abstract: true, range: -40..60, base: dex, monsters: 0}
  wise: {abstract: true, range: -40..60, base: gra, monsters: 0}
  melee: {extends: deft, name: Melee, flavor: Added to the roll of each blow. A wide margin adds dice of damage., worth: {offense: 10}}
  archery: {extends: deft, name: Archery, flavor: Added to the roll of each shot., worth: {offense: 4}}
  evasion: {extends: deft, name: Evasion, flavor: Added to your roll against each blow and shot., worth: {defense: 11}}
  stealth: {range: -40..60, base: dex, monsters: 0, flavor: Rolled each turn against the Perception of all who might hear., worth: {defense: 2}}
  perception: {extends: wise, name: Perception, flavor: Finds traps and hidden stairs., worth: {defense: 1}}
  will: {extends: wise, name: Will, flavor: "Withstands fear, curses and the Eye.", worth: {defense: 4}}
  smithing: {extends: wise, name: Smithing, flavor: The greatest difficulty that you can forge., worth: {defense: 3}}
  lore: {extends: wise, name: Lore, flavor: "Works wands, staves and scrolls, and gives words their force.", worth: {offense: 4}}

  max_hp: {base: 20, compound: {per: con, percent: 120}}
  max_voice: {name: Maximum voice, range: 0..10000, base: 20, monsters: 0, compound: {per: gra, percent: 120}}
  capacity:
    name: Capacity
    flavor: The pounds that can be carried without slowing.
    range: 0..10000
    base: 100
    compound: {per: str, percent: 120}
    shown: true
  load: {name: Load, flavor: The pounds carried., range: 0..100000, base: self.burden / 10, shown: true}
  speed: {range: 50..200}
  swap_time: {base: 0}

  accuracy: {name: Attack, base: melee, worth: {offense: 10}}
  defense: {base: evasion, worth: {defense: 11}}
  # Strength counts for at most a side for each whole pound of the weapon, either way.
  damage_sides: {base: "amount + max(0 - self.weight / 10, min(str, self.weight / 10))"}
  shot_range: {range: 1..20, base: "self.dice * min(self.sides, 20) * 3 / 2"}
  precision: {name: Critical margin, flavor: The margin that a weightless weapon needs for each extra die., range: 1..20, base: 7, worth: {offense: -3}}
  heft: {name: Heft, flavor: Tenths of a pound behind a blow., range: 0..1000, base: self.weight, monsters: 20 * self.dice}

  light: {range: -5..10, base: 0, shown: true, worth: {defense: 4}}
  search: {base: 5 + 3 * perception}
  hearing: {name: Hearing, range: -100..100, base: "perception - amount - max(0, self.wariness)"}
  tracking: {name: Tracking, range: 0..35, base: 25}
  morale: {name: Morale, range: -1000..1000, base: 60 + nerve}

  resistance: {abstract: true, range: 0..5, worth: {defense: 4}}
  resist_fire: {extends: resistance, name: Fire resistance}
  resist_cold: {extends: resistance, name: Cold resistance}
  resist_poison: {extends: resistance, name: Poison resistance}
  steadfast: {extends: resistance, name: Steadfastness, flavor: "Each point is 10 more Will against fear, confusion, stuns and delusions."}

  min_depth:
    name: Highest open floor
    range: 1..20
    base: 1 + dawdling / 100000
  min_feet:
    name: Minimum depth (feet)
    flavor: No stairs lead above this until the chase begins.
    range: 50..1000
    base: 50 * min_depth
    shown: true
  labor: {name: Labor, flavor: The turns that the piece on the anvil takes., range: 0..10000, base: 10 * design}

meters:
  hp:
    refill: {turns: 150, if: self is not poisoned and self is not bleeding and food > 0}
  xp: {start: 5000, shown: number, quiet: true}
  voice: {name: Voice, flavor: What words of power cost., range: 0..10000, max: max_voice, shown: bar, color: sky, refill: 150}
  food:
    name: Food
    flavor: It falls by 1 a turn.
    range: 0..8000
    start: 4999
    shown: bar
    color: tan
    quiet: true
    low: 10
    bands:
      - {range: 2000..8000}
      - {name: hungry, range: 1000..1999}
      - {name: weak, range: 1..999, tone: bad, mods: [add: {str: -1}]}
      - name: starving
        range: 0
        tone: danger
        mods: [add: {str: -1}]
        rules: [{when: turn, do: [damage: 1 hunger]}]
  venom: {name: Poison, range: 0..200, shown: number, quiet: true}
  gash: {name: Bleeding, range: 0..200, shown: number, quiet: true}
  design: {name: Difficulty, flavor: That of the piece that you are planning., range: 0..100, shown: number, quiet: true}
  work: {name: Work left, flavor: The turns at a forge that your unfinished piece still needs., range: 0..10000, shown: number, quiet: true}

  dawdling: {name: Dawdling, range: 0..10000000}
  nerve: {name: Nerve, range: -1000..1000}
  stirred: {name: Stirring, flavor: "0 if it has not acted, 1 if it last acted unwary, and 2 if alert.", range: 0..2}
  focus: {name: Focus, range: 0..100}
  coating: {name: Coating, range: 0..10}
  boons: {name: Boons, range: 0..3}
  floors_served: {name: Floors served, range: 0..9}
  gloom: {name: Gloom, range: 0..18}
  lost: {abstract: true, range: 0..5}
  lost_str: {extends: lost, name: Lost Strength}
  lost_dex: {extends: lost, name: Lost Dexterity}
  lost_gra: {extends: lost, name: Lost Grace}
  lost_will: {extends: lost, name: Lost Will}
  lost_life: {name: Lost life, range: 0..20}
