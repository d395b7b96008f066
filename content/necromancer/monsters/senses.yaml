# How monsters differ in what they notice and how they move. Each gives a sneak, or a hero in flight, something to use.
traits:
  dim_sighted:
    name: Dim-sighted
    mods: [{add: {sight: power - 20}, describe: "It sees only {power} tiles, and from further off must go by ear."}]
  night_blind:
    name: Eyes of Men
    mods: [{scale: {sight: -100%}, if: player.brightness <= 0, describe: "Put out your light in the dark, and it sees you only from beside you."}]
  keen_nose:
    name: Keen nose
    mods:
      - {add: {hearing: 4}, if: distance <= 3, describe: "It has +{hearing} to notice you within {if} tiles."}
      - {add: {tracking: 10}, describe: It keeps your trail long after it has lost sight of you.}
  sharp_ears:
    name: Sharp ears
    mods: [{add: {hearing: 3}, describe: "It has +{hearing} to notice you."}]
  heavy_sleeper:
    name: Heavy sleeper
    mods: [{add: {hearing: -5}, if: self is asleep, describe: "Asleep, it has -{hearing} to notice you."}]

  # These change steps alone, so that a hunter can close in without also biting oftener.
  swift:
    name: Swift
    mods: [{add: {move_time: -33}, describe: It takes three steps to your two.}]
  lumbering:
    name: Lumbering
    mods: [{add: {move_time: 50}, describe: It takes two steps to your three.}]
