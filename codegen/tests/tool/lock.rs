//! `lock`, `renamed` and `retired`.

use std::collections::BTreeMap;
use std::fs;

use crate::folder::{Folder, stdout};

const ORC: &str = "monsters:\n  orc: {extends: rat, name: Orc, glyph: o}\n";
const ORK: &str = "monsters:\n  ork: {extends: rat, name: Orc, glyph: o}\n";

/// A campaign that was released with an orc, and now has this file in its place.
fn released_then(yaml: &str) -> Folder {
    let folder = Folder::with(ORC);
    assert!(folder.run(&["lock"]).status.success());
    folder.file("tiny/example.yaml", yaml)
}

#[test]
fn adding_an_entry_needs_no_step() {
    released_then(&format!("{ORC}  elf: {{extends: rat, name: Elf}}\n")).assert_errors(&[]);
}

#[test]
fn a_released_id_cannot_just_go() {
    for yaml in ["", ORK, "monsters:\n  orc: {abstract: true}\n"] {
        released_then(yaml).assert_errors(&["E0210"]);
    }
    assert!(released_then(ORK).findings()[0].contains("`renamed: {monsters: {orc: ork}}`"));
    assert_eq!(released_then("").run(&["lock"]).status.code(), Some(1));
}

#[test]
fn a_slip_does_not_make_an_id_seem_gone() {
    released_then("monsters:\n  orc: {extends: rat, name: [}\n").assert_errors(&["E0101"]);
}

#[test]
fn a_successor_or_retirement_frees_the_id() {
    released_then(&format!("{ORK}renamed:\n  monsters: {{orc: ork}}\n")).assert_errors(&[]);
    released_then("retired:\n  monsters: orc\n").assert_errors(&[]);
}

#[test]
fn a_lock_with_bare_ids_that_look_like_numbers_still_reads() {
    let folder = Folder::with("tags: {null: a, no: b, 1e3: c, 007: d, true: e}\n")
        .file("tiny/ids.lock", "tags:\n- 007\n- 1e3\n- no\n- 'null'\n- true\n");
    folder.assert_errors(&[]);
    stdout(folder.run(&["lock"]));
    let lock: BTreeMap<String, serde_yaml::Sequence> =
        serde_yaml::from_str(&folder.read("tiny/ids.lock")).unwrap();
    assert_eq!(lock["tags"], ["007", "1e3", "no", "null", "true"]);
}

#[test]
fn the_lock_only_grows() {
    let folder = released_then(&format!("{ORK}renamed:\n  monsters: {{orc: ork}}\n"));
    assert!(folder.run(&["lock", "--campaign", "Tiny"]).status.success());
    let lock = fs::read_to_string(folder.path().join("tiny/ids.lock")).unwrap();
    assert!(lock.contains("monsters:\n- dragon\n- orc\n- ork\n- rat\n"), "{lock}");
    folder.file("tiny/example.yaml", ORK).assert_errors(&["E0210"]);
}

#[test]
fn ids_that_yaml_would_take_for_other_things_are_locked() {
    let folder = Folder::with("tags: {null: a, no: b, 1e3: c, 007: d, true: e}\n");
    assert!(folder.run(&["lock"]).status.success());
    folder.assert_errors(&[]);
    folder.file("tiny/example.yaml", "").assert_errors(&["E0210"; 5]);
}

#[test]
fn slips_in_renamed_and_retired_are_found() {
    for (yaml, mistake) in [
        ("renamed: {monsters: {orc: ratt}}", "E0204 1:27 did you mean `rat`?"),
        ("renamed: {monsters: {orc: sword}}", "E0205 1:27"),
        ("renamed: {monstres: {orc: rat}}", "E0201 1:11 did you mean `monsters`?"),
        ("renamed: {monsters: [orc]}", "E0303 1:21"),
        ("retired: [orc]", "E0303 1:10"),
        ("retired: {monsters: [rat]}", "E0207 1:22"),
        ("retired: {monsters: [orc, orc]}", "E0207 1:27"),
        ("retired: {terrain: [moss]}", "E0210 1:21"),
    ] {
        Folder::with(yaml).assert_errors(&[mistake]);
    }
}

#[test]
fn a_damaged_lock_is_an_error_and_is_kept() {
    for lock in ["<<<<<<< HEAD\nmonsters:\n- rat\n=======\n", "monsters: {rat: 1}", "rat"] {
        let folder = Folder::new().file("tiny/ids.lock", lock);
        assert_eq!(folder.run(&["lock"]).status.code(), Some(1), "{lock}");
        assert_eq!(fs::read_to_string(folder.path().join("tiny/ids.lock")).unwrap(), lock);
    }
}
