# Ways of fighting that several monsters share.
traits:
  pack_hunter:
    name: Pack hunter
    tactics:
      - {do: shun narrow, if: count(allies within 5 where it is kin) > 1, describe: Waits outside corridors while its pack is near.}
      - surround
  follower:
    name: Follower
    tactics:
      - {do: flee, if: self is leaderless, for: 6, limit: once per run}
      - follow leader
  skirmisher:
    name: Skirmisher
    tactics: [{do: flee, if: self is attacking, for: 1, describe: Darts away after each blow.}]
  chanter:
    name: Chanter
    tactics: [{do: use summon on self, if: [self is threatened, distance >= 2]}]
  flinching:
    name: Flinching
    rules:
      - when: struck
        if: [self is winding, damage is melee]
        describe: A blow breaks whatever it is winding up.
        do: [apply: stunned for 1]
  thief:
    name: Thief
    rules:
      - when: hit
        if: count(items in pack around other where it is not equipped) > 0
        limit: once per run
        describe: Its first hit steals something from your pack, which it takes back to its nest.
        do:
          - seize: 1 random item in pack around other where it is not equipped
          - apply: laden
  water_born:
    name: Water-born
    mods: [{scale: {damage_taken: 100%}, if: [damage is lightning, self is on water]}]
    rules: [{when: turn, if: [hp < max_hp, self is on water], describe: "Heals {hp} a turn in water.", do: [adjust: {hp: 5}]}]
    tactics:
      - do: seek 1 nearest tile within 5 where it is water
        if: [hp * 2 < max_hp, self is not on water]
        limit: 5 per run
        describe: Makes for water when it is badly hurt.
  light_shy:
    name: Light-shy
    mods: [{scale: {damage_taken: 100%}, if: damage is light}]
  amorphous:
    name: Amorphous
    rules:
      - when: struck
        if: [damage is melee, damage is physical, damage is not crushing, hp > 30, self is not seared]
        describe: A blade cuts a third of it loose, and the piece fights on.
        do:
          - {spawn: shoggoth_gobbet, health: self.hp / 3}
          - adjust: {hp: -(self.hp / 3)}
      - when: hurt
        if: damage is fire or damage is cold or damage is acid
        describe: Fire, cold or acid stops it from splitting and healing for {for} turns.
        do: [apply: seared for 10]

statuses:
  seared: {name: Seared, flavor: The wound has a crust that it cannot flow through.}

monsters:
  shoggoth_gobbet:
    name: Shoggoth Gobbet
    flavor: It has one eye so far, and is making good use of it.
    glyph: j
    color: lime
    depth: 13..25
    tier: 8
    frequency: 0
    hp: 100
    damage: 15
    damage_type: acid
    verb: smothers
    xp: 0
    bodiless: true
    tactics: [surround]

templates:
  chief:
    name: "{base} Chief"
    flavor: It has the best hat, and the others stay only as long as it does.
    color: gold
    worth: 150
    mods: [scale: {max_hp: 50%}]
