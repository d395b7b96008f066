traits:
  tracker: {name: Tracker, mods: [flag: telepathic]}
races:
  elf:
    name: Elf
    flavor: Light of foot.
    traits: [tracker]
