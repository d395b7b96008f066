# `invented` makes names from syllables. It works for a template's `titles` too.
tags:
  scroll:
    name: a scroll
    invented: {syllables: [ka, zum, el, bib, or, nyx, tha], words: 1..2, pattern: "Scroll titled {name}"}

items:
  mapping_scroll: {name: Scroll of Mapping, flavor: All lines., glyph: "?", looks: scroll, verb: read, uses: 1, use: [reveal: map]}

scenarios:
  an unknown scroll has a made-up title:
    map: "@s"
    legend: {s: mapping_scroll}
    steps:
      - move to s
      - take
      - expect: log has "Scroll titled"
      - use mapping_scroll
      - expect: log has "It is a Scroll of Mapping"
