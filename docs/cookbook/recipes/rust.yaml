# A monster whose `damage` is 0 still attacks if it has a `hit` rule.
monsters:
  rust_monster:
    extends: rat
    name: Rust Monster
    glyph: R
    damage: 0
    verb: touches
    rules: [{when: hit, do: [{improve: -1, to: items in pack around other where it is armor and it is equipped}]}]

scenarios:
  a rust monster spoils armor and does no harm:
    hero: {wears: mail}
    map: "@r"
    legend: {r: rust_monster}
    rig: {monsters: act}
    steps:
      - wait 2
      - expect: [armor fell by 2, hp is unchanged, log has "touches you."]
