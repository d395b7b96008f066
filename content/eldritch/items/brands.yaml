# A brand changes how a weapon or armor is best used. The tables at the end lay them on gear.
templates:
  brand: {abstract: true, worth: 200, color: cyan}

  # Weapons
  flaming:
    extends: brand
    name: Flaming {base}
    flavor: Mind the straw, and mind Dagon.
    rules:
      - when: hit
        do:
          - {apply: burning for 2, to: other}
          - {paint: flames, to: tiles within 0 around other where it is flammable}
  freezing:
    extends: brand
    name: Freezing {base}
    flavor: Strike, step back, and it never catches up.
    rules: [{when: hit, do: [{apply: chilled for 2, to: other}]}]
  galvanic:
    extends: brand
    name: Galvanic {base}
    flavor: It prefers a crowd.
    rules:
      - when: hit
        describe: Half of each hit arcs as lightning to an unhurt foe within {within} tiles of the target.
        do: [{damage: amount / 2 lightning, tags: [conducted], to: 1 random foe within 2 around other where it is not harmed}]
  leeching:
    extends: brand
    name: Leeching {base}
    flavor: It shares, which is the horrible part.
    rules: [{when: kill, if: other is not undead, do: [adjust: {hp: other.max_hp / 5, sanity: -1}]}]
  ramming:
    extends: brand
    name: Ramming {base}
    flavor: Nobody finishes a sentence near it.
    rules: [{when: hit, if: other is winding, limit: once per 6 turns, do: [{push: 1, to: other}]}]
  reaping:
    extends: brand
    name: Reaping {base}
    flavor: Begin with the weakest.
    rules: [{when: kill, if: damage is weapon, limit: once per turn, do: [strike: 1 nearest foe within 1 where it is alive]}]
  patient:
    extends: brand
    name: Patient {base}
    flavor: Let them take the last step.
    rules: [{when: act, if: [self is waiting, self is threatened], describe: Waiting a turn in a fight leaves you poised., do: [apply: poised for 2]}]
  dueling:
    extends: brand
    name: Dueling {base}
    flavor: It was made for affairs of honor, and sulks in a brawl.
    mods:
      - {scale: {damage_dealt: 40%}, if: count(foes within 3) <= 1, describe: "You deal {damage_dealt}% more damage to a lone foe."}
      - {scale: {damage_dealt: -20%}, if: count(foes within 3) > 1, describe: "You deal {damage_dealt}% less damage in a crowd."}
  spiteful:
    extends: brand
    name: Spiteful {base}
    flavor: It loves to interrupt.
    mods: [{scale: {damage_dealt: 100%}, if: other is winding}]
  dancing:
    extends: brand
    name: Dancing {base}
    flavor: It leads.
    mods: [{scale: {damage_dealt: 50%}, if: self is moving}]
  hushing:
    extends: brand
    name: Hushing {base}
    flavor: It belonged to a librarian.
    rules: [{when: hit, do: [{apply: gagged for 5, to: other}]}]
  merciful:
    extends: brand
    name: Merciful {base}
    flavor: It cannot bear to see anything linger.
    rules:
      - when: hit
        if: [other is alive, other.hp * 5 < other.max_hp, other is not boss]
        describe: A hit kills any foe but a boss that it leaves with less than a fifth of its health.
        do: [slay: other]
  nocturnal:
    extends: brand
    name: Nocturnal {base}
    flavor: Put out the lantern and it wakes up.
    mods: [{scale: {damage_dealt: 60%}, if: [self is dark, self wears no lantern]}]
  screaming:
    extends: brand
    name: Screaming {base}
    flavor: It scatters this fight and invites the next.
    rules: [{when: kill, do: [{apply: terrified for 3, to: foes within 2 where it is not boss}, noise: 10]}]
  raving:
    extends: brand
    name: Raving {base}
    flavor: It makes more sense the less you do.
    mods: [{scale: {damage_dealt: 50%}, if: sanity * 2 <= max_sanity}]

  # Armor
  thorned:
    extends: brand
    name: Thorned {base}
    flavor: Being surrounded has its points.
    rules: [{when: struck, if: damage is melee, do: [{damage: 2 + depth / 2 physical, to: other}]}]
  salamander:
    extends: brand
    name: Salamander {base}
    flavor: Light the room and stay in it.
    immune: [fire, alight]
    mods: [{scale: {damage_taken: 50%}, if: damage is cold}]
  eelskin:
    extends: brand
    name: Eelskin {base}
    flavor: You are at your best up to the waist.
    traits: [amphibious]
    mods: [{add: {defense: 5}, if: self is on water}]
  fleet:
    extends: brand
    name: Fleet {base}
    flavor: It protects best from behind.
    mods: [{add: {elusion: 40}, if: self is moving}]
  limpet:
    extends: brand
    name: Limpet {base}
    flavor: Find a crack and stay in it.
    mods: [{scale: {damage_taken: -30%}, if: self is narrow}, add: {move_time: 20}]
  inky:
    extends: brand
    name: Inky {base}
    flavor: It panics before you do.
    rules: [{when: hurt, if: [hp * 2 < max_hp, self is threatened], limit: once per 100 turns, do: [{paint: smoke, to: tiles within 1}]}]
  martyrs:
    extends: brand
    name: Martyr's {base}
    flavor: The nails are on the inside, and they are inspiring.
    rules: [{when: struck, do: [adjust: {mana: amount / 2}]}]
  skittish:
    extends: brand
    name: Skittish {base}
    flavor: It leaves when it has had enough, and you go with it.
    rules:
      - when: hurt
        if: [hp * 4 < max_hp, hp > 0, self is threatened]
        limit: once per floor
        do: [teleport: 1 random tile on floor where it is open and it is bare and it is not visible]
  muffled:
    extends: brand
    name: Muffled {base}
    flavor: They sleep through the introductions.
    mods: [add: {stealth: 20}, {scale: {damage_dealt: 100%}, if: other is asleep}]
  repelling:
    extends: brand
    name: Repelling {base}
    flavor: It has strong views on personal space.
    rules: [{when: struck, if: damage is melee, limit: once per 5 turns, do: [{push: 2, to: other}]}]

statuses:
  chilled: {name: Chilled, state: chilled, flavor: Every step has to be thawed., mods: [add: {move_time: 100}]}
  gagged: {name: Gagged, state: struck dumb, flavor: The mouth still moves., mods: [flag: silenced]}
  poised:
    name: Poised
    flavor: The next one will count.
    tone: good
    mods: [scale: {damage_dealt: 60%}]
    rules: [{when: harm, describe: It ends when you hurt a foe., do: [cure: poised]}]

tables:
  branded_weapon:
    items:
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with flaming
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with freezing
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with galvanic
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with leeching
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with ramming
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with reaping
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with patient
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with dueling
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with spiteful
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with dancing
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with hushing
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with merciful
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with nocturnal
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with screaming
      - weapons tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with raving
  branded_armor:
    items:
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with thorned
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with salamander
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with eelskin
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with fleet
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with limpet
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with inky
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with martyrs
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with skittish
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with muffled
      - armor tier (2 * depth / 5 - 1)..(2 * depth / 5 + 2) with repelling
