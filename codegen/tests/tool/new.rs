//! `new`.

use std::fs;

use serde_json::Value as Json;

use crate::folder::{Folder, stderr, stdout, tiny, tool};

fn project(id: &str) -> Folder {
    let folder = Folder::empty();
    stdout(folder.run_inside(&["new", id]));
    folder
}

fn yaml(text: &str) -> Json {
    serde_yaml::from_str(text).unwrap()
}

#[test]
fn a_new_project_passes_the_commands_of_its_own_workflow() {
    let project = project("Sunken_Keep");
    let game = yaml(&project.read("content/game.yaml"));
    assert_eq!([&game["id"], &game["title"]], ["sunken_keep", "Sunken Keep"]);

    let workflow = yaml(&project.read(".github/workflows/content.yml"));
    assert_eq!(workflow["env"]["TOOL_GIT_URL"], "");
    let mut commands = Vec::new();
    for step in workflow["jobs"]["content"]["steps"].as_array().unwrap() {
        let line = step["run"].as_str().filter(|_| step["if"].is_null()).unwrap_or_default();
        if let Some(arguments) = line.strip_prefix("eldritch-content ") {
            let arguments = arguments.replace("--runs 200", "--runs 4");
            let arguments: Vec<_> = arguments.split(' ').collect();
            stdout(project.run_inside(&arguments));
            commands.push(arguments[0].to_owned());
        }
    }
    assert_eq!(commands, ["check", "test", "simulate"]);
}

#[test]
fn the_bot_wins_the_starter_with_each_class() {
    let project = project("barrow");
    for class in ["knight", "hedge_witch"] {
        let runs = project.run_inside(&["simulate", "--runs", "4", "--class", class, "--json"]);
        assert!(stdout(runs).contains(r#""won":true"#), "{class}");
    }
}

#[test]
fn every_editor_is_pointed_at_the_schema() {
    let project = project("barrow");
    assert_eq!(project.read("content.schema.json"), stdout(project.run_inside(&["schema"])));
    for settings in [".vscode/settings.json", ".zed/settings.json", ".helix/languages.toml"] {
        assert!(project.read(settings).contains("\"./content.schema.json\""), "{settings}");
    }
}

#[test]
fn ids_that_yaml_or_cargo_would_take_for_other_things_make_sound_projects() {
    for id in ["null", "true", "1e3", "007", "build", &"x".repeat(100)] {
        let project = project(id);
        stdout(project.run_inside(&["check", "--deny-warnings"]));
        let export: Json = stdout(project.run_inside(&["export"])).parse().unwrap();
        assert!(export["campaign"][id]["name"].as_str().unwrap().eq_ignore_ascii_case(id));
    }
}

#[test]
fn files_that_exist_are_kept() {
    let folder = Folder::empty().file(".gitignore", "mine").file("README.md", "mine");
    stdout(folder.run_inside(&["new", "first"]));
    let game = folder.read("content/game.yaml");
    fs::remove_dir_all(folder.path().join(".zed")).unwrap();
    stdout(folder.run_inside(&["new", "second"]));
    assert_eq!([folder.read(".gitignore"), folder.read("content/game.yaml")], ["mine", &game]);
    assert!(!folder.path().join(".zed").exists());
}

#[test]
fn an_existing_game_is_not_renamed() {
    let folder = Folder::new();
    stdout(folder.run(&["new", "barrow"]));
    assert!(!folder.path().join("game.yaml").exists());
}

#[test]
fn an_empty_folder_below_another_project_gets_its_own() {
    let outer = Folder::empty().campaign("content/tiny", &tiny()).file("Cargo.toml", "");
    let inner = outer.path().join("inner");
    fs::create_dir(&inner).unwrap();
    let run =
        |arguments: &[&str]| stdout(tool().args(arguments).current_dir(&inner).output().unwrap());
    run(&["new", "barrow"]);
    assert!(
        run(&["export"]).contains("barrow_king") && !outer.path().join("content/barrow").exists()
    );
}

#[test]
fn a_mod_of_an_unknown_campaign_writes_nothing() {
    let folder = Folder::new();
    let output = folder.run(&["new", "tinier", "--extends", "tini"]);
    assert!(output.status.code() == Some(2) && stderr(&output).contains("did you mean `tiny`?"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn new_overwrites_nothing_and_stays_in_the_content_folder() {
    let folder = Folder::new();
    let before = folder.export("tiny");
    assert_eq!(folder.run(&["new", "TINY"]).status.code(), Some(1));
    for id in ["../up", "a/b", ".hidden", "", "é", "a b", "base"] {
        assert_eq!(folder.run(&["new", id]).status.code(), Some(2), "{id}");
    }
    assert_eq!((folder.export("tiny"), fs::read_dir(folder.path()).unwrap().count()), (before, 1));
}
