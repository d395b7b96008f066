# Warnings stand on the last floors of each tier, and fragments of lore on any.
terrain:
  writing: {abstract: true, glyph: "?", color: tan, spares: self is not hero}
  scrawl:
    extends: writing
    name: warning scrawl
    flavor: Step up to read it.
    color: red
    rules:
      - when: step
        describe: It tells of what lies below.
        do:
          - {say: "In charcoal, beside a gnawed boot: BELOW HERE THEY DO NOT STAY DEAD.", tone: eerie, if: depth <= 5}
          - {say: "In blood, low down: the next halls are tombs. Plain steel will not bite the one who keeps them.", tone: eerie, if: depth > 5 and depth <= 10}
          - {say: "Scratched with a fingernail, over and over: it sees me it sees me it sees me.", tone: eerie, if: depth > 10}
  inscription:
    extends: writing
    name: old inscription
    flavor: Step up to read it.
    rules:
      - when: step
        describe: A fragment of the hill's story.
        do:
          - one_of:
              - {say: "Under the soot, in Elvish: Amon Lanc, the house of Oropher. Enter and be glad.", tone: eerie}
              - {say: "A tally of days in dwarf-runes. It stops at one thousand and six, in the middle of a stroke.", tone: eerie}
              - {say: "An order, nailed up: the old dwarf is to be kept alive until he says where he has put it.", tone: eerie}
              - {say: "In a neat hand: Staff broke. Top half with the sorcerers, the rest among the tombs. Any forge would do. Must dash.", tone: eerie}
              - {say: "A gaoler's note: the shafts were sealed by order. If the hill ever shakes, they will be the quickest way out.", tone: eerie}
              - {say: "Half a verse about a mountain, a thrush, and the last light of a day in autumn.", tone: eerie}
  old_corpse: {name: old corpse, flavor: It was heading for the stairs up., glyph: "%", color: gray}
