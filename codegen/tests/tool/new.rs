//! `new`.

use std::fs;

use serde_json::Value as Json;

use crate::folder::{Folder, tool};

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
    let before = folder.export("tiny");
    assert_eq!(folder.run(&["new", "TINY"]).status.code(), Some(1));
    for id in ["../up", "a/b", ".hidden", "", "é", "a b"] {
        assert_eq!(folder.run(&["new", id]).status.code(), Some(2), "{id}");
    }
    assert_eq!((folder.export("tiny"), fs::read_dir(folder.path()).unwrap().count()), (before, 1));
}
