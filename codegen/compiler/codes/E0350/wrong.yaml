scenarios:
  a blow wounds a dragon:
    map: "@d"
    legend: {d: dragon}
    steps:
      - hit g
      - expect: d.hp fell
