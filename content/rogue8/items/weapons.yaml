# A weapon's tier is the first floor where it is found.
defaults:
  weapons: {glyph: ")", color: silver}

weapons:
  melee: {abstract: true, tags: [melee_weapon]}
  # Each family rewards a different way of fighting, so the highest number is not always the best weapon.
  shiv: {abstract: true, extends: melee, traits: [stabbing]}
  blade: {abstract: true, extends: melee, traits: [lunging]}
  chopper: {abstract: true, extends: melee, traits: [cleaving]}
  maul: {abstract: true, extends: melee, traits: [crushing]}
  dagger: {extends: shiv, name: Dagger, damage: 4, tier: 1..2, frequency: 4, flavor: "Short, honest, and good for throwing."}
  knife: {extends: shiv, name: Knife, plural: Knives, damage: 4, tier: 1..2, frequency: 4, flavor: It has mostly known cheese.}
  dirk: {extends: shiv, name: Dirk, damage: 4, tier: 1..2, frequency: 4, flavor: A dagger with a family history.}
  club: {extends: maul, name: Club, damage: 5, tier: 1..3, color: brown, flavor: No instructions are included.}
  javelin: {extends: melee, name: Javelin, damage: 5, tier: 1..6, color: tan, stacks: true, bundle: 3, flavor: Keep the last one.}
  sword: {extends: blade, name: Sword, damage: 6, tier: 1..5, flavor: Popular for a reason.}
  cleaver: {extends: blade, name: Cleaver, damage: 6, tier: 1..5, flavor: The cook has no more use for it.}
  scimitar: {extends: blade, name: Scimitar, damage: 6, crit: 96-100x2, tier: 2..5, flavor: It gets there by the scenic route.}
  spear: {extends: melee, name: Spear, damage: 6, tier: 2..5, color: tan, reach: 2, flavor: A knife for people who like their distance.}
  axe: {extends: chopper, name: Axe, damage: 7, tier: 3..8, flavor: There is not a tree for miles.}
  hammer: {extends: maul, name: Hammer, damage: 7, tier: 3..8, color: gray, flavor: Everything is starting to look like a nail.}
  morningstar: {extends: maul, name: Morningstar, damage: 8, crit: 96-100x2, tier: 5..8, color: gray, flavor: The last thing that many see at night.}
  halberd: {extends: melee, name: Halberd, damage: 8, tier: 5..8, reach: 2, flavor: An axe and a spear that could not agree.}
  greataxe: {extends: chopper, name: Greataxe, damage: 9, tier: 6..8, color: white, flavor: Mind the ceiling.}

  ranged: {abstract: true, glyph: "}", color: brown, tags: [launcher]}
  sling: {extends: ranged, name: Sling, damage: 3, range: 6, ammo: rock, tier: 1..3, flavor: It has an excellent record against giants.}
  bow: {extends: ranged, name: Bow, damage: 5, range: 8, ammo: arrow, tier: 2..8, flavor: A stick that has learned to hold a grudge.}
  crossbow: {extends: ranged, name: Crossbow, damage: 7, range: 8, ammo: bolt, tier: 5..8, flavor: It does the hard part for you.}

items:
  shot: {abstract: true, glyph: "(", slot: quiver, stacks: true, bundle: 12, tags: [ammunition]}
  rock: {extends: shot, name: Rock, color: gray, tier: 1..3, flavor: Chosen with care from a great many.}
  arrow: {extends: shot, name: Arrow, color: brown, tier: 2..8, flavor: The sharp end goes toward the problem.}
  bolt: {extends: shot, name: Bolt, color: silver, tier: 5..8, flavor: An arrow with no neck.}

traits:
  stabbing:
    name: Stabbing
    mods: [{scale: {damage_dealt: 100%}, if: damage is melee and other is unaware, describe: Double damage to a foe that has not noticed you.}]
  lunging:
    name: Lunging
    mods: [{add: {damage_dealt: 3}, if: damage is melee and self is moving, describe: "A blow straight after a step deals {damage_dealt} more damage."}]
  cleaving:
    name: Cleaving
    rules:
      - when: kill
        if: damage is melee
        describe: A killing blow carries on into another foe beside you.
        do: [strike: 1 nearest foe within 1 where it is alive]
  crushing:
    name: Crushing
    mods: [{scale: {damage_dealt: 100%}, if: damage is melee and (other is helpless or other is afraid), describe: Double damage to the dazed and the terrified.}]
  # On the hero, since a rule on the weapon would need `carried`, and its magic would then work from the pack too.
  provident:
    name: Provident
    hidden: true
    rules:
      - {when: take, if: item is sling and self has no rock, limit: once per run, describe: Your first sling comes with rocks., do: [create: rock]}
      - {when: take, if: item is bow and self has no arrow, limit: once per run, describe: Your first bow comes with arrows., do: [create: arrow]}
      - {when: take, if: item is crossbow and self has no bolt, limit: once per run, describe: Your first crossbow comes with bolts., do: [create: bolt]}
