scenarios:
  sanctified water restores 30:
    hero: {has: sanctified_water}
    set: {max_sanity: 1000, sanity: 700}
    steps:
      - use sanctified_water
      - expect: [sanity rose by 30, addiction is unchanged]

  an elixir of calm restores 25 and dulls Wisdom for 100 turns:
    hero: {has: elixir_of_calm}
    set: {max_sanity: 1000, sanity: 700}
    steps:
      - use elixir_of_calm
      - expect: [sanity rose by 25, addiction is unchanged, wis fell by 5]
      - wait 100
      - expect: wis rose by 5

  a sanity potion restores 30 for 10 addiction:
    hero: {has: sanity_potion}
    set: {max_sanity: 1000, sanity: 700}
    steps:
      - use sanity_potion
      - expect: [sanity rose by 30, addiction rose by 10]

  whiskey restores 40 and spoils the aim:
    hero: {has: deep_one_whiskey}
    set: {max_sanity: 1000, sanity: 700}
    steps:
      - use deep_one_whiskey
      - expect: [sanity rose by 40, addiction rose by 15, accuracy fell by 4, con fell by 5]

  mindcrust restores 50 and slows thought:
    hero: {has: mindcrust}
    set: {max_sanity: 1000, sanity: 700}
    steps:
      - use mindcrust
      - expect: [sanity rose by 50, addiction rose by 20, int fell]

  opium restores 60, saps everything and brings visions:
    hero: {has: cultist_opium}
    set: {max_sanity: 1000, sanity: 700}
    steps:
      - use cultist_opium
      - expect: [sanity rose by 60, addiction rose by 30, str fell, cha fell]
      - wait 20
      - expect: log has "Footsteps"

  void essence restores 100 and tears you loose:
    hero: {has: void_essence}
    set: {max_sanity: 1000, sanity: 700}
    steps:
      - use void_essence
      - expect: [sanity rose by 100, addiction is unchanged, self is torn, str fell]
      - rig: {chance: 2}
      - wait
      - expect: log has "Reality tears"

  tolerance halves a drug at 100 addiction:
    hero: {has: mindcrust}
    set: {max_sanity: 1000, sanity: 700, addiction: 100}
    steps:
      - use mindcrust
      - expect: sanity rose by 25

  a light habit fades on each new floor:
    map: "@>"
    set: {addiction: 30}
    steps:
      - move east
      - go down
      - expect: addiction fell by 5

  an addict craves after 300 turns and is in withdrawal after 600, until the next dose:
    hero: {has: 3 mindcrust}
    set: {addiction: 40}
    steps:
      - use mindcrust
      - expect: log has "addicted"
      - use mindcrust
      - wait 298
      - expect: self is not craving
      - wait 2
      - expect: [self is craving, saves fell by 5]
      - wait 300
      - expect: [self is withdrawal, log has "Just one more"]
      - use mindcrust
      - expect: [self is not craving, self is not withdrawal]

  Cold Turkey ends the habit:
    legend: {"@": way_out}
    set: {addiction: 80}
    steps:
      - apply: withdrawal
      - use cold_turkey
      - expect: [addiction = 0, self is not withdrawal]
      - use cold_turkey
      - expect: refused "no habit"
