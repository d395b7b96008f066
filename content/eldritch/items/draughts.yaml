# Tactical supplies that the hero drinks or holds up. Like the flasks, they are unknown until tried.
tags:
  draught: {name: a draught, looks: [Cloudy Draught, Golden Draught, Glowing Draught, Oily Draught, Bitter Draught, Fizzing Draught]}
  charm: {name: a charm, looks: [Knotted Charm, Soapy Charm, Tarnished Charm, Warm Charm]}

items:
  draught: {abstract: true, extends: potion, color: lime, looks: draught, price: 40, tags: [tactical]}
  charm: {abstract: true, glyph: "-", color: cyan, looks: charm, stacks: true, uses: 1, price: 45, tags: [tactical]}

  haste_draught:
    extends: draught
    name: Draught of Haste
    plural: Draughts of Haste
    flavor: Mostly coca. The rest is a trade secret.
    use: [apply: hasted for 10]
  space_mead:
    extends: draught
    name: Space Mead
    article: a horn of
    plural: horns of Space Mead
    flavor: The floor becomes optional.
    use: [apply: floating for 60]
  reagent:
    extends: draught
    name: Reanimating Reagent
    flavor: It works best if it is already in you.
    use: [apply: primed for 40]
  liao:
    extends: draught
    name: Tincture of Liao
    plural: Tinctures of Liao
    flavor: You see the floor from outside time, and something there looks up.
    use: [reveal: map, apply: all_seeing for 30, adjust: {gloom: 30}]
  basalt_tonic:
    extends: draught
    name: Basalt Tonic
    flavor: For those who have found the place where they mean to stand.
    use: [apply: basalt for 8]

  salt:
    extends: charm
    name: Salt
    article: a bag of
    plural: bags of Salt
    flavor: Your grandmother was right about this, too.
    use:
      describe: Pours a ring around you that the undead and things from outside cannot cross, unless they are bosses.
      do: [{paint: salt_line, to: tiles within 1 where it is not solid}]
  brass_key:
    extends: charm
    name: Key to Elsewhere
    plural: Keys to Elsewhere
    flavor: Turn it in the air, and do not ask what the door is hung on.
    use: [teleport: 1 random tile on floor where it is open and it is bare and it is not visible]
  elder_sign:
    extends: charm
    name: Elder Sign
    flavor: A twig with five branches. They would rather not discuss it.
    use: [{apply: terrified for 8, to: foes in view where it is not boss}]
  hand_of_glory:
    extends: charm
    name: Hand of Glory
    plural: Hands of Glory
    flavor: Light the fingers, and the household sleeps.
    use:
      describe: Puts every foe in view to sleep, except bosses.
      do: [{rouse: -40, to: foes in view where it is not boss}]

  graving_needle:
    name: Graving Needle
    flavor: It knows one rune, and wears itself out on it.
    glyph: /
    color: gold
    stacks: true
    frequency: 0
    price: 120
    verb: enchant with
    uses: 1
    use:
      aim: {shape: carried, at: it is weapon or it is armor}
      refusal: The rune takes only on a weapon or armor.
      describe: Gives a weapon or armor that you choose a point of enchantment.
      do: [improve: 1]

statuses:
  hasted: {name: Hasted, state: hasted, flavor: Everyone else is wading., tone: good, mods: [scale: {speed: 100%}]}
  floating:
    name: Floating
    state: floating
    flavor: Water, traps and gulfs pass by underneath.
    tone: good
    mods: [{flag: flying, add: {move_time: -25}}]
  primed:
    name: Primed
    state: ready to be reanimated
    flavor: Your veins glow a little.
    tone: good
    rules:
      - when: dying
        do:
          - {say: "{self} {dies|die}, briefly.", tone: eerie}
          - adjust: {hp: max_hp / 2, sanity: -10}
          - cure: primed
  basalt:
    name: Basalt
    state: as hard and still as basalt
    flavor: Let them come.
    tone: good
    immune: [hold]
    mods: [{flag: rooted, scale: {damage_taken: -70%}}]

terrain:
  salt_line:
    name: salt
    flavor: It is only a line. They stop at it as at a cliff.
    glyph: "'"
    color: white
    lasts: 15
    bars: (self is undead or self is lovecraftian) and self is not boss
