classes:
  collector: {name: Collector, flavor: Throws nothing away., kit: [6 sword]}
