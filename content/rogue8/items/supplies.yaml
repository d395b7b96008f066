items:
  draught: {abstract: true, glyph: "!", stacks: true, uses: 1, verb: drink, shatters: true, tags: [potion]}
  cleansing_potion:
    extends: draught
    name: Potion of Healing Cleanse
    plural: Potions of Healing Cleanse
    flavor: Soap, mostly.
    color: red
    frequency: 40
    use: [cure: affliction, adjust: {hp: 25 + intelligence}]
  invisibility_potion:
    extends: draught
    name: Potion of Invisibility
    plural: Potions of Invisibility
    flavor: The bottle looks empty, which is how you know that it is fresh.
    color: silver
    use: [apply: invisibility for 15, apply: unobtrusive]
  flying_potion:
    extends: draught
    name: Potion of Flying
    plural: Potions of Flying
    flavor: The cork is on the bottom.
    color: sky
    use: [apply: airborne for 30]

  wand:
    name: Wand of {spell}
    plural: Wands of {spell}
    flavor: Hold the blunt end.
    glyph: /
    color: magenta
    slot: wand
    holds: spell_of_eight
    casts: true
    uses: 4
    verb: wave
  scroll:
    name: Scroll of {spell}
    plural: Scrolls of {spell}
    unknown: unread scroll
    flavor: Read it once to learn what it does, and again to do it.
    glyph: "?"
    holds: spell_of_eight
    casts: true
    stacks: true
    uses: 1
    verb: read

  key:
    name: Key
    flavor: One locksmith did the whole dungeon, and he was lazy.
    glyph: "-"
    color: yellow
    stacks: true
  torch:
    name: Torch
    plural: Torches
    flavor: A light, and an argument against Trolorcs.
    glyph: (
    color: orange
    slot: light
    damage_type: fire
    mods: [add: {light: 4}]
    verb: thrust
    use:
      aim: {range: 1}
      do: [damage: 2 fire]
  corpse:
    name: "{monster} corpse"
    flavor: Inspect it or lift it, and whatever it carried falls out.
    glyph: "%"
    color: crimson
    frequency: 0
    tags: [keepsake]
    container: true
    uses: 1
    verb: eat
    use: [adjust: {hp: 3}]

  loot: {abstract: true, currency: xp, frequency: 0}
  gold: {extends: loot, name: gold piece, glyph: $, color: gold, flavor: "There is nothing to buy, but finding it is an education."}
  gem: {extends: loot, name: gem, glyph: "*", color: cyan, flavor: "The deeper it lay, the more it teaches."}
  artwork: {extends: loot, name: piece of art, plural: pieces of art, glyph: $, color: pink, flavor: You may not like it but you have grown.}

tables:
  floor_loot:
    items:
      - {draw: potion, weight: 24}
      - {draw: scroll, weight: 14}
      - {draw: wand, weight: 6}
      - {draw: holy_water, weight: 4, if: depth >= 3}
      - {draw: plain_weapon, weight: 16}
      - {draw: magic_weapon, weight: 4}
      - {draw: ammunition tier depth, weight: 6}
      - {draw: armor, weight: 16}
      - {draw: magic_armor, weight: 3}
      - {draw: trinket, weight: 3}
  # For chests, hidden rooms and the Peddler.
  treasure:
    items:
      - {draw: cleansing_potion, weight: 15}
      - {draw: wand, weight: 15}
      - {draw: magic_weapon, weight: 20}
      - {draw: magic_armor, weight: 25}
      - {draw: trinket, weight: 15}

  plain_weapon:
    items: [weapons tier depth]
  # A weapon's bonus is a third of its floor's number.
  keen_weapon:
    items:
      - {draw: plain_weapon, if: depth < 3}
      - {draw: plain_weapon with plus_one, if: depth >= 3 and depth < 6}
      - {draw: plain_weapon with plus_two, if: depth >= 6}
  magic_weapon:
    items:
      - {draw: keen_weapon, weight: 40, if: depth >= 3}
      - keen_weapon with of_strength
      - keen_weapon with of_intelligence
      - keen_weapon with of_perception
      - keen_weapon with of_speed
  magic_armor:
    items: [armor with of_strength, armor with of_intelligence, armor with of_perception, armor with of_speed]
