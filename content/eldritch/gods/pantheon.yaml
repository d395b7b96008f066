# What all six gods have in common. What a hero does anyway counts about once a floor, and for more as
# the hero comes nearer. The large gains are in temptations.yaml. Each god's own file adds to these lists and thresholds.
defaults:
  gods:
    deeds:
      - {name: killing a creature that it hates, when: kill, if: other is hated, limit: once per floor, favor: 2}
      - {name: killing a creature that it protects, when: kill, if: other is loved, favor: -2}
      # Those that it sent itself do not count, or one wave would always call down the next.
      - name: slaughtering its creatures
        when: kill
        if: other is loved and other is not summoned
        past: 3 per 100 turns
        anger: 5
      - name: leaving its creatures in peace
        when: leave
        if: [event is deeper, count(foes on floor where it is loved and it is known and it is not harmed) > 0]
        limit: once per floor
        favor: 2
      - name: bringing it what you signed away
        when: arrive
        if: [event is first, event is deeper, self is signed, favor >= 30]
        favor: 5
      - {name: smashing its altar, when: signal, if: event is desecration and god is patron, favor: -20, anger: 40}
      - {name: smashing its rival's altar, when: signal, if: event is desecration and god is rival, favor: 12}
    rules:
      - when: discover
        if: [god is patron, count(tiles in room where it is altar) > 0]
        do: [{say: "The altar here is {god}'s.", tone: eerie}]
    favor:
      100:
        name: Avatar
        rules:
          - when: start
            describe: You may ascend at this god's altar.
            do:
              - apply: chosen
              - {say: "{god} would have you for an avatar. Its altar awaits.", tone: eerie}
    anger:
      40:
        name: Warning
        rules: [{when: start, do: [apply: ill_omened for 20]}]
      75:
        name: Withering Curse
        flavor: It takes back something that you had thought was yours.
        rules:
          - when: start
            describe: One attribute, at random, falls by {str} until you leave the floor.
            do:
              - one_of:
                  - apply: withered_str
                  - apply: withered_dex
                  - apply: withered_con
                  - apply: withered_int
                  - apply: withered_wis
                  - apply: withered_cha
      100:
        name: Champion
        flavor: It has a name, and it has been told yours.

statuses:
  ill_omened:
    name: Ill-omened
    state: under an ill omen
    flavor: Something very large has noticed you.
    mods: [add: {accuracy: -5}]

  withered: {abstract: true, floor_only: true, flavor: A god's thumb is on the scale until you leave this floor.}
  withered_str: {extends: withered, name: Withered strength, state: cursed with weakness, mods: [sap: {str: 10}]}
  withered_dex: {extends: withered, name: Withered dexterity, state: cursed with clumsiness, mods: [sap: {dex: 10}]}
  withered_con: {extends: withered, name: Withered constitution, state: cursed with frailty, mods: [sap: {con: 10}]}
  withered_int: {extends: withered, name: Withered intelligence, state: cursed with dullness, mods: [sap: {int: 10}]}
  withered_wis: {extends: withered, name: Withered wisdom, state: cursed with folly, mods: [sap: {wis: 10}]}
  withered_cha: {extends: withered, name: Withered charisma, state: cursed with ugliness, mods: [sap: {cha: 10}]}

  # The interventions. Which one comes depends on favor: a blessing, an aura, a gift or allies.
  blessed:
    name: Blessed
    state: blessed
    flavor: Another hand is steadying yours.
    tone: good
    mods: [add: {accuracy: 5}]
    rules:
      - {when: hit, do: [cure: blessed]}
      - {when: miss, do: [cure: blessed]}
  fortunate:
    name: Fortunate
    flavor: The next thing you kill will turn out to have had pockets.
    tone: good
    rules:
      - when: kill
        do:
          - {create: floor_loot, to: other}
          - cure: fortunate
  aura: {abstract: true, tone: good, floor_only: true, state: wrapped in a god's aura}

items:
  gift:
    abstract: true
    extends: amulet
    frequency: 0
    mods: [add: {resist: 5}]
  # A relic lies in its god's temple. It wards whoever carries it, and its god resents the theft.
  relic:
    abstract: true
    glyph: "*"
    frequency: 0
    price: 240
    carried: true
    verb: smash
    use:
      confirm: Smash it for the power inside?
      do:
        - adjust: {mana: max_mana}
        - remove: item

templates:
  champion:
    abstract: true
    worth: 300
    tags: [champion]
    mods:
      - {scale: {max_hp: 200%}, flag: [hunting, following]}
      - {scale: {damage_dealt: 50%}, if: damage is not sanity}
  vengeful:
    name: "{base}"
    flavor: It has been sent for you in particular.
    mods: [flag: hunting]
