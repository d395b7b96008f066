# Tactical supplies that are thrown. Each run deals their looks afresh, and one is known once it has been seen to work.
tags:
  flask:
    name: a flask
    looks:
      - Wax-Sealed Flask
      - Wicker Flask
      - Dented Canister
      - Humming Canister
      - Clay Ball
      - Brass Egg
      - Paper Cartridge
      - Sweating Parcel
      - Blue Glass Bulb
      - Corked Gourd
      - Tarred Jar
      - Lead-Lined Tin

items:
  flask:
    abstract: true
    glyph: "*"
    color: tan
    looks: flask
    stacks: true
    uses: 1
    verb: throw
    price: 35
    tags: [tactical]
    use: {aim: {range: 7, radius: 1, shape: spot}}

  smoke_bomb:
    extends: flask
    name: Smoke Bomb
    flavor: What cannot see you cannot stare.
    use: {do: [paint: smoke]}
  flash_powder:
    extends: flask
    name: Flash Powder
    article: a twist of
    plural: twists of Flash Powder
    flavor: For photographing things that should not be photographed.
    use:
      aim: {radius: 2, hits: others}
      do: [damage: 5 + depth light, apply: stunned for 2, illuminate: tiles in area]
  dynamite:
    extends: flask
    name: Dynamite
    article: a stick of
    plural: sticks of Dynamite
    flavor: The fuse is a matter of three turns.
    use: {do: [paint: lit_fuse]}
  lamp_oil:
    extends: flask
    name: Lamp Oil
    article: a flask of
    plural: flasks of Lamp Oil
    flavor: The wick is already in it.
    use: {do: [apply: burning for 4 + depth / 3, {paint: flames, for: 10}]}
  ether:
    extends: flask
    name: Ether
    article: a bottle of
    plural: bottles of Ether
    flavor: Count backward from ten, and keep it away from the lamp.
    use: {do: [paint: ether_fumes]}
  powder_of_ibn_ghazi:
    extends: flask
    name: Powder of Ibn Ghazi
    article: a pinch of
    plural: pinches of the Powder of Ibn Ghazi
    flavor: It shows what is there. You may wish to think about that.
    use:
      aim: {radius: 4, hits: others}
      do: [apply: dusted for 30, {reveal: hidden, to: tiles in area}]
  vitriol:
    extends: flask
    name: Vitriol
    article: a carboy of
    plural: carboys of Vitriol
    flavor: Two of these once cleared a cellar in Providence.
    use: {do: [damage: 10 + depth acid, apply: stripped for 20]}
  liquid_air:
    extends: flask
    name: Liquid Air
    article: a flask of
    plural: flasks of Liquid Air
    flavor: Hold it by the cloth.
    use: {do: [apply: frozen for 4, {cure: flames, to: tiles in area}]}
  birdlime:
    extends: flask
    name: Birdlime
    article: a pot of
    plural: pots of Birdlime
    flavor: The maker did not have birds in mind.
    use: {aim: {radius: 2, hits: others}, do: [apply: limed for 8]}
  clockwork_mouse:
    extends: flask
    name: Clockwork Mouse
    plural: Clockwork Mice
    flavor: Nothing down here has ever seen anything so annoying.
    use: {aim: {radius: 0}, do: [{spawn: tin_mouse, for: 12, to: tile}, {noise: 8, to: tile}]}
  mummy_dust:
    extends: flask
    name: Mummy Dust
    article: a jar of
    plural: jars of Mummy Dust
    flavor: Whoever breathes it remembers a very old quarrel.
    use: {aim: {hits: others}, do: [{apply: mad for 10, if: it is not boss}]}
  thunderflash:
    extends: flask
    name: Thunderflash
    plural: Thunderflashes
    flavor: All push and no fire. Mind what is behind them.
    use:
      aim: {radius: 2, hits: others}
      do: [{push: 4, blocked: [damage: 10 + 2 * depth physical]}, {noise: 12, to: tile}]

terrain:
  smoke:
    name: smoke
    flavor: You cannot see through it, and neither can they.
    glyph: "%"
    color: silver
    opaque: true
    gas: 200
  ether_fumes:
    name: ether fumes
    flavor: It smells of hospitals, and burns beautifully.
    glyph: "%"
    color: pink
    tags: [flammable]
    gas: 120
    spares: self is undead or self is boss
    rules: [{when: turn, if: power >= 10, describe: "The living pass out for {for} turns, until it thins.", do: [apply: etherized for 4]}]
  lit_fuse:
    name: blast
    flavor: It has not happened yet.
    glyph: "`"
    color: yellow
    layer: zone
    lasts: 3
    warning: true
    becomes: flames
    rules: [{when: expire, do: [{damage: 30 + 4 * depth physical, tags: [explosion], ignores_armor: true}]}]

statuses:
  etherized: {extends: hold, name: Etherized, state: etherized, flavor: "Nine, eight, seven.", mods: [flag: helpless]}
  dusted:
    name: Dusted
    state: outlined in dust
    flavor: Every soft place shows.
    mods: [{flag: sensed, add: {defense: -6}}]
  stripped:
    name: Stripped
    state: stripped raw
    flavor: The hide is coming away in sheets.
    mods: [scale: {damage_taken: 40%}]
  limed: {name: Limed, state: stuck fast, flavor: It can still reach you., mods: [flag: rooted]}

monsters:
  tin_mouse:
    extends: conjured
    name: Clockwork Mouse
    plural: Clockwork Mice
    flavor: It goes round and round, squeaking.
    glyph: r
    color: silver
    hp: 10 + 4 * depth
    mods: [flag: lure]
