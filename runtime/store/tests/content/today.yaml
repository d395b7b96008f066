# Today's release. A knight has less health and earns more, so no earlier move replays.
classes:
  knight:
    name: Knight
    flavor: Paid by the turn.
    kit: [sword, club]
    spells: [spark]
    mods: [add: {max_hp: 26}]
    rules: [{when: turn, do: [adjust: {gold: 2}]}]

weapons:
  club: {extends: sword, name: Club}

renamed:
  weapons: {cudgel: club}

retired:
  armor: [old_armor]
  classes: [old_class]
  gods: [old_god]
  items: [old_item]
  meters: [old_meter]
  monsters: [old_monster]
  races: [old_race]
  spells: [old_spell]
  stats: [old_stat]
  statuses: [old_status]
  talents: [old_talent]
  vendors: [old_vendor]
  weapons: [old_weapon]
