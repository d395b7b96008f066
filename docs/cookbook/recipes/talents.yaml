# The `level` trigger shows a scene that offers talents by their tag. Each talent's `if` says who can have it.
classes:
  veteran:
    name: Veteran
    flavor: You learn as you go.
    kit: [sword]
    rules: [{when: level, if: [event is first, amount = amount / 3 * 3], do: [scene: new_talent]}]

tags:
  feat: a feat

scenes:
  new_talent: {name: Experience, text: You have picked up a trick or two., offers: feat}

talents:
  twin_strike: {name: Twin Strike, flavor: And again., tags: [feat], blows: [{}]}
  tough: {name: Tough, flavor: It barely shows., tags: [feat], mods: [add: {armor: 1}]}
  tougher: {name: Tougher, flavor: It does not show., tags: [feat], if: self is tough, mods: [add: {armor: 2}]}

scenarios:
  every third level offers the talents that fit:
    hero: {class: veteran}
    steps:
      - adjust: {xp: 40}
      - expect: scene lacks "trick"
      - adjust: {xp: 50}
      - expect: [scene has "Twin Strike", scene lacks "Tougher"]
      - choose "Tough"
      - expect: armor rose by 1
      - adjust: {xp: 270}
      - choose "Tougher"
      - expect: armor rose by 2
