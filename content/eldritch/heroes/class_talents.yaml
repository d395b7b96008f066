# Six talents for each class alone.
talents:
  warriors: {abstract: true, if: self is warrior}
  cleave:
    extends: warriors
    name: Cleave
    flavor: The swing has to end somewhere.
    rules:
      - when: hit
        if: damage is melee
        describe: A blow also deals half its damage to one other foe beside you.
        do:
          - {apply: singled_out for 1, to: other}
          - {damage: amount / 2 physical, to: 1 random foe within 1 where it is not singled_out}
          - {cure: singled_out, to: other}
  riposte:
    extends: warriors
    name: Riposte
    flavor: Every miss is a question.
    rules: [{when: dodge, if: [damage is melee, distance <= 1], limit: once per 3 turns, do: [strike: other]}]
  second_wind:
    extends: warriors
    name: Second Wind
    flavor: It helps to see one of them fall.
    rules: [{when: kill, if: hp * 3 < max_hp, limit: twice per floor, do: [adjust: {hp: 25% of max_hp}]}]
  bull_rush: {extends: warriors, name: Bull Rush, flavor: Distance is only a delay., grant: [rush]}
  pommel: {extends: warriors, name: Pommel, flavor: A sword has two ends., grant: [pommel_strike]}
  whirlwind: {extends: warriors, name: Whirlwind, flavor: It saves deciding., grant: [whirl]}

  mages: {abstract: true, if: self is mage}
  thrift:
    extends: mages
    name: Conservation
    flavor: The dead have no further use for the spell.
    rules: [{when: kill, if: damage is spell, do: [adjust: {mana: 5}]}]
  forked_bolt:
    extends: mages
    name: Forked Bolt
    flavor: It was a misprint, and you have kept it.
    rules:
      - when: harm
        if: event is magic_bolt
        describe: Magic Bolt also deals half its damage to one other foe within {within} tiles of its target.
        do:
          - {apply: singled_out for 1, to: other}
          - {damage: amount / 2 magic, to: 1 random foe within 3 around other where it is not singled_out}
          - {cure: singled_out, to: other}
  peripatetic:
    extends: mages
    name: Peripatetic
    flavor: You have always thought best on your feet.
    rules: [{when: step, if: self is threatened, limit: 10 per 50 turns, do: [adjust: {mana: 2}]}]
  contingency:
    extends: mages
    name: Contingency
    flavor: You read ahead.
    rules:
      - when: dying
        if: mana >= 20
        limit: once per floor
        describe: Once per floor, if you have {if} mana or more, a killing wound turns all your mana into half as much health.
        do: [adjust: {hp: mana / 2}, adjust: {mana: -mana}, {say: Your contingency goes off., tone: good}]
  pedant: {extends: mages, name: Pedant, flavor: That is not how it is pronounced., grant: [correction]}
  red_ink: {extends: mages, name: Red Ink, flavor: There is always something to write with., grant: [open_a_vein]}

  rogues: {abstract: true, if: self is rogue}
  assassin:
    extends: rogues
    name: Assassin
    flavor: Why wake them for it?
    mods: [{add: {crit_range: 20}, if: other is unaware or other is blindsided, describe: Every hit on an unaware or blindsided foe is critical.}]
  parting_shot:
    extends: rogues
    name: Parting Shot
    flavor: Nobody guards the back of the knee.
    rules: [{when: withdraw, limit: once per turn, do: [strike: other]}]
  poisoner:
    extends: rogues
    name: Poisoner
    flavor: One each is enough, and then you can leave.
    rules: [{when: hit, if: other is not poisoned, do: [{apply: poisoned for 6, power: 1 + level / 3, to: other}]}]
  acrobat: {extends: rogues, name: Acrobat, flavor: You were with a circus until the matter of the takings., grant: [tumble]}
  poacher: {extends: rogues, name: Poacher, flavor: The kobolds are amateurs., grant: [set_gin]}
  vanishing_act: {extends: rogues, name: Vanishing Act, flavor: Now they do not., grant: [vanish]}

  cultists: {abstract: true, if: self is cultist}
  tithe:
    extends: cultists
    name: Tithe
    flavor: A tenth of everything, and you do the counting.
    rules: [{when: kill, if: damage is melee, do: [adjust: {mana: other.max_hp / 10 + 2}]}]
  ecstatic:
    extends: cultists
    name: Ecstatic
    flavor: The liturgy reads better from the other side.
    mods: [{scale: {spell_cost: -50%}, if: sanity * 2 <= max_sanity}]
  old_friends:
    extends: cultists
    name: Old Friends
    flavor: You still know the handshake.
    mods: [{flag: truce, if: other is dark_cultist or other is high_cultist or other is high_priest or other is deep_kin}]
  ghoul_caller: {extends: cultists, name: Ghoul Caller, flavor: They come for the smell and stay for the company., grant: [call_ghoul]}
  evil_eye: {extends: cultists, name: Evil Eye, flavor: You lend it a little of what you know., grant: [hex]}
  last_rites: {extends: cultists, name: Last Rites, flavor: The short form., grant: [burst_corpse]}

  gunslingers: {abstract: true, if: self is gunslinger}
  quick_draw:
    extends: gunslingers
    name: Quick Draw
    flavor: That is close enough.
    rules: [{when: approach, limit: once per 5 turns, do: [strike: other]}]
  ricochet:
    extends: gunslingers
    name: Ricochet
    flavor: You meant to do that.
    rules:
      - when: miss
        if: damage is ranged
        describe: A shot that misses hits a random foe within {within} tiles of the target.
        do: [{damage: item.damage physical, to: 1 random foe within 2 around other}]
  stopping_power:
    extends: gunslingers
    name: Stopping Power
    flavor: You file a cross in each one.
    rules: [{when: hit, if: [damage is ranged, distance <= 1], limit: once per 4 turns, do: [{push: 2, to: other}]}]
  lead_miner:
    extends: gunslingers
    name: Waste Not
    flavor: They are only slightly used.
    rules: [{when: kill, if: damage is ranged, do: [{create: 2 bullet, to: other}]}]
  kneecapper: {extends: gunslingers, name: Kneecapper, flavor: You aim for whatever it walks on., grant: [kneecap]}
  fanning: {extends: gunslingers, name: Fanning, flavor: Accuracy is a matter of volume., grant: [fan_the_hammer]}

  investigators: {abstract: true, if: self is investigator}
  legwork:
    extends: investigators
    name: Legwork
    flavor: The wear on the floor tells you the rest.
    rules:
      - when: arrive
        if: event is first
        describe: On a new floor you know where the stairs, chests and stalls are.
        do: [{reveal: layout, to: tiles on floor where it is stairs or it is coffer or it is stall}]
  rational_explanation:
    extends: investigators
    name: Rational Explanation
    flavor: Marsh gas, probably.
    mods:
      - scale: {damage_taken: -100%}
        if: [damage is horror, other.slain >= 3]
        describe: The sight of a monster costs no sanity once {if} of its kind have died.
  analyst:
    extends: investigators
    name: Analyst
    flavor: You have written a small monograph on stoppers.
    rules: [{when: take, if: item is not known, do: [{reveal: identity, to: item}]}]
  case_closed:
    extends: investigators
    name: Case Closed
    flavor: It is a comfort to file something.
    rules:
      - when: kill
        if: other is exposed
        do: [adjust: {sanity: 3, hp: 10% of max_hp}]
    grant: [deduce]
  press_camera: {extends: investigators, name: Press Camera, flavor: Nobody will print it., grant: [flashbulb]}
  police_whistle: {extends: investigators, name: Police Whistle, flavor: There is never one around except here., grant: [call_constable]}

abilities:
  rush:
    name: Bull rush
    announce: "{self} {rushes|rush} in."
    cooldown: 10
    aim: {range: 5, shape: gaze}
    do: [{teleport: other, to: self}, strike: other]
  pommel_strike:
    name: Pommel strike
    announce: "{self} {strikes|strike} with the pommel."
    cooldown: 12
    aim: {range: 1}
    do: [damage: 4 + level physical, apply: stunned for 2]
  whirl:
    name: Whirlwind
    announce: "{self} {whirls|whirl}."
    cooldown: 6
    aim: {radius: 1, hits: foes}
    do: [damage: self.damage physical]
  correction:
    name: Correction
    announce: "{self} {points|point} out an error."
    magic: true
    cost: {mana: 4}
    cooldown: 5
    aim: {range: 8, shape: gaze, at: it is winding}
    refusal: That needs a foe that is winding up.
    do: [apply: stunned for 2]
  open_a_vein:
    name: Open a vein
    announce: "{self} {writes|write} in red."
    cost: {hp: 4 + level}
    cooldown: 10
    do: [adjust: {mana: 30% of max_mana}]
  tumble:
    name: Tumble
    announce: "{self} {tumbles|tumble}."
    time: 50
    cooldown: 8
    aim: {range: 3, shape: spot, at: count(tiles around it where it is open) > 0}
    refusal: There is no room for you there.
    do: [{teleport: tile, to: self}]
  set_gin:
    name: Set a gin trap
    announce: "{self} {sets|set} a trap."
    limit: 3 per floor
    aim: {range: 2, shape: spot, at: it is bare}
    refusal: That needs bare floor.
    do: [paint: gin_trap]
  vanish:
    name: Vanish
    announce: "{self} {drops|drop} a pellet."
    cooldown: 60
    do: [{apply: blindsided for 5, to: foes in view}, {paint: smoke, to: tiles within 1}]
  call_ghoul:
    name: Call a ghoul
    announce: "{self} {meeps|meep} at the floor."
    cost: {sanity: 5}
    cooldown: 80
    do: [{spawn: ghoul with familiar, for: 30}]
  hex:
    name: Evil eye
    announce: "{self} {looks|look} too long."
    magic: true
    cost: {sanity: 3}
    cooldown: 20
    aim: {range: 6, shape: gaze, at: it is not boss}
    refusal: That needs a lesser creature than a boss.
    do: [apply: mad for 8]
  burst_corpse:
    name: Last rites
    announce: The corpse objects.
    magic: true
    color: crimson
    cost: {mana: 5}
    aim: {range: 6, radius: 1, shape: spot, hits: foes, at: count(items within 0 around it where it is corpse) > 0}
    refusal: There is no corpse there.
    do: [damage: 25 void, remove: 1 nearest item in area where it is corpse]
  kneecap:
    name: Kneecap
    announce: "{self} {aims|aim} low."
    if: self has bullet
    refusal: You have no bullet to spare.
    cooldown: 10
    aim: {range: 8}
    do: [damage: 10 physical, apply: limed for 4, {spend: bullet, to: self}]
  fan_the_hammer:
    name: Fan the hammer
    announce: "{self} {fans|fan} the hammer."
    if: self has bullet
    refusal: You have no bullet to spare.
    cooldown: 12
    aim: {range: 4, shape: cone, hits: foes}
    do: [damage: 20 + level physical, {spend: bullet, to: self}]
  deduce:
    name: Deduce
    announce: "{self} {sees|see} how it is put together."
    time: 50
    cooldown: 15
    aim: {range: 8, shape: gaze}
    do: [apply: exposed for 8]
  flashbulb:
    name: Flashbulb
    announce: "{self} {takes|take} a photograph."
    color: yellow
    cooldown: 25
    aim: {range: 4, shape: cone, hits: foes}
    do: [apply: stunned for 2, illuminate: tiles in area]
  call_constable:
    name: Whistle for a constable
    announce: Boots come running, from heaven knows where.
    limit: once per floor
    do: [{spawn: constable, for: 40}, noise: 12]

statuses:
  exposed: {name: Exposed, state: understood, flavor: It has a weak point after all., mods: [scale: {damage_taken: 40%}]}

terrain:
  gin_trap:
    name: gin trap
    flavor: You know just where not to put your foot.
    glyph: ^
    color: tan
    spares: self is hero or self is flying
    rules:
      - when: step
        do: [damage: 8 + 2 * depth physical, apply: limed for 4, {signal: foe_trapped, to: player}, {paint: floor, to: tile}]

templates:
  familiar:
    name: Tame {base}
    flavor: It has kept up with you.
    mods: [scale: {max_hp: 8 * depth, damage_dealt: 6 * depth}]

monsters:
  constable:
    extends: conjured
    name: Constable
    flavor: He would like to know what all this is, then.
    glyph: "@"
    color: blue
    tier: 6
    hp: 25 + 6 * depth
    damage: 5 + depth
    verb: truncheons
