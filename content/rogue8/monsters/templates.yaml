# Any monster can have any of these, up to three. The Lich is in liches.yaml.
templates:
  undead:
    name: Undead {base}
    flavor: It has been killed before and did not care for it. Stand clear as it gets up.
    color: slate
    worth: 200
    tags: [unholy]
    traits: [undying 1]
  twice_dead:
    extends: undead
    name: Very Undead {base}
    flavor: It is getting the knack.
    worth: 250
    traits: [undying 2]
  vampire:
    name: Vampire {base}
    flavor: Look for the other one. Neither can open a door or bear running water.
    color: crimson
    worth: 200
    group: 2
    traits: [vampiric]
    mods: [flag: handless]
    tactics:
      - {do: use night_wings on self, if: hp <= max_hp / 2 and self is threatened, describe: Takes to the air at half health.}
  servile:
    name: "Enslaved {base}"
    flavor: A Mind Flayer does its thinking for it. It would like that to stop.
    color: pink
    rules:
      - when: turn
        if: self is leaderless
        limit: once per run
        describe: When its master dies, it fights for you for {for} turns and then goes home.
        do: [{say: "{self} {blinks|blink}, {gives|give} notice, and {takes|take} your side.", tone: good}, apply: grateful for 40]

traits:
  undying:
    name: Undying
    rules:
      - when: dying
        if: risings < power and self is not sundered
        describe: Rises at half health when killed, unless Holy Water or Holy Sunder has touched it. Anything larger than a Koblin grabs at you as it does.
        do:
          - adjust: {hp: max_hp / 2, risings: 1}
          - {say: "{self} {falls|fall}, and {thinks|think} better of it.", tone: bad}
          # A risen Koblin dies to one more blow, so its grab would only be a question to say yes to.
          - {apply: rising for 2, if: self is not koblin}
  vampiric:
    name: Vampiric
    tags: [blood_drinker]
    immune: [vampiric_disease]
    mods: [{add: {damage_dealt: 2}, if: damage is melee or damage is ranged}]
    rules:
      - {when: hit, describe: Heals by half of the damage of its hits., do: [adjust: {hp: amount / 2}]}
      - {when: hit, if: [damage is melee, chance 10%], describe: "One blow in ten passes on a disease that hurts for {for} turns, and makes a vampire of whoever lives through it.", do: [{apply: vampiric_disease for 10, to: other}]}

abilities:
  night_wings:
    name: Night Wings
    flavor: Once a day, the cloak turns out not to be a cloak.
    announce: "{self} {spreads|spread} a pair of leathery wings."
    limit: once per 500 turns
    do: [apply: airborne for 30]

statuses:
  rising:
    name: Rising
    flavor: Mind your ankles.
    tone: eerie
    tactics: [{do: use grave_grip on self, if: count(foes within 1) > 0, describe: Grabs at whoever is beside it.}]
  grateful:
    name: Grateful
    flavor: It will see you to the door.
    tone: good
    mods: [flag: charmed]
    rules: [{when: expire, describe: Then it goes home., do: [say: "{self} {bows|bow}, and {leaves|leave} for good.", remove: self]}]
