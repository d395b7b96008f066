# More of the earlier release: what today's has retired or renamed.
classes:
  old_class:
    extends: knight
    name: Old Class
    kit: [cudgel, old_weapon, old_armor, old_item]
    spells: [old_spell]
    rules: [{when: turn, do: [apply: old_status for 50, adjust: {old_meter: 1}]}]

races:
  old_race: {name: Old Race, flavor: Gone.}

stats:
  old_stat: {name: Old Stat, flavor: Gone., range: 0..30}

meters:
  old_meter: {name: Old Meter, range: 0..100, shown: number}

statuses:
  old_status: {name: Old Status, state: old, mods: [add: {might: 1}]}

talents:
  old_talent: {name: Old Talent, skill: fencing, level: 2, flavor: Gone., mods: [add: {defense: 2}]}

spells:
  old_spell: {extends: spark, name: Old Spell}

slots:
  body: Body

weapons:
  cudgel: {extends: sword, name: Cudgel}
  old_weapon: {extends: sword, name: Old Weapon}

armor:
  old_armor: {name: Old Armor, flavor: Gone., glyph: "[", slot: body, mods: [add: {armor: 1}]}

items:
  old_item: {name: Old Item, flavor: Gone., glyph: "!", price: 5, verb: drink, uses: 1, use: [adjust: {hp: 5}]}

vendors:
  old_vendor:
    name: Old Vendor
    flavor: Gone.
    terrain: counter
    accepts: [gold]
    if: depth = 2
    sells_at: amount
    buys_at: 25% of amount
    stock: [old_item]

monsters:
  old_monster: {extends: ghost, name: Old Monster, waive: {E0401: A test summons it.}}

gods:
  old_god:
    name: Old God
    domain: The Past
    flavor: Gone.
    loves: [troll]
    hates: [old_monster]
    deeds: [{name: killing what it hates, when: kill, if: other is hated, favor: 2}]
