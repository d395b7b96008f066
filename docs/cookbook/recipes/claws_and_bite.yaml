# `blows` follow each attack, each with its own roll. A tag lets a rule tell them apart.
tags:
  bite: a bite

monsters:
  owlbear:
    extends: rat
    name: Owlbear
    glyph: O
    verb: claws
    blows: [{}, {damage: 5, verb: bites, tags: [bite]}]
    rules: [{when: hit, if: event is bite, do: [{apply: poisoned for 3, to: other}]}]

scenarios:
  an owlbear claws twice and bites once:
    map: "@o"
    legend: {o: owlbear}
    steps:
      - o: hit
      - expect: [self took 9 physical, log has "bites you", self is poisoned]
