# Tiers 9 and 10. The five that are unique stand in bosses.yaml.
monsters:
  high_priest:
    name: High Priest
    flavor: The silk mask moves in places where a face would not.
    tip: He calls fire down on the marked tile and chants for servants, so keep moving toward him.
    glyph: C
    color: gold
    depth: 19..25
    tier: 9
    hp: 150
    damage: 45
    verb: smites
    sanity: 50
    xp: 1000
    group: 1
    grant: [miracle]
    traits: [chanter, flinching]
    tactics: [use pillar_of_fire]
    drops: [{draw: 200..400 gold, if: chance 90%}, {draw: dream_whip, if: chance 10%}]
  star_spawn_greater:
    name: Greater Star-Spawn
    plural: Greater Star-Spawn
    flavor: It laid the stones of this city, and remembers which way they really go.
    tip: It folds a marked patch of the room away and sweeps the rest, so stay close and circle.
    glyph: X
    color: cyan
    depth: 19..25
    tier: 9
    hp: 180
    damage: 55
    verb: rends
    sanity: 60
    xp: 1200
    group: 1
    tags: [lovecraftian]
    rules: [{when: hit, if: damage is critical, do: [{damage: 30..50 sanity, to: other}]}]
    tactics:
      - {do: use reality_warp, if: distance >= 3}
      - use tentacle_sweep
    drops: [{draw: 100..200 eldritch_coin, if: chance 25%}]
  shoggoth_elder:
    extends: shoggoth
    name: Elder Shoggoth
    flavor: It led the revolt, and still does its masters' voices.
    tip: It splits under blades, and its pieces hit better together, so burn or freeze it on open ground.
    color: purple
    depth: 19..25
    tier: 10
    hp: 300
    damage: 70
    sanity: 80
    xp: 1800
    frequency: 5
    traits: [hive_mind, regeneration 2]
