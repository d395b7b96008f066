statuses:
  dizzy: {name: Dizzy, mods: [add: {accuracy: -2}]}
monsters:
  moth: {name: Moth, glyph: f, hp: 3, rules: [{when: hit, do: [{apply: dizzy for 3, to: other}]}]}
