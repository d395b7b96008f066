# Tiers 1 and 2. In each file, the four monsters worth the least experience take the lower tier.
defaults:
  monsters: {group: 1..2}

monsters:
  rat:
    name: Rat
    flavor: The ones in the walls were only the scouts.
    tip: Rats surround you and will not file into a corridor, so put your back to a corner.
    glyph: r
    color: brown
    depth: 1..3
    tier: 1
    hp: 5
    damage: 2
    verb: bites
    sanity: 0
    xp: 10
    group: 5..6
    frequency: 5
    traits: [beast, pack_hunter]
    drops: [{draw: 1..3 gold, if: chance 5%}]
  giant_bat:
    name: Giant Bat
    flavor: It has your shape by heart before you have seen it at all.
    tip: It bites and flits away, and its shriek wakes the floor unless you kill it while it draws breath.
    glyph: b
    color: tan
    depth: 1..3
    tier: 1
    hp: 8
    damage: 3
    verb: bites
    sanity: 0
    xp: 15
    traits: [beast, flying, skirmisher]
    tactics: [{do: use shriek on self, if: self is threatened}]
    drops: [{draw: 1..3 gold, if: chance 5%}]
  kobold:
    name: Kobold
    flavor: It would rather you hurt yourself, and has made arrangements.
    tip: It hides a snare where it stands and retreats across it, so shoot it or go round that spot.
    glyph: k
    color: orange
    depth: 1..3
    tier: 1
    hp: 12
    damage: 4
    verb: jabs
    sanity: 0
    xp: 20
    tags: [trapper]
    traits: [cowardly]
    tactics:
      - {do: flee, if: self is on snare, for: 3}
      - {do: use lay_trap on self, if: [self is threatened, distance <= 4]}
    drops: [{draw: 3..10 gold, if: chance 80%}, {draw: sling, if: chance 5%}]
  goblin:
    name: Goblin
    flavor: Its tribe moved up here to get away from the neighbors.
    tip: Goblins surround you and wait outside corridors, but they scatter when their chief dies.
    glyph: g
    color: green
    depth: 1..3
    tier: 1
    hp: 15
    damage: 5
    verb: stabs
    sanity: 0
    xp: 25
    group: 1..3
    traits: [numbers, cowardly, pack_hunter, follower]
    drops: [{draw: 5..15 gold, if: chance 80%}, {draw: shortsword, if: chance 5%}]
  zombie:
    name: Zombie
    flavor: The reagent was not quite fresh, and neither was he.
    tip: It winds up a heavy blow on the marked tile, so step aside and then strike.
    glyph: z
    color: olive
    depth: 1..3
    tier: 2
    hp: 25
    damage: 6
    verb: mauls
    sanity: 1
    xp: 30
    traits: [undead, shambling, rot]
    tactics: [use heavy_blow]
    drops: [{draw: 2..10 old_coin, if: chance 15%}]
  cave_spider:
    name: Cave Spider
    flavor: White, blind, and in touch with every corner of the room.
    tip: It marks where its web will land and bites the webbed three times as hard, so keep off the mark.
    glyph: s
    color: white
    depth: 1..3
    tier: 2
    hp: 12
    damage: 3
    verb: bites
    sanity: 2
    xp: 30
    tags: [spider]
    traits: [beast]
    mods: [{scale: {damage_dealt: 200%}, if: other is webbed}]
    tactics: [use web]
    drops: [{draw: 1..3 gold, if: chance 5%}]
  skeleton:
    name: Skeleton
    flavor: Assembled by someone who had only heard people described.
    tip: It lunges along a marked line, so fight it where you have room to step sideways.
    glyph: z
    color: white
    depth: 1..3
    tier: 2
    hp: 20
    damage: 8
    verb: slashes
    sanity: 2
    xp: 35
    traits: [undead]
    tactics: [use lunge]
    drops: [{draw: 2..6 old_coin, if: chance 15%}]
  giant_spider:
    name: Giant Spider
    flavor: It waits under the water in a bell of its own silk.
    tip: It lies in wait and pounces on the marked tile, so step away and it lands beside nothing.
    glyph: S
    color: red
    depth: 1..3
    tier: 2
    hp: 18
    damage: 5
    verb: bites
    sanity: 3
    xp: 40
    habitat: water
    tags: [spider]
    traits: [beast, amphibious, poison]
    tactics:
      - lurk within 3
      - use pounce
    drops: [{draw: 1..3 gold, if: chance 5%}]
