renamed:
  monsters: {ratt: rat}
