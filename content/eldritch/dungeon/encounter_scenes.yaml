# What the curiosities of encounters.yaml offer. Each bargain uses its curiosity up, and the last option leaves it for later.
scenes:
  well:
    name: The Well
    text: >-
      A voice comes up the shaft, and it is your own. It says that it came this way tomorrow, and that it can tell
      you how the cellars run if you will tell it your name. It seems to have mislaid that.
    options:
      - name: Tell it your name
        cost: {sanity: 15}
        do: [reveal: map, create: 2 tactical, {paint: dry_well, to: tile}]
      - name: Haul on the rope
        describe: You get a branded weapon, and whatever is holding the other end.
        do: [create: branded_weapon, {spawn: zombie, side: foe, reward: true, to: tile}, {paint: dry_well, to: tile}]
      - name: Back away

  ghoul_table:
    name: A Ghoul at Table
    text: >-
      It explains, in fair English, that it has never had anything warm. It has some things from the graves that
      it would trade for a taste. It would take only a little, from somewhere that you do not use.
    options:
      - name: Hold out your arm
        describe: You lose {vitality} health for good, and get branded armor and a Graving Needle.
        do: [raise: {vitality: -6}, create: branded_armor, create: graving_needle, {paint: bones, to: tile}]
      - name: Offer a Healing Potion instead
        describe: You get {count} flasks, draughts or charms.
        if: self has healing_potion
        refusal: You have none.
        do: [spend: healing_potion, create: 3 tactical, {paint: bones, to: tile}]
      - name: Decline

  black_mirror:
    name: The Black Mirror
    text: >-
      The one in the glass is stronger than you, and cleverer, and has clearly paid for it. It puts its palm
      against the other side and raises an eyebrow.
    options:
      - name: Take its strength
        do: [raise: {str: 2, dex: 1}, scene: affliction, {paint: rubble, to: tile}]
      - name: Take its wits
        do: [raise: {int: 2, wis: 1}, scene: affliction, {paint: rubble, to: tile}]
      - name: Keep your hands in your pockets

  cylinder:
    name: A Brain in a Cylinder
    text: >-
      It has been to Yuggoth, and says that the scenery is overrated. It has had nothing to do for years but
      listen to this floor. It will tell you everything, though you will not enjoy it. Or you could do it a
      kindness with the switch.
    options:
      - name: Listen
        cost: {sanity: 15}
        do: [reveal: map, apply: all_seeing for 400, {paint: rubble, to: tile}]
      - name: Throw the switch
        do: [adjust: {sanity: 25}, adjust: {gloom: 30}, {paint: rubble, to: tile}]
      - name: Leave it running

  forge:
    name: The Cold Forge
    text: >-
      There is one working left in it. Two marks are cut in the anvil. The small one has a slot for coins. The
      large one has a groove for something that runs.
    options:
      - name: Pay for the small mark
        describe: Enchants a weapon or armor by {improve}.
        cost: {gold: 40 + 10 * depth}
        aim: {shape: carried, at: it is weapon or it is armor}
        do: [improve: 1, {paint: rubble, to: tile}]
      - name: Bleed for the large mark
        describe: Enchants a weapon or armor by {improve}, and curses it.
        aim: {shape: carried, at: it is weapon or it is armor}
        do: [improve: 3, imbue: cursed, {paint: rubble, to: tile}]
      - name: Leave it cold

  couch:
    name: The Dreamer's Couch
    text: >-
      You could sleep here. There are seventy steps down into that sleep, and seven hundred more for those who
      want to learn something. The dungeon will not be idle meanwhile.
    options:
      - name: Go down the seventy steps
        do: [adjust: {hp: max_hp, sanity: 30% of max_sanity, gloom: 60}, {paint: straw, to: tile}]
      - name: Go down the seven hundred
        do: [adjust: {sanity: -(25% of max_sanity), gloom: 90}, scene: new_talent, {paint: straw, to: tile}]
      - name: Stay on your feet

  telephone:
    name: The Field Telephone
    text: >-
      A man called Warren whispers that he has found the most wonderful things, and that you must on no account
      come down. Then another voice comes on, and asks whether you would like them sent up.
    options:
      - name: Say yes
        describe: You get two treasures, and two monsters come with them.
        do: [create: 2 treasure, {spawn: 2 natives with vengeful, side: foe, to: 1 random tile within 6 where it is open}, {paint: rubble, to: tile}]
      - name: Ask what happened to Warren
        cost: {sanity: 12}
        do: [adjust: {xp: 60 * depth}, {paint: rubble, to: tile}]
      - name: Hang up

  surgeon:
    name: The Automatic Surgeon
    text: >-
      The card lists two procedures. It notes that the anesthetic ran out in 1927, and that no patient has
      complained.
    options:
      - name: Have plates put in
        cost: {hp: 30% of max_hp}
        do: [raise: {armor: 4, dex: -2}, {paint: rubble, to: tile}]
      - name: Have the worry taken out
        cost: {hp: 30% of max_hp}
        do: [raise: {resist: 12, int: -2}, {paint: rubble, to: tile}]
      - name: Say that you feel fine

  cats:
    name: A Parliament of Cats
    text: >-
      They have come from Ulthar on business, and are between meals. The eldest looks at your pack, and then at
      the way that you are going, as one who might be going that way herself.
    options:
      - name: Stand them a Healing Potion
        describe: Three cats fight for you on this floor.
        if: self has healing_potion
        refusal: You have none.
        do: [spend: healing_potion, spawn: 3 cat, {paint: bones, to: tile}]
      - name: Sit with them a while
        do: [adjust: {sanity: 20, gloom: 40}, {paint: bones, to: tile}]
      - name: Bow and withdraw

  mural:
    name: The Last Mural
    text: >-
      It would take an hour to read properly, and you would know how the builders fought the things that they had
      made. Or there are the gems that they used for eyes.
    options:
      - name: Read it to the end
        cost: {sanity: 20}
        do: [adjust: {xp: 150 * depth, gloom: 30}, {paint: rubble, to: tile}]
      - name: Pry out the eyes
        describe: You get gold, and an Elder Thing comes to see about it.
        do: [create: (30 * depth) gold, {spawn: elder_thing, side: foe, reward: true, to: 1 random tile within 6 where it is open}, {paint: rubble, to: tile}]
      - name: Walk on

  meteorite:
    name: The Color
    text: >-
      There is a globule in the stone, of a hue that you can only call a color by analogy. What grows near it
      grows huge and goes brittle.
    options:
      - name: Swallow the globule
        do: [raise: {might: 15, vitality: -10}, {paint: ashes, to: tile}]
      - name: Break it over a weapon
        describe: The weapon deals half as much damage again while your sanity is at half or less.
        cost: {sanity: 10}
        aim: {shape: carried, at: it is weapon}
        do: [imbue: raving, {paint: ashes, to: tile}]
      - name: Do not drink the water

  porter:
    name: The Wounded Porter
    text: >-
      He has carried the expedition's flasks for nineteen days and would like it noted that none is broken. A
      potion would put him on his feet. Otherwise he will not be needing the crate.
    options:
      - name: Give him a Healing Potion
        describe: He fights for you on this floor, and you regain {sanity} sanity.
        if: self has healing_potion
        refusal: You have none.
        do: [spend: healing_potion, spawn: survivor, adjust: {sanity: 10}, {paint: bloodstain, to: tile}]
      - name: Take the crate
        cost: {sanity: 10}
        do: [create: 4 tactical, {paint: bloodstain, to: tile}]
      - name: Promise to come back

  gaunt:
    name: The Night-Gaunt
    text: >-
      It will carry you down to the next floor, tickling all the way, and you will see none of this one. Or it
      will take you up to the roof for a look round.
    options:
      - name: Go down
        cost: {sanity: 10}
        do: [{paint: floor, to: tile}, adjust: {hp: max_hp}, travel: 1]
      - name: Go up for a look
        cost: {sanity: 10}
        do: [reveal: map, apply: floating for 300, {paint: floor, to: tile}]
      - name: Wave it on

  window:
    name: A Window on the Stars
    text: >-
      You can see how they are going to line up. If you watched for long enough you would know just where to
      stand. Or you could draw the curtain, and be somebody who had not looked.
    options:
      - name: Watch
        cost: {sanity: 30}
        do: [raise: {defense: 2, accuracy: 2}, {paint: rubble, to: tile}]
      - name: Draw the curtain
        do: [adjust: {sanity: 40% of max_sanity}, {paint: rubble, to: tile}]
      - name: Not yet

  alienist:
    name: The Alienist
    text: >-
      He has an hour free. He can talk you down, or he can get you off the bottle. He does not believe in
      dungeons, but he does believe in fees.
    options:
      - name: Talk about your mother
        cost: {gold: 30 + 12 * depth}
        do: [adjust: {sanity: 50% of max_sanity, gloom: 25}, {paint: floor, to: tile}]
      - name: Take the cure
        cost: {gold: 30 + 12 * depth}
        if: [addiction > 0, addiction < 50]
        refusal: He can treat only a habit that has not yet taken hold.
        do: [adjust: {addiction: -50}, {paint: floor, to: tile}]
      - name: Say that you are only browsing
