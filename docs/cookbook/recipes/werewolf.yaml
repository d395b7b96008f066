# A disguise can be another monster. It is dropped with the first blow.
monsters:
  werewolf:
    extends: rat
    name: Werewolf
    glyph: W
    disguise: {as: grave_robber, flavor: His teeth are very good., revealed: "The robber's face splits into a muzzle!"}

scenarios:
  a werewolf looks like a man until it bites:
    map: "@..w"
    legend: {w: werewolf}
    rig: {monsters: act}
    steps:
      - wait 2
      - expect: [view shows grave_robber, view shows no werewolf]
      - wait
      - expect: [log has "muzzle", view shows werewolf]
