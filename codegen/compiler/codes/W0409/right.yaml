classes:
  mage: {name: Mage, flavor: Wise., spells: [clap]}
spells:
  clap:
    name: Clap
    aim: {range: 5, shape: spot}
    do: [{noise: 8, to: tile}]
