# Stands for `plain` after a rebalance that lowers the hero's health.
campaign:
  extends: plain
  name: Weakened

stats:
  max_hp: {base: 26}
