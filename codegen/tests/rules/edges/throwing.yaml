# Throwing an item that shatters is a use of it, and is held to all that the use asks.
tags:
  weed: {name: weed, looks: [grey weed, pale weed]}

items:
  flask: {abstract: true, flavor: Thin., glyph: "!", uses: 1, shatters: true}
  fuse_flask:
    extends: flask
    name: Fuse Flask
    use: {if: self has horn, refusal: You have nothing to light it with., do: [damage: 3 fire]}
  rare_flask: {extends: flask, name: Rare Flask, use: {limit: once per floor, do: [damage: 3 fire]}}
  blood_flask: {extends: flask, name: Blood Flask, use: {cost: {hp: 4}, cooldown: 5, do: [damage: 3 fire]}}
  salve:
    extends: flask
    name: Salve
    unknown: murky flask
    use: {if: hp < max_hp, refusal: You need no healing., do: [adjust: {hp: 5}]}
  mint: {extends: flask, name: Mint, looks: weed, verb: chew, use: [adjust: {hp: 5}]}
  moss: {extends: mint, name: Moss, verb: smear}

scenarios:
  a verb does not give away an unknown item:
    map: "@ab"
    legend: {a: mint, b: moss}
    steps: [move east, take, use mint, move east, take, use moss, expect: [log has "You try", log lacks "chew", log lacks "smear"]]
  the player is told of healing a foe:
    hero: {has: mint}
    map: "@..r"
    legend: {r: rat}
    steps: [{damage: 6, to: r}, throw mint at r, expect: log has "The Rat looks healthier"]
  a use that would be refused takes a turn to identify an unknown item:
    map: "@t"
    legend: {t: salve}
    steps:
      - move east
      - take
      - expect: log lacks "Salve"
      - use salve
      - expect: [turn rose by 1, log has "Salve", self has salve]
      - use salve
      - expect: refused "no healing"
      - damage: 9
      - use salve
  and so does a throw:
    map: "@t.r"
    legend: {t: salve, r: rat}
    steps:
      - move east
      - take
      - expect: log lacks "Salve"
      - throw salve at r
      - expect: [turn rose by 1, log has "Salve", self has salve]
  a throw needs the use's condition:
    hero: {has: fuse_flask}
    map: "@..r"
    legend: {r: rat}
    steps:
      - throw fuse_flask at r
      - expect: [refused "light it", self has fuse_flask]
      - give: [horn]
      - throw fuse_flask at r
      - expect: r took 3 fire
  a limit outlasts an item that is gone after one use:
    hero: {has: [rare_flask, rare_flask]}
    map: "@..r"
    legend: {r: rat}
    steps:
      - throw rare_flask at r
      - expect: r took 3 fire
      - throw rare_flask at r
      - expect: refused
      - use rare_flask
      - expect: [refused, self has rare_flask]
  a throw pays the cost and starts the cooldown:
    hero: {has: [blood_flask, blood_flask]}
    map: "@..r"
    legend: {r: rat}
    steps:
      - throw blood_flask at r
      - expect: [hp fell by 4, r took 3 fire]
      - throw blood_flask at r
      - expect: refused
      - wait 5
      - throw blood_flask at r
      - expect: r took 3 fire
