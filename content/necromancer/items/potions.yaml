items:
  flask: {abstract: true, glyph: "!", stacks: true, uses: 1, verb: drink, weight: 3, tier: 1..20, tags: [potion]}
  brew: {abstract: true, extends: flask, looks: potion}
  potion_of_healing: {extends: brew, name: Potion of Healing, color: red, frequency: 40, use: [adjust: {hp: 25}], flavor: It tastes of iron and honey.}
  potion_of_greater_healing:
    extends: brew
    name: Potion of Greater Healing
    color: crimson
    tier: 6..20
    frequency: 20
    use: [adjust: {hp: 50}]
    flavor: It burns, and the deepest wounds close.
  potion_of_clarity:
    extends: brew
    name: Potion of Clarity
    color: white
    use: {steady: true, do: [cure: [confused, afraid, terrified], apply: clear_headed for 20]}
    flavor: You see things as they are, and no darker.
  potion_of_strength: {extends: brew, name: Potion of Strength, color: orange, use: [apply: mighty for 30], flavor: "A thick draught, such as the orcs are given on the march."}
  potion_of_dexterity: {extends: brew, name: Potion of Dexterity, color: lime, use: [apply: deft for 30], flavor: "Thin and bright, like water off snow."}
  potion_of_grace: {extends: brew, name: Potion of Grace, color: sky, frequency: 5, use: [apply: graceful for 30], flavor: Like a note held.}
  potion_of_poison:
    extends: flask
    name: Potion of Poison
    looks_like: potion_of_healing
    color: green
    frequency: 6
    use: {describe: Poisons you., do: [adjust: {venom: 12 / (1 + resist_poison)}, apply: poisoned]}
    flavor: It was brewed to be mistaken.
  potion_of_weakness:
    extends: flask
    name: Potion of Weakness
    looks_like: potion_of_strength
    color: gray
    frequency: 4
    use: [apply: feeble for 30]
    flavor: They give it to prisoners who fight.
  potion_of_true_sight: {extends: brew, name: Potion of True Sight, color: violet, frequency: 5, use: [apply: true_sighted for 50], flavor: The unseen world is very near in this place.}
  potion_of_resist_fire: {extends: brew, name: Potion of Resist Fire, color: gold, frequency: 5, use: [apply: fire_warded for 100], flavor: Cold as a stone from a stream bed.}
  potion_of_resist_cold: {extends: brew, name: Potion of Resist Cold, color: cyan, frequency: 5, use: [apply: cold_warded for 100], flavor: It lies in the breast like an ember.}
  antidote:
    extends: brew
    name: Antidote
    color: olive
    use: {describe: Cures poison., do: [cure: poisoned, adjust: {venom: -200}]}
    flavor: Bitter, and quick.
  potion_of_restoration:
    extends: brew
    name: Potion of Restoration
    color: pink
    tier: 6..20
    use:
      describe: Gives back all that has been drained or withered.
      do: [cure: [drained, withered], adjust: {lost_str: -5, lost_dex: -5, lost_gra: -5, lost_will: -5, lost_life: -20}]
    flavor: What was taken from you comes home.
  waters_of_rivendell:
    extends: brew
    name: Flask of the Waters of Rivendell
    color: blue
    tier: 10..20
    frequency: 2
    use: {describe: Cures a Morgul-wound., do: [cure: morgul_wound, adjust: {gloom: -18}]}
    flavor: Drawn from under the bridge, on a morning in spring.

statuses:
  clear_headed: {extends: boon, name: Clear, state: clear-headed, mods: [add: {will: 2}]}
  mighty: {extends: boon, name: Mighty, state: mighty, mods: [add: {str: 3}]}
  deft: {extends: boon, name: Deft, state: deft, mods: [add: {dex: 3}]}
  graceful: {extends: boon, name: Graceful, state: full of grace, mods: [add: {gra: 3}]}
  true_sighted: {extends: boon, name: True-sighted, state: seeing things as they are, mods: [flag: [sees_invisible, darkvision]]}
  fire_warded: {extends: boon, name: Fire ward, state: proof against fire, mods: [add: {resist_fire: 1}]}
  cold_warded: {extends: boon, name: Cold ward, state: proof against cold, mods: [add: {resist_cold: 1}]}
  feeble: {name: Feeble, state: feeble, tags: [dispellable], mods: [add: {str: -3}]}
