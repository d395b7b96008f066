//! Each mistake is one error, at its own place, with no follow-on errors.

use crate::support::{Folder, check};

/// Puts the lines, from line 4 on, in a monster that another extends and a table lists.
fn monster(lines: &str) -> Folder {
    Folder::with(format!(
        "monsters:\n  orc:\n    name: Orc\n{lines}\n  elf:\n    extends: orc\n    name: Elf\ntables:\n  foes: {{monsters: [orc, elf]}}\n"
    ))
}

#[test]
fn bad_amounts() {
    for (amount, mistake) in [
        ("6O", "E0304 4:9 did you mean `60`?"),
        ("fifty", "E0304 4:9"),
        ("1.5", "E0304 4:9"),
        ("1,000", "E0304 4:9 did you mean `1000`?"),
        ("1e3", "E0304 4:9"),
        ("015", "E0306 4:9 did you mean `15`?"),
        ("0", "E0305 4:9"),
        ("99999999999", "E0305 4:9"),
        ("100000 * 100000", "E0305 4:9"),
        ("might / 0", "E0305 4:9"),
        ("1000d1000", "E0305 4:9"),
        ("1d0", "E0307 4:9"),
        ("2d", "E0307 4:9"),
        ("1 + 0d6", "E0307 4:13"),
        ("15..5", "E0308 4:9 did you mean `5..15`?"),
        ("5-15", "E0310 4:9 for a range, write `5..15`"),
        ("5–15", "E0310 4:9"),
        ("", "E0302 4:5"),
        ("~", "E0302 4:9"),
        ("[1]", "E0303 4:9"),
        ("2d6 +", "E0311 4:14"),
        ("\"2 * mihgt\"", "E0204 4:14 did you mean `might`?"),
        ("slef.might", "E0203 4:9 did you mean `self`?"),
        ("mx(1, 2)", "E0203 4:9 did you mean `max`?"),
    ] {
        monster(&format!("    hp: {amount}")).assert_mistakes(&[mistake]);
    }
}

#[test]
fn bad_fields() {
    for (line, mistake) in [
        ("depth: 5-15", "E0310 4:12"),
        ("depth: 3..999", "E0305 4:15"),
        ("depth: 8..", "E0304 4:12"),
        ("glyph: #", "E0302 4:5"),
        ("glyph: @", "E0101 4:12"),
        ("glyph: !", "E0101 4:12"),
        ("glyph: é", "E0312 4:12"),
        ("unique: yes", "E0203 4:13 did you mean `true`?"),
        ("flavor: \"\\e[2J\"", "E0312 4:13"),
        ("flavor: \"open", "E0101 4:13"),
        ("tags: [a, b", "E0101 4:11"),
        ("xp 4", "E0101 4:5"),
        ("mods: {flag: flyng}", "E0203 4:18 did you mean `flying`?"),
        ("tags: undead", "E0204 4:11"),
        ("habitat: sword", "E0205 4:14"),
        ("hp: 1", "E0104 5:5"),
        ("rules: {when: die, do: {damge: 5}}", "E0203 4:29 did you mean `damage`?"),
        ("rules: {when: die, do: {damage: 5, noise: 3}}", "E0303 4:40"),
        ("rules: {when: die, do: {say: 'é {slef}'}}", "E0203 4:38 did you mean `self`?"),
        ("rules: {when: die, if: other is open}", "E0205 4:37"),
        ("rules: {when: die, if: other iz rat}", "E0203 4:34 did you mean `is`?"),
        ("rules: {when: die, do: {slay: foes withn 3}}", "E0311 4:40 did you mean `within`?"),
        ("rules: {when: die, limit: once per flor}", "E0203 4:40 did you mean `floor`?"),
    ] {
        monster(&format!("    {line}\n    hp: 5")).assert_mistakes(&[mistake]);
    }
}

#[test]
fn keys_that_differ_only_in_case_are_repeats() {
    monster("    hp: 5\n    HP: 6").assert_mistakes(&["E0104 5:5"]);
}

#[test]
fn a_misspelt_field_is_not_also_missing() {
    monster("    hpp: 5").assert_mistakes(&["E0202 4:5 did you mean `hp`?"]);
    monster("    health: 5").assert_mistakes(&["E0202 4:5 did you mean `hp`?"]);
    monster("    xp: 5").assert_mistakes(&["E0301 2:3"]);
}

#[test]
fn misplaced_lines() {
    for (lines, mistake) in [
        ("\thp: 5\n    xp: 4", "E0102 4:1"),
        ("  hp: 5", "E0103 4:3"),
        ("  hp: 5\n    xp: 4", "E0103 4:3 indent it by 4 spaces"),
        ("   hp: 5\n    xp: 4", "E0103 4:4 indent it by 4 spaces"),
        ("      hp: 5\n    xp: 4", "E0103 4:7 indent it by 4 spaces"),
        ("hp: 5", "E0103 4:1"),
        ("  drops:\n      - sword\n    hp: 5", "E0103 4:3"),
        ("    rules:\n      - when: die\n        hp: 5", "E0103 6:9"),
        ("    hp: 5\n    rules:\n      - when: die\n    do: [slay: other]", "E0103 7:5"),
        ("    hp: 5\n    imp:\n    name: Imp\n    hp: 6", "E0103 5:5"),
        ("    hp: 5\n    imp:\n      name: Imp\n      hp: 6", "E0103 5:5"),
        ("    hp: 5\nimp:\n    name: Imp\n    hp: 6", "E0103 5:1"),
    ] {
        monster(lines).assert_mistakes(&[mistake]);
    }
    Folder::with("monsters:\norc:\n    name: Orc\n    hp: 5\n").assert_mistakes(&["E0103 2:1"]);
    Folder::with("monsters:\n  orc:\n      name: Orc\n    hp: 5\n    xp: 3\n")
        .assert_mistakes(&["E0103 3:7"]);
}

#[test]
fn a_syntax_error_hides_no_other_error() {
    let yaml = "monsters:\n  a: {name: A, hp: 6O}\n  b:\n\textends: rat\n  c:\n    name: C: D\n  d: {extends: b, xp: 015}\n";
    let folder =
        Folder::with(yaml).file("tiny/more.yaml", "tables:\n  t: {monsters: [b, c, dragn]}\n");
    folder.assert_mistakes(&["E0304 2:20", "E0102 4:1", "E0101 6:12", "E0306 7:23", "E0204 2:24"]);
}

#[test]
fn what_could_not_be_read_is_not_also_unknown() {
    let user = "monsters:\n  elf: {extends: orc, name: Elf}\n";
    let orc = "  orc: {name: Orc, hp: 5}\n";
    Folder::with(user)
        .file("tiny/orc.yaml", format!("monstrs:\n{orc}"))
        .assert_mistakes(&["E0201 1:1 did you mean `monsters`?"]);
    Folder::with(user)
        .file("tiny/orc.yaml.txt", format!("monsters:\n{orc}"))
        .assert_mistakes(&["E0003 1:1"]);
    let utf16: Vec<u8> =
        format!("\u{feff}monsters:\n{orc}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    Folder::with(user).file("tiny/orc.yaml", utf16).assert_mistakes(&["E0002 1:1"]);
}

#[test]
fn a_broken_parent_is_one_error() {
    let yaml = "monsters:\n  a: {extends: b}\n  b: {extends: a}\n  c: {extends: a}\n  d: {extends: ratt}\n  e: {extends: d}\n";
    Folder::with(yaml).assert_mistakes(&["E0209 2:16", "E0204 5:16 did you mean `rat`?"]);
}

#[test]
fn an_id_in_two_files_names_both() {
    let text = check(&Folder::with("monsters:\n  rat: {name: Rat, hp: 1}\n")).rendered();
    assert!(text.contains("example.yaml:2:3") && text.contains("world.yaml:"), "{text}");
}

#[test]
fn a_trait_cannot_be_given_a_chance_above_all() {
    let yaml = |chance| {
        format!(
            "traits:\n  jams: {{name: Jams, mods: {{add: {{misfire: power}}}}}}\nweapons:\n  gun: {{extends: sword, traits: jams {chance}}}\n"
        )
    };
    Folder::with(yaml("100%")).assert_mistakes(&[]);
    Folder::with(yaml("150%")).assert_mistakes(&["E0309 4:33"]);
}

#[test]
fn any_line_that_is_a_level_off_is_one_error_on_that_line() {
    let yaml = "\
monsters:
  imp: {extends: rat, name: Imp}
  orc:
    extends: imp
    name: Orc
    rules:
      - when: hit
        do:
          - damage: 2
            to: other
          - noise: 3
      - when: die
        do: [noise: 5]
    hp: 5
tables:
  foes:
    monsters: [orc, imp]
    name: Foes
";
    let lines: Vec<&str> = yaml.lines().collect();
    for (at, line) in lines.iter().enumerate() {
        let moved = [
            Some(format!("  {line}")),
            line.strip_prefix("  ").map(Into::into),
            line.starts_with(' ').then(|| format!("\t{}", line.trim_start())),
        ];
        for moved in moved.iter().flatten() {
            let text = [&lines[..at], &[moved.as_str()], &lines[at + 1..]].concat().join("\n");
            let (code, column) = if moved.starts_with('\t') {
                ("E0102", 0)
            } else {
                ("E0103", moved.len() - moved.trim_start().len())
            };
            Folder::with(text).assert_mistakes(&[&format!("{code} {}:{}", at + 1, column + 1)]);
        }
    }
}

#[test]
fn a_misplaced_line_hides_no_other_error_of_its_entry() {
    monster("      hp: 6O\n    xp: 015").assert_mistakes(&["E0103 4:7", "E0304 4:11", "E0306 5:9"]);
}

#[test]
fn a_misspelt_extends_leaves_no_field_missing() {
    monster("    extend: rat").assert_mistakes(&["E0202 4:5 did you mean `extends`?"]);
}

#[test]
fn what_other_programs_leave_behind_is_named() {
    for (lines, mistake) in [
        ("    hp:\u{a0}5\n    xp: 1", "E0101 4:8 type an ordinary space"),
        ("\u{a0}\u{a0}\u{a0}\u{a0}hp: 5", "E0102 4:1"),
        ("<<<<<<< HEAD\n    hp: 5\n=======\n    hp: 6\n>>>>>>> other", "E0101 4:1 keep one side"),
        ("    hp: 5\n    depth: [1, 3]", "E0303 5:12 did you mean `1..3`?"),
        ("    hp: 5\n    tags: a, b", "E0204 5:11 write a list in brackets"),
    ] {
        monster(lines).assert_mistakes(&[mistake]);
    }
}

#[test]
fn content_under_any_other_name_is_stray_but_notes_are_not() {
    for name in ["tiny/orcs.txt", "tiny/orcs"] {
        Folder::tiny().file(name, "# Orcs\nmonsters:\n  orc: {}\n").assert_mistakes(&["E0003 1:1"]);
    }
    Folder::tiny().file("tiny/notes.txt", "ideas:\n  - orcs\n").assert_mistakes(&[]);
}

#[test]
fn a_misspelt_campaign_key_is_not_also_called_a_repeat() {
    let checked = check(&Folder::with("campaign2: {floors: 3}"));
    let messages: Vec<_> = checked.mistakes().map(|it| &it.diagnostic.message).collect();
    assert!(messages.len() == 1 && messages[0].contains("campaign2"), "{messages:?}");
    assert!(!messages[0].contains("twice"), "{messages:?}");
}
