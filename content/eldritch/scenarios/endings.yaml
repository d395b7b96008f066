scenarios:
  100 turns without sanity end in madness:
    set: {sanity: 0}
    steps:
      - wait 99
      - expect: run goes on
      - wait
      - expect: run ended in madness

  the way out ends the run in escape:
    legend: {"@": way_out}
    steps:
      - use escape
      - expect: run ended in escape

  the whole favor of a god, at its own altar, is godhood:
    map: "@t"
    legend: {t: altar}
    temple: dagon
    steps:
      - set: {hastur.favor: 100}
      - use ascend at t
      - expect: refused "whole favor"
      - set: {dagon.favor: 100}
      - expect: self is chosen
      - use ascend at t
      - expect: [run ended in godhood, ending has "silver beads"]

  doom comes when its clock runs out:
    steps:
      - apply: doomed for 5
      - wait 4
      - expect: run goes on
      - wait
      - expect: log lacks "no longer"
      - expect: run ended in doom

  no health is death:
    steps:
      - damage: 5000 physical
      - expect: run ended in death

  a god that already wants you wants you more on each floor once you have signed:
    map: "@t>"
    legend: {t: altar}
    temple: dagon
    rig: {scenes: true}
    steps:
      - set: {hastur.favor: 40, azathoth.favor: 10}
      - use open_the_book at t
      - choose "Sign"
      - expect: [self is signed, dagon.favor = 1, vitality fell by 8]
      - use open_the_book at t
      - choose "Sign"
      - expect: refused "already"
      - choose "Close"
      - move east
      - move east
      - go down
      - expect: [hastur.favor >= 45, azathoth.favor < 15]
