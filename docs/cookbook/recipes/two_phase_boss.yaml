# Each phase has its own tactics, abilities and rules, which apply only during it.
monsters:
  lich:
    extends: bear
    name: Lich
    glyph: L
    phases:
      - {name: Aloof, tactics: [keep range 4], grant: [spark]}
      - name: Desperate
        if: self.hp <= self.max_hp / 2
        tactics: [use smash]
        rules: [{when: start, do: [say: "{self} {throws|throw} down a cracked staff."]}]

scenarios:
  a wounded lich stops casting and charges:
    map: "@...l."
    legend: {l: lich}
    rig: {monsters: act, chance: 50}
    steps:
      - wait 2
      - expect: [self took 6 fire, distance to l = 4]
      - {damage: 20 fire, to: l}
      - expect: log has "cracked staff"
      - wait 5
      - expect: [self took no fire, self took 15 physical]
