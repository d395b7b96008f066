# What monsters are, and what their blows do. Most riders land one time in four, and allow a save.
traits:
  beast:
    name: Beast
    mods: [flag: handless]
  cowardly:
    name: Cowardly
    mods: [{add: {courage: -30}, describe: Flees when badly hurt.}]
  undead:
    name: Undead
    tags: [undead]
    immune: [poison, poisoned]
    mods: [{scale: {damage_taken: 100%}, if: damage is holy}]
  boss:
    name: Boss
    tags: [boss]
    immune: [sanity]
  flying:
    name: Flying
    mods: [flag: flying]
  burrow:
    name: Burrow
    mods: [flag: burrowing]
  ambush:
    name: Ambush
    mods: [flag: invisible]
  invisibility:
    name: Invisibility
    mods: [{flag: invisible, add: {defense: 4}}]
  shambling:
    name: Slow
    mods: [scale: {speed: -50%}]
  fire_immunity:
    name: Fire immunity
    tags: [fiery]
    immune: [fire, alight]
  numbers:
    name: Numbers
    mods: [{add: {accuracy: 2}, if: count(allies within 1) > 0}]
  hive_mind: {extends: numbers, name: Hive mind}
  berserk:
    name: Berserk
    mods: [{scale: {damage_dealt: 50%}, if: hp * 2 < max_hp}]
  regeneration:
    name: Regeneration
    rules: [{when: turn, if: [hp < max_hp, self is not seared], do: [adjust: {hp: max_hp * power / 100}]}]
  life_drain:
    name: Life drain
    rules: [{when: hit, do: [adjust: {hp: amount / 2}]}]
  stench:
    name: Stench
    rules: [{when: turn, if: self is not asleep, do: [{apply: nauseated for 2, to: foes within 1}]}]

  poison:
    name: Poison
    rules:
      - when: hit
        if: [chance 25%, other fails con vs self.tier]
        do: [{apply: poisoned for 5, power: self.tier, to: other}]
  acid:
    name: Acid
    rules:
      - when: hit
        if: [chance 25%, other fails dex vs self.tier]
        do: [{apply: corroding for 5, power: self.tier, to: other}]
  rot:
    name: Rot
    rules:
      - when: hit
        if: [chance 25%, other fails con vs self.tier]
        do: [{apply: rotting for 50, to: other}]
  level_drain:
    name: Level drain
    rules:
      - when: hit
        if: [chance 25%, other fails con vs self.tier]
        do: [{apply: drained for 100, to: other}]
  paralysis:
    name: Paralysis
    rules:
      - when: hit
        if: [chance 25%, other fails con vs self.tier]
        do: [{apply: paralyzed for 2, to: other}]
  constrict:
    name: Constrict
    rules:
      - when: hit
        if: [chance 25%, other fails str vs self.tier]
        do: [{apply: constricted for 2, to: other}]
  possession:
    name: Possession
    rules:
      - when: hit
        if: [chance 25%, other fails wis vs self.tier]
        do: [{apply: possessed for 2, to: other}]
  brain_harvest:
    name: Brain harvest
    rules:
      - when: hit
        if: [chance 25%, other fails wis vs self.tier]
        do:
          - {say: "{self} takes a neat slice of memory from {other}.", tone: eerie}
          - {damage: self.horror / 4 sanity, to: other}
  devolve:
    name: Devolve
    rules:
      - when: hit
        if: [chance 25%, other fails wis vs self.tier]
        do:
          - {say: "{other} {remembers|remember} having gills.", tone: eerie}
          - {damage: self.horror / 4 sanity, to: other}
  dream_revival:
    name: Dream revival
    rules:
      - when: dying
        limit: once per run
        do:
          - adjust: {hp: max_hp / 2}
          - {say: "{self} falls, and dreams of rising, and rises.", tone: danger}
          - apply: dreaming
