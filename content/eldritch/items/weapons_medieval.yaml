defaults:
  weapons:
    glyph: ")"
    price: 20 + 10 * item.tier * item.tier
    mods: [{add: {accuracy: power, might: 8 * power}, describe: "Each point of enchantment adds 1 to accuracy and {might.1}% to damage, spells included."}]

weapons:
  medieval: {abstract: true, tier: 1..3, color: silver}

  dagger:
    extends: medieval
    name: Dagger
    flavor: Short, plain and best introduced from behind.
    damage: 4
    crit: 18-20x2
    traits: [fast, backstab 50%]
  shortsword:
    extends: medieval
    name: Shortsword
    flavor: It has no story, which down here is a recommendation.
    damage: 8
    crit: 19-20x2
    waive: {W0401: It is what goblins carry and leave behind.}
  longsword:
    extends: medieval
    name: Longsword
    flavor: A yard of steel between you and the facts.
    damage: 12
    crit: 19-20x2
    traits: [parry 1]
  battleaxe:
    extends: medieval
    name: Battleaxe
    flavor: Opens mail as it would a tin.
    damage: 15
    crit: 20x3
    traits: [slow, armor_pierce 5]
  mace:
    extends: medieval
    name: Mace
    flavor: The armor is often fit to wear again afterward.
    damage: 10
    crit: 20x2
    tags: [crushing]
    traits: [ignores_armor]
  spear:
    extends: medieval
    name: Spear
    flavor: The oldest way of saying no closer.
    damage: 10
    crit: 20x2
    reach: 2
    traits: [set_against_charge]
  warhammer:
    extends: medieval
    name: Warhammer
    flavor: Gives the enemy a moment to reflect.
    damage: 14
    crit: 20x3
    tags: [crushing]
    traits: [slow, concussive]
  halberd:
    extends: medieval
    name: Halberd
    flavor: An axe, a spike and an invitation.
    damage: 14
    crit: 19-20x2
    reach: 2
    traits: [slow, hook]
  longbow:
    extends: medieval
    name: Longbow
    flavor: Cut from a churchyard yew that fed well.
    damage: 8
    crit: 20x3
    glyph: "}"
    range: 10
    ammo: arrow
    tags: [bow]
    traits: [volley]
  crossbow:
    extends: medieval
    name: Crossbow
    flavor: It does not notice that your hands are shaking.
    damage: 12
    crit: 19-20x2
    glyph: "}"
    range: 15
    ammo: arrow
    tags: [bow]
    traits: [slow, precise]
  club:
    extends: medieval
    name: Club
    flavor: A table leg that has found its calling.
    tier: 1
    color: brown
    damage: 6
    crit: 20x2
    tags: [crushing]
    traits: [concussive]
  sling:
    extends: medieval
    name: Sling
    flavor: The dungeon is made of ammunition.
    tier: 1
    color: brown
    damage: 4
    crit: 20x2
    glyph: "}"
    range: 6
  shortbow:
    extends: medieval
    name: Shortbow
    flavor: Made for poachers and low ceilings.
    tier: 1
    damage: 6
    crit: 20x2
    glyph: "}"
    range: 8
    ammo: arrow
    tags: [bow]
    traits: [fast]
  blessed_flail:
    extends: medieval
    name: Blessed Flail
    flavor: A censer, on a longer chain than the liturgy requires.
    tier: 2
    color: gold
    damage: 12
    damage_type: holy
    crit: 20x2
    tags: [magical, crushing]
  greatsword:
    extends: medieval
    name: Greatsword
    flavor: Begin the swing early.
    tier: 3
    damage: 20
    crit: 20x2
    traits: [slow]
