scenarios:
  a blow wounds a dragon:
    map: "@d"
    legend: {d: dragon}
    steps:
      - hit d
      - expect: d.hp fell
