renamed:
  monsters: {zombie: a_walker}
retired:
  monsters: [cave_spider]
  weapons: [longbow]
