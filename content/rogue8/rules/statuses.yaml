statuses:
  invisibility:
    name: Invisible
    state: invisible
    flavor: Count your steps. Nobody else is going to.
    tone: good
    mods:
      - {flag: vanished, describe: "Hidden from every eye, even yours, until any act but a step, a wait or Inspect."}
      - {add: {defense: 100}, if: damage is melee, describe: No blow can find it.}
      # A Demon gets no such bonus, since its blow would come unannounced.
      - {scale: {damage_dealt: 100%}, if: self is hero and damage is melee, describe: A hero's first blow does double damage.}
  # Excuses the action under way from ending invisibility.
  unobtrusive: {name: Unobtrusive, hidden: true}
  airborne:
    name: Flying
    state: flying
    flavor: The floor is now somebody else's problem.
    tone: good
    traits: [flight]
    mods: [scale: {speed: 20%}]
  afraid:
    name: Afraid
    state: terrified
    flavor: The legs have taken over.
    tone: danger
    tags: [affliction]
    floor_only: true
    mods: [flag: terrified]
  puppet:
    name: Controlled
    state: under your control
    flavor: It is roomier in here than you expected.
    tone: eerie
    floor_only: true
    mods: [flag: controlled]
  blank: {name: Blank, hidden: true, mods: [flag: helpless]}
  thrall:
    name: Enthralled
    state: enthralled
    flavor: Someone else is driving.
    tone: danger
    tags: [affliction]
    floor_only: true
    mods: [flag: enthralled]
  sundered:
    name: Sundered
    state: cut off from undeath
    flavor: If it dies now, it stays dead.
    tags: [affliction]
  scorched:
    name: Scorched
    state: scorched
    flavor: Burnt flesh neither knits nor sprouts.
    tags: [affliction]
  dazed:
    name: Dazed
    state: dazed
    flavor: Now would be the time.
    tags: [affliction]
    floor_only: true
    mods: [flag: helpless]
  held:
    name: Held
    state: held fast
    flavor: Your ankle has other plans.
    tags: [affliction]
    floor_only: true
    mods: [flag: rooted]

  vampiric_disease:
    name: Diseased
    state: sick with the vampire's bite
    flavor: It kills you or it keeps you. Healing Cleanse cures it.
    tone: danger
    tags: [affliction]
    rules:
      - {when: turn, do: [{damage: 3 disease, exact: true}]}
      - {when: expire, if: self is alive, do: [apply: vampirism]}
  vampirism:
    name: Vampire
    state: a vampire
    flavor: There is no cure, and you find that you were not going to ask.
    tone: eerie
    traits: [vampiric]
    grant: [night_wings]
    mods: [{flag: handless, if: self is not hero, describe: A monster cannot open doors.}]
    rules:
      - when: touch
        if: tile is doorway
        describe: Cannot open doors, and bashes them down instead.
        do:
          - say: No one has invited you in, so you bash the door down.
          - {paint: broken_door, to: tile}
          - noise: 10

  boon: {abstract: true, tone: good, flavor: Something in the water.}
  strong: {extends: boon, name: Strong, state: stronger, mods: [add: {strength: 1}]}
  clever: {extends: boon, name: Clever, state: cleverer, mods: [add: {intelligence: 1}]}
  keen: {extends: boon, name: Keen, state: keener of eye, mods: [add: {perception: 1}]}
  quick: {extends: boon, name: Quick, state: quicker, mods: [add: {swiftness: 1}]}

  # These two carry the hero from one floor to the next.
  falling:
    name: Falling
    hidden: true
    rules:
      - when: arrive
        do:
          - cure: falling
          - {paint: shaft, to: 1 nearest tile within 3 where it is bare}
          - {damage: 8, exact: true}
  ascending:
    name: Ascending
    hidden: true
    rules: [{when: arrive, do: [cure: ascending, teleport: 1 nearest tile on floor where it is pit]}]

traits:
  flight:
    name: Flight
    mods:
      - flag: flying
      - {add: {defense: 40}, if: damage is melee and other is not flying, describe: Blows from the ground land half as often.}
