//! `export`.

use serde_json::json;

use crate::folder::{Folder, stdout, tiny};

#[test]
fn inheritance_is_resolved() {
    let folder = Folder::with(
        "monsters:
  orc: {extends: rat, name: Orc, hp: 10, drops: sword}
  orc_chief: {extends: orc, name: Orc Chief, drops: [2 sword]}",
    );
    let chief = &folder.export("tiny")["monsters"]["orc_chief"];
    assert_eq!(
        json!([chief["name"], chief["hp"], chief["glyph"], chief["xp"], chief["drops"]]),
        json!(["Orc Chief", 10, "r", 5, ["sword", "2 sword"]])
    );
}

#[test]
fn text_stays_text() {
    let folder = Folder::with("monsters:\n  orc: {extends: rat, name: 1e3, flavor: No, glyph: 7}");
    let orc = &folder.export("tiny")["monsters"]["orc"];
    assert_eq!(json!([orc["name"], orc["flavor"], orc["glyph"]]), json!(["1e3", "No", "7"]));
}

#[test]
fn the_games_default_campaign_is_exported_unless_another_is_named() {
    let folder = Folder::new().campaign("twin", &tiny()).file("game.yaml", "default: twin");
    assert_eq!(
        stdout(folder.run(&["export"])),
        stdout(folder.run(&["export", "--campaign", "twin"]))
    );
}
