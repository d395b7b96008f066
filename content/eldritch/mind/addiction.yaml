meters:
  addiction:
    name: Addiction
    flavor: Drugs raise it, and do less for you as it rises. Once you are addicted, only going Cold Turkey outside cures it.
    range: 0..100
    shown: sheet
    color: pink
    bands:
      - range: 1..49
        rules:
          - {when: arrive, if: [event is first, event is deeper], do: [adjust: {addiction: -5}]}
      - name: Addicted
        range: 50..100
        tone: bad
        rules:
          - when: start
            do: [{say: You are addicted. Only the open air above the first floor can cure you now., tone: danger}]
          - when: use
            if: item is drug
            describe: Craving sets in {for} turns after a dose and, above 50 addiction, withdrawal after {for 2}.
            do:
              - cure: [craving, withdrawal]
              - apply: sated for 300
              - apply: dosed for 600

statuses:
  # Two clocks that each dose winds up again.
  sated:
    name: Sated
    hidden: true
    rules: [{when: expire, do: [apply: craving]}]
  dosed:
    name: Dosed
    hidden: true
    rules: [{when: expire, if: addiction > 50, do: [apply: withdrawal]}]

  craving:
    name: Craving
    state: craving another dose
    flavor: You keep counting what is in your pack.
    mods: [add: {saves: -5}]
    rules:
      - when: turn
        every: 60
        do:
          - one_of:
              - {say: Just one more would steady your hands., tone: bad}
              - {say: Your mouth is dry and your teeth itch., tone: bad}
              - {say: You catch yourself licking an empty bottle., tone: bad}
  withdrawal:
    name: Withdrawal
    state: in withdrawal
    flavor: Your skin is the wrong size.
    tone: danger
    mods: [sap: {all_attributes: 10}]
