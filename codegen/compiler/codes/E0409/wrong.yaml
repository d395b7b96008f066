classes:
  collector: {name: Collector, flavor: Throws nothing away., kit: [60 sword]}
