# A weapon's tier is the first floor where it is found.
defaults:
  weapons: {glyph: ")", color: silver}

weapons:
  melee: {abstract: true, tags: [melee_weapon]}
  dagger: {extends: melee, name: Dagger, damage: 4, tier: 1..2, frequency: 4, flavor: "Short, honest, and good for throwing."}
  knife: {extends: melee, name: Knife, plural: Knives, damage: 4, tier: 1..2, frequency: 4, flavor: It has mostly known cheese.}
  dirk: {extends: melee, name: Dirk, damage: 4, tier: 1..2, frequency: 4, flavor: A dagger with a family history.}
  club: {extends: melee, name: Club, damage: 5, tier: 1..3, color: brown, flavor: No instructions are included.}
  javelin: {extends: melee, name: Javelin, damage: 5, tier: 1..6, color: tan, stacks: true, bundle: 3, flavor: Keep the last one.}
  sword: {extends: melee, name: Sword, damage: 6, tier: 1..5, flavor: Popular for a reason.}
  cleaver: {extends: melee, name: Cleaver, damage: 6, tier: 1..5, flavor: The cook has no more use for it.}
  scimitar: {extends: melee, name: Scimitar, damage: 6, crit: 96-100x2, tier: 2..5, flavor: It gets there by the scenic route.}
  spear: {extends: melee, name: Spear, damage: 6, tier: 2..5, color: tan, reach: 2, flavor: A knife for people who like their distance.}
  axe: {extends: melee, name: Axe, damage: 7, tier: 3..8, flavor: There is not a tree for miles.}
  hammer: {extends: melee, name: Hammer, damage: 7, tier: 3..8, color: gray, flavor: Everything is starting to look like a nail.}
  morningstar: {extends: melee, name: Morningstar, damage: 8, crit: 96-100x2, tier: 5..8, color: gray, flavor: The last thing that many see at night.}
  halberd: {extends: melee, name: Halberd, damage: 8, tier: 5..8, reach: 2, flavor: An axe and a spear that could not agree.}
  greataxe: {extends: melee, name: Greataxe, damage: 9, tier: 6..8, color: white, flavor: Mind the ceiling.}

  ranged: {abstract: true, glyph: "}", color: brown, tags: [launcher]}
  sling: {extends: ranged, name: Sling, damage: 3, range: 6, ammo: rock, tier: 1..3, flavor: It has an excellent record against giants.}
  bow: {extends: ranged, name: Bow, damage: 5, range: 8, ammo: arrow, tier: 2..8, flavor: A stick that has learned to hold a grudge.}
  crossbow: {extends: ranged, name: Crossbow, damage: 7, range: 8, ammo: bolt, tier: 5..8, flavor: It does the hard part for you.}

items:
  shot: {abstract: true, glyph: "(", slot: quiver, stacks: true, bundle: 12, tags: [ammunition]}
  rock: {extends: shot, name: Rock, color: gray, tier: 1..3, flavor: Chosen with care from a great many.}
  arrow: {extends: shot, name: Arrow, color: brown, tier: 2..8, flavor: The sharp end goes toward the problem.}
  bolt: {extends: shot, name: Bolt, color: silver, tier: 5..8, flavor: An arrow with no neck.}
