# The gods' gifts and relics stand with their gods.
items:
  amulet: {abstract: true, glyph: '"', slot: amulet, price: 200}
  artifact_amulet: {abstract: true, extends: amulet, unknown: strange amulet, color: gold, tags: [artifact]}

  gug_tooth:
    extends: artifact_amulet
    name: Gug-Tooth Amulet
    flavor: From a mouth that opened the wrong way.
    mods: [add: {str: 2}]
  ulthar_collar:
    extends: artifact_amulet
    name: Collar of Ulthar
    article: the
    flavor: No cat was harmed. Nobody would dare.
    mods: [add: {dex: 2}]
  essential_salts:
    extends: artifact_amulet
    name: Locket of Essential Salts
    flavor: There is a spare pinch of you inside.
    mods: [add: {con: 2}]
  yithian_lens:
    extends: artifact_amulet
    name: Yithian Lens
    flavor: You begin to recall things that you will one day be taught.
    mods: [add: {int: 2}]
  star_stone:
    extends: artifact_amulet
    name: Star-Stone of Mnar
    flavor: A gray pebble with the air of having seen worse.
    mods: [add: {wis: 2}]
  jade_hound:
    extends: artifact_amulet
    name: Jade Hound Amulet
    flavor: People give you what you ask, and listen for baying.
    mods: [add: {cha: 2}]
