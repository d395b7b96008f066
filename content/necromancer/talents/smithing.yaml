talents:
  weaponsmith: {name: Weaponsmith, skill: smithing, level: 2, flavor: You know the colour at which steel will take an edge., also: You can forge weapons., worth: {offense: 4}}
  armoursmith: {name: Armoursmith, skill: smithing, level: 3, flavor: "Ring by ring, and each one riveted.", also: You can forge armor., worth: {defense: 4}}
  jeweller: {name: Jeweller, skill: smithing, level: 4, flavor: "The craft of Eregion, which was the beginning of this sorrow.", also: You can forge rings and amulets.}
  enchantment:
    name: Enchantment
    skill: smithing
    level: 5
    flavor: There are words that can be said to cooling iron.
    also: You can forge slaying and resistance.
    rules:
      - {when: start, describe: You know the enchantments of the gear that you carry., do: [{reveal: identity, to: items in pack where it is gear}]}
      - {when: take, if: item is gear, describe: So too of the gear that you pick up., do: [{reveal: identity, to: item}]}
  expertise: {name: Expertise, skill: smithing, level: 6, flavor: No blow is wasted., mods: [{divide: {labor: 2}, describe: Forging takes half the time.}]}
  smiths_grace: {name: Grace, skill: smithing, level: 10, flavor: The work has shaped the hand., mods: [add: {gra: 1}]}
