# The hero steps onto an illusion that passes for an ally, which must leave no trace that a save would lose.
traits:
  staging:
    name: Staging
    rules: [{when: turn, do: {spawn: monsters_1, for: 40}}]
monsters:
  monsters_1:
    name: the Thing of Things
    glyph: I
    hp: mana
    damage: 13
    phases: [{name: the Thing of Things, mods: [{flag: [charmed]}], rules: [{when: start, do: [{illusion: 1 native, to: allies on floor where not it is on secret_door}]}]}]
campaign:
  extends: hunting_ground
  hero:
    traits: [staging]
