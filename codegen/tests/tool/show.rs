//! `show`.

use crate::folder::{Folder, stdout};

#[test]
fn show_gives_each_value_its_place_and_every_way_to_meet_the_entry() {
    let folder = Folder::with(
        "monsters:\n  giant_rat: {extends: rat, name: Giant Rat, depth: 2..3, drops: [{draw: sword, if: chance 25%}]}",
    );
    let show = |id| String::from_utf8(folder.run(&["show", id]).stdout).unwrap();
    let rat = show("GIANT_RAT");
    let health = rat.lines().find(|line| line.starts_with("  hp ")).unwrap();
    assert!(
        health.contains(" 5 ") && health.contains("world.yaml:5:") && health.ends_with("from rat"),
        "{rat}"
    );
    // Four draws, between two monsters.
    assert!(rat.contains("regions.cellars places it") && rat.contains("floors 2..3: 94%"), "{rat}");
    let sword = show("weapons.sword");
    assert!(
        sword.contains("1d8 physical damage")
            && sword.contains("monsters.giant_rat drops it")
            && sword.contains("floors 2..3: 25%"),
        "{sword}"
    );
    let wrong = folder.run(&["show", "swrod"]);
    assert!(
        wrong.status.code() == Some(2)
            && String::from_utf8_lossy(&wrong.stderr).contains("did you mean `sword`?")
    );
}

#[test]
fn values_are_printed_as_yaml() {
    let page = stdout(
        Folder::with("monsters: {imp: {extends: dragon, name: '1e3', glyph: '#'}}")
            .run(&["show", "imp"]),
    );
    let squeezed = page.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(squeezed.contains("glyph '#'") && squeezed.contains("name '1e3'"), "{page}");
    assert!(squeezed.contains("do: - finish: victory"), "{page}");
}

#[test]
fn a_rule_of_a_phase_or_a_band_says_when_it_applies() {
    let folder = Folder::with(
        "monsters:
  imp: {extends: rat, name: Imp, phases: [{name: Calm}, {name: Wild, if: hp < 3, mods: [add: {speed: 20}]}]}
meters:
  dread: {name: Dread, range: 0..9, bands: [{name: Shaken, range: 5..9, mods: [add: {defense: -1}]}]}",
    );
    for (id, words) in [("imp", "Phase Wild: +20"), ("dread", "Shaken, at 5 to 9: -1")] {
        let page = stdout(folder.run(&["show", id]));
        assert!(page.contains(words), "{page}");
    }
}
