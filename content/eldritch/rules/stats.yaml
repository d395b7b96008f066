# An attribute's modifier is (score - 10) / 2. Pools use `natural` scores, so drugs and curses never shrink them.
stats:
  attribute: {abstract: true, range: -30..40, monsters: 10 + self.tier}
  str: {extends: attribute, name: Strength, flavor: Drives blows home and forces locks.}
  dex: {extends: attribute, name: Dexterity, flavor: "Aims shots, guides light blades, and dodges blows and traps."}
  con: {extends: attribute, name: Constitution, flavor: "Adds health, and holds out against venom and deep water."}
  int: {extends: attribute, name: Intelligence, flavor: Adds mana and strengthens spells.}
  wis: {extends: attribute, name: Wisdom, flavor: "Adds sanity, and helps you look away in time."}
  cha: {extends: attribute, name: Charisma, flavor: Lowers prices.}

  # A class adds to the pools and a race scales them. Health has two stages so that a race does not
  # also scale what a god lends.
  vitality:
    name: Health
    flavor: What body and training can endure.
    range: 1..2000
    base: (natural con - 10) / 2 * level
    monsters: 1
  max_hp: {base: vitality}
  max_mana:
    name: Maximum mana
    flavor: How much magic you can hold.
    range: 0..1000
    base: (natural int - 10) / 2 * level
    monsters: 0
  max_sanity:
    name: Maximum sanity
    flavor: How much there is to lose.
    range: 1..100000
    base: 100 + (natural wis - 10) / 2 * 10
    monsters: max_hp

  accuracy: {base: level / 2 + (dex - 10) / 2, monsters: self.tier + 4, shown: true}
  defense: {base: 10 + (dex - 10) / 2 + level / 8, monsters: 9 + self.tier, shown: true}
  armor: {monsters: self.tier, shown: true}
  stealth: {base: 85, shown: true}
  light: {monsters: 8}

  might:
    name: Might
    flavor: Percent of listed damage that your attacks deal.
    range: 25..450
    base: 100 + level
    monsters: 100
    shown: true
  saves:
    name: Saves
    flavor: Added to every check.
    range: -30..30
    shown: true
  resist:
    name: Insanity resistance
    flavor: Percent of sanity damage that passes you by.
    range: 0..50
    base: level
    monsters: 0
    shown: true
  prices:
    name: Prices
    flavor: Percent of the usual price that vendors ask of you.
    range: 60..160
    base: 100 - (cha - 10) / 2 * 3
    shown: true
  study:
    name: Study time
    flavor: Turns that it takes to learn from a scroll.
    range: 1..20
    base: 10
  swimming:
    name: Swimming
    flavor: Water neither slows nor drowns a swimmer.
    range: 0..1

# Sanity and addiction have files of their own, under mind/.
meters:
  hp:
    refill: {turns: 300, if: self is not threatened and self is not rotting}
  mana:
    name: MP
    flavor: Spent on spells. It returns while no foe is in view.
    range: 0..1000
    max: max_mana
    shown: bar
    color: blue
    refill: {turns: 200, if: self is not threatened}
  gold:
    name: Gold
    flavor: Good at every counter.
    range: 0..1000000
    shown: number
    color: gold
  eldritch_gold:
    name: Eldritch coins
    flavor: Any vendor takes them as gold, and the Cultist Fence at double.
    range: 0..1000000
    shown: sheet
    color: teal
