# Every entry of a kind starts from that kind's defaults.
defaults:
  weapons: {glyph: ")", crit: 20x2}

weapons:
  dagger:
    name: Dagger
    flavor: Quick, and not too proud to peel an apple.
    damage: 1d6
    mods: [add: {accuracy: 3}] # Modifiers reach whoever wields it.
  sword:
    name: Sword
    flavor: Plain steel.
    damage: 1d8 + 1
  ember_blade:
    name: Ember Blade
    flavor: It never quite cooled.
    color: orange
    tier: 2
    frequency: 4 # Beside the usual 10, it is rare.
    damage: 2d6
    damage_type: fire

slots:
  body: Body

armor:
  leather_coat:
    name: Leather Coat
    flavor: Turns rain, and some teeth.
    glyph: "["
    color: brown
    slot: body
    mods: [add: {armor: 1, defense: 1}]

items:
  healing_potion:
    name: Healing Potion
    flavor: It tastes of nettles.
    glyph: "!"
    color: red
    frequency: 30
    stacks: true
    verb: drink
    uses: 1
    use: [adjust: {hp: 25}]
