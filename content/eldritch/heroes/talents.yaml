# Every third level offers three talents. These are open to any class, and class_talents.yaml has the rest.
defaults:
  talents: {tags: [knack]}

traits:
  learner:
    name: Learner
    hidden: true
    rules: [{when: level, if: [event is first, amount / 3 * 3 = amount], do: [scene: new_talent]}]

scenes:
  new_talent:
    name: Practice
    text: You are still alive, and it has begun to look like a method.
    offers: knack

talents:
  matador:
    name: Matador
    flavor: The trick is to be just where it was not.
    rules:
      - when: step
        if: [count(foes within 2 where it is winding) > 0, self is not marked]
        describe: Stepping to an unmarked tile while a foe within {within} tiles winds up leaves you poised.
        do: [apply: poised for 3]
  boot:
    name: The Boot
    flavor: It is not in any fencing manual.
    grant: [kick]
  sprinter:
    name: Sprinter
    flavor: You have given a lot of thought to leaving.
    grant: [sprint]
  swimmer:
    name: Channel Swimmer
    flavor: It is no colder than Dover.
    traits: [amphibious]
  night_eyes:
    name: Night Eyes
    flavor: It was the lantern that kept you from seeing.
    mods: [{flag: darkvision, if: self wears no lantern}]
  field_dressing:
    name: Field Dressing
    flavor: Half goes on the wound.
    rules:
      - when: use
        if: item is healing_potion
        describe: A Healing Potion also ends poison, acid, fire, rot and lost strength, and keeps off holds for {for} turns.
        do: [cure: [dot, rotting, sapped, drained], apply: steeled for 10]
  whistler:
    name: Whistling in the Dark
    flavor: You know only the one tune.
    grant: [whistle]
  back_to_the_wall:
    name: Back to the Wall
    flavor: There is one direction that you need not think about.
    mods: [{add: {defense: 4}, if: count(tiles near 1 where it is not solid) <= 6, describe: "+{defense} defense with your back to a wall."}]
  last_word:
    name: The Last Word
    flavor: You do your best work at the deadline.
    rules: [{when: hurt, if: [hp * 4 < max_hp, hp > 0], limit: once per floor, do: [apply: hasted for 4]}]
  scrounger:
    name: Scrounger
    flavor: People never check the lining.
    rules: [{when: signal, if: event is lock_opened, do: [create: 2 tactical]}]
  firebreak:
    name: Salamander's Luck
    flavor: You have been on fire before.
    immune: [alight]
    mods: [{scale: {damage_taken: -100%}, if: [damage is fire, damage is dot], describe: Burning ground does not hurt you.}]
  hard_head:
    name: Hard Head
    flavor: You know your limit, and it is a long way off.
    rules: [{when: use, if: item is drug, do: [adjust: {addiction: -8}, cure: [drunk, crusted]]}]

abilities:
  kick:
    name: Kick
    announce: "{self} {kicks|kick} out."
    cooldown: 8
    aim: {range: 1}
    do: [{push: 2, blocked: [apply: stunned for 1]}]
  sprint:
    name: Sprint
    announce: You take to your heels.
    time: 0
    cooldown: 60
    do: [apply: sprinting for 5]
  whistle:
    name: Whistle
    announce: You whistle, and the dark draws back a little.
    limit: once per floor
    if: gloom > 0
    refusal: There is no dread to keep off yet.
    do: [adjust: {gloom: -35}, noise: 12]

statuses:
  sprinting: {name: Sprinting, flavor: Dignity can catch up later., tone: good, mods: [add: {move_time: -50}]}
