terrain:
  iron_door: {extends: door, name: Iron door, key: iron_key}
items:
  iron_key: {name: Iron key, flavor: Heavy., glyph: "-", frequency: 0}
monsters:
  king: {name: King, glyph: K, hp: 20, depth: 2, unique: true, lair: hall, rules: [{when: die, do: [finish: regicide]}]}
endings:
  regicide: {name: Regicide, text: He is dead., wins: true, needs: [kill king]}
vaults:
  hall:
    name: Hall
    flavor: Draughty.
    depth: 2
    map: |
      #######
      +..L.k#
      ####.@#
      #######
    legend: {L: iron_door, k: {item: iron_key}}
