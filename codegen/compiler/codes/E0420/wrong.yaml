traits:
  tracker: {name: Tracker, mods: [flag: hunting]}
races:
  elf:
    name: Elf
    flavor: Light of foot.
    traits: [tracker]
