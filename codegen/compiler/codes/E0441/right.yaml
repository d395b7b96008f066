terrain:
  bars: {name: Bars, flavor: Iron., glyph: "=", solid: true}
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
      +.p..@#
      #######
    legend:
      p: {when: step, changes: {"+": bars}}
      "@": {when: die, changes: {"+": door}}
