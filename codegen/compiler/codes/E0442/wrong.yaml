terrain:
  iron_door: {extends: door, name: Iron door, key: iron_key}
items:
  iron_key: {name: Iron key, flavor: Heavy., glyph: "-", frequency: 0}
monsters:
  butler: {name: Butler, glyph: b, hp: 9, depth: 1, unique: true, lair: closet}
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
      +..L.@#
      #######
    legend: {L: iron_door}
  closet:
    name: Closet
    flavor: Small.
    depth: 1
    map: |
      ######
      +.k.@#
      ######
    legend: {k: {item: {draw: iron_key, if: chance 50%}}}
