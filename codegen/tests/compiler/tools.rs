//! `new`, `schema`, `completions` and `check --watch`, and the files made from the model.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use eldritch_codegen::generated_files;
use serde_json::Value as Json;

use crate::folder::{Folder, shipped, tool};

#[test]
fn the_schema_and_the_reference_are_current() {
    for (path, text) in generated_files() {
        let committed = fs::read_to_string(shipped().join("..").join(path)).unwrap();
        assert!(
            committed.lines().eq(text.lines()),
            "{path} is out of date: run `cargo regenerate`"
        );
    }
}

#[test]
fn the_schema_describes_every_field() {
    fn check(schema: &Json, owner: &str) {
        for (key, field) in schema["properties"].as_object().into_iter().flatten() {
            let doc = field["description"].as_str().unwrap_or_default();
            assert!(owner == "Condition" || doc.len() > 5, "`{key}` of {owner} has no doc comment");
        }
        schema["anyOf"].as_array().into_iter().flatten().for_each(|form| check(form, owner));
    }
    let schema: Json = serde_json::from_slice(&Folder::empty().run(&["schema"]).stdout).unwrap();
    assert_eq!(schema["definitions"]["Monster"]["properties"]["xp"]["maximum"], 1_000_000);
    schema["definitions"].as_object().unwrap().iter().for_each(|(name, named)| check(named, name));
}

#[test]
fn a_new_campaign_passes_every_check_outside_a_checkout() {
    let folder = Folder::empty();
    let run =
        |arguments: &[&str]| tool().args(arguments).current_dir(folder.path()).output().unwrap();
    assert!(run(&["new", "Sunken_Keep"]).status.success());
    let checked = run(&["check", "--deny-warnings"]);
    assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stdout));
    let export: Json =
        serde_json::from_slice(&run(&["export", "--campaign", "sunken_keep"]).stdout).unwrap();
    assert_eq!(export["campaign"]["sunken_keep"]["name"], "Sunken Keep");
}

#[test]
fn new_overwrites_nothing_and_stays_in_the_content_folder() {
    let folder = Folder::new();
    let before = folder.export();
    assert_eq!(folder.run(&["new", "TINY"]).status.code(), Some(1));
    for id in ["../up", "a/b", ".hidden", "", "é", "a b"] {
        assert_eq!(folder.run(&["new", id]).status.code(), Some(2), "{id}");
    }
    assert_eq!((folder.export(), fs::read_dir(folder.path()).unwrap().count()), (before, 1));
}

#[test]
fn completions_name_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script =
            String::from_utf8(Folder::empty().run(&["completions", shell]).stdout).unwrap();
        assert!(script.contains("eldritch-content") && script.contains("deny-warnings"), "{shell}");
    }
}

#[test]
fn watch_answers_every_way_of_saving() {
    struct Running(std::process::Child);
    impl Drop for Running {
        fn drop(&mut self) {
            self.0.kill().and_then(|()| self.0.wait()).unwrap();
        }
    }
    let folder = Folder::new();
    let mut watch = tool();
    watch.args(["check", "--watch", "--content"]).arg(folder.path());
    let mut watch = Running(watch.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap());
    let (chatter, (sender, lines)) = (watch.0.stderr.take().unwrap(), mpsc::channel());
    thread::spawn(move || {
        BufReader::new(chatter).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let await_line = |wanted: &str| {
        while !lines.recv_timeout(Duration::from_secs(60)).expect(wanted).contains(wanted) {}
    };

    await_line("0 errors");
    let folder = folder.file("tiny/new/orc.yaml", "monsters: {orc: {extends: ratt}}");
    await_line("1 error");
    let folder =
        folder.file("tiny/new/.draft", "monsters: {orc: {extends: ratt}, elf: {extends: ratt}}");
    fs::rename(folder.path().join("tiny/new/.draft"), folder.path().join("tiny/new/orc.yaml"))
        .unwrap();
    await_line("2 errors");
    fs::remove_dir_all(folder.path().join("tiny/new")).unwrap();
    await_line("0 errors");
}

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
fn the_codex_is_offline_keeps_text_as_text_and_has_no_dead_link() {
    let folder = Folder::with(
        "monsters:\n  imp: {extends: rat, name: '<script>\"Imp', flavor: '<img src=x>', drops: [sword]}",
    );
    let site = tempfile::tempdir().unwrap();
    assert!(folder.run(&["codex", "--out", site.path().to_str().unwrap()]).status.success());
    let pages = fs::read_dir(site.path().join("tiny")).unwrap().map(|entry| entry.unwrap().path());
    let pages: Vec<_> =
        pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(pages.len() > 20);
    for (path, page) in &pages {
        assert!(
            !page.contains("<script>") && !page.contains("<img") && !page.contains("http"),
            "{}",
            path.display()
        );
        for address in page.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(
                site.path().join("tiny").join(address).is_file(),
                "{address} in {}",
                path.display()
            );
        }
    }
    let sword = fs::read_to_string(site.path().join("tiny/weapons-sword.html")).unwrap();
    assert!(sword.contains("href=\"monsters-imp.html\">&lt;script&gt;"), "{sword}");
}
