//! The game's own commands, run on the content folder as it is.

use serde_json::Value as Json;

use crate::folder::{Folder, stderr, stdout};

fn state(folder: &Folder) -> Json {
    let run = stdout(folder.run(&["simulate", "--runs", "1", "--seed", "1", "--json"]));
    run.parse::<Json>().unwrap()["state"].take()
}

#[test]
fn an_edit_is_simulated_with_no_build() {
    let folder = Folder::new();
    let before = state(&folder);
    assert_eq!(state(&folder), before);
    folder.write("tiny/world.yaml", folder.read("tiny/world.yaml").replace("hp: 30", "hp: 300"));
    assert_ne!(state(&folder), before);
}

#[test]
fn a_new_monster_is_on_the_floors() {
    let folder = Folder::with("monsters:\n  elder: {extends: rat, name: Elder, hp: 9}\n");
    let floors = folder.run(&["floor", "--seed", "1", "--depth", "2", "--count", "10", "--json"]);
    assert!(stdout(floors).contains("elder"));
}

#[test]
fn content_with_an_error_is_not_played() {
    let output =
        Folder::with("monsters: {bat: {extends: rta}}\n").run(&["simulate", "--runs", "1"]);
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.is_empty() && stderr(&output).contains("error[E0204]"));
}

#[test]
fn the_arena_refuses_what_it_cannot_set_up() {
    let folder =
        Folder::with("templates:\n  keen: {name: 'Keen {base}', mods: [add: {accuracy: 1}]}\n");
    for (option, value, help) in [
        ("--gear", "sword+kene", "did you mean `keen`?"),
        ("--foe", "Rat with kene:2", "did you mean `keen`?"),
        ("--gear", "sword keen", "`+TEMPLATE`"),
        ("--gear", "sword:0", "from 1 to 100"),
        ("--level", "5", "`--xp N`"),
    ] {
        let output = folder.run(&["arena", option, value]);
        assert_eq!(output.status.code(), Some(2));
        assert!(stderr(&output).contains(help), "{}", stderr(&output));
    }
}
