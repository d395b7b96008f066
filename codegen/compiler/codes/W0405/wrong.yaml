statuses:
  dizzy: {name: Dizzy, mods: [add: {accuracy: -2}]}
