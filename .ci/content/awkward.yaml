# Whatever `check` accepts must compile.
monsters:
  self: {extends: rat, name: No, glyph: "'"}
  type: {extends: rat, name: 1e3, glyph: '\'}
  crate: {extends: rat, name: '"; panic!("text"); "', glyph: '"'}
  _: {extends: rat, name: 'r#"\u{0}"# */ /* \'}
  a_1: {extends: rat, name: "right\u202Eto\u2066left\u200F"}
  a1: {extends: rat, name: Ктулху 克苏鲁 é 🐙}
  a__1: {extends: rat, name: "{0} {} $crate #name"}
  3rd_eye: {extends: rat, name: Third Eye, flavor: "Two\nlines."}
  none:
    extends: rat
    name: None
    mods: {flag: [darkvision, invisible], if: 'self is on floor or not self.hp < min(3, turn - -2)'}
    rules: {when: hit, do: {say: "{self} \u202E{says|say} \"\\\""}}
