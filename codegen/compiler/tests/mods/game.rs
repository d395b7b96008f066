//! `game.yaml`.

use crate::support::Folder;

fn with(yaml: &str) -> Folder {
    Folder::new().file("game.yaml", yaml)
}

/// The id, folder, title, tagline and default campaign.
fn names(folder: &Folder) -> [String; 5] {
    let content = folder.content();
    let default = content[content.game.default].id.clone();
    let game = content.game;
    [game.id, game.folder, game.title, game.tagline, default]
}

#[test]
fn it_names_the_game_however_it_was_saved() {
    let yaml = "id: deep\nfolder: DeepSaves\ntitle: The Deep\ntagline: Down\ndefault: tower\n\
                banner: |2\n     /\\\n    /__\\\n";
    let windows = format!("\u{feff}---\r\n{}\r\n", yaml.replace('\n', "\r\n"));
    for (name, text) in [("game.yaml", yaml), ("Game.YML", &windows)] {
        let folder = Folder::new().copy_of_keep("tower").file(name, text);
        folder.assert_diagnostics(&[]);
        assert_eq!(names(&folder), ["deep", "DeepSaves", "The Deep", "Down", "tower"]);
        assert_eq!(folder.content().game.banner, "   /\\\n  /__\\");
    }
}

#[test]
fn an_id_alone_leaves_nothing_of_another_game() {
    assert_eq!(names(&with("id: deep")), ["deep", "deep", "deep", "", "keep"]);
    assert_eq!(names(&with("ID: Deep")), ["deep", "deep", "deep", "", "keep"]);
}

#[test]
fn a_game_without_an_id_keeps_the_released_save_folder() {
    for folder in [Folder::new(), with(""), with("# nothing yet\n"), with("default: keep")] {
        folder.assert_diagnostics(&[]);
        assert_eq!(names(&folder)[..2], ["eldritch", "eldritch-dungeon"]);
    }
    with("title: The Deep").assert_diagnostics(&["W0003 game.yaml:1:8"]);
}

#[test]
fn a_folder_that_relied_on_the_old_default_plays_it_or_is_told_the_line_to_add() {
    let folder = Folder::new().copy_of_keep("eldritch");
    assert_eq!(names(&folder)[4], "eldritch");
    let folder = folder.copy_of_keep("abyss");
    folder
        .assert_diagnostics(&["E0301 ...add the line `default: eldritch` to `content/game.yaml`"]);
    let folder = folder.file("game.yaml", "default: eldritch");
    assert_eq!(names(&folder)[1], "eldritch-dungeon");
    assert_eq!(names(&folder)[4], "eldritch");
}

#[test]
fn deleting_the_default_campaign_leaves_the_rest_building() {
    let folder = with("default: tower");
    folder.assert_diagnostics(&["W0002 game.yaml:1:10 ...the default is `keep`"]);
    assert_eq!(names(&folder)[4], "keep");
}

#[test]
fn names_must_be_safe_on_every_system() {
    let long = "a".repeat(65);
    for name in ["../up", "a/b", "a\\b", "C:x", "..", "a.", "a b", "é", "-rf", "NUL", "com1", &long]
    {
        with(&format!("id: '{name}'")).assert_diagnostics(&["E0006 game.yaml:1:5"]);
        with(&format!("folder: '{name}'")).assert_diagnostics(&["E0006 game.yaml:1:9"]);
    }
    for id in ["build", "deps", "examples", "incremental", "8ball"] {
        with(&format!("id: {id}")).assert_diagnostics(&["E0006"]);
        with(&format!("folder: {id}")).assert_diagnostics(&[]);
    }
    with("id: comet\nfolder: con-2").assert_diagnostics(&[]);
}

#[test]
fn no_text_can_steer_a_terminal() {
    for key in ["title", "tagline", "banner"] {
        for escape in ["\\e[2J", "\\a", "\\r", "\\t", "\\x9b", "\\u202e"] {
            with(&format!("id: a\n{key}: \"x{escape}y\""))
                .assert_diagnostics(&["E0312 game.yaml:2"]);
        }
    }
    with("id: a\ntitle: \"x\\ny\"").assert_diagnostics(&["E0312 ...more than one line"]);
}

#[test]
fn one_run_reports_every_mistake() {
    with("id: My Game\ntitel: Mine\ntagline: [a]\nfolder:\nid: b\ndefault: kep")
        .assert_diagnostics(&[
            "E0006 game.yaml:1:5 ...did you mean `my-game`?",
            "E0202 game.yaml:2:1 ...did you mean `title`?",
            "E0303 game.yaml:3:10",
            "E0302 game.yaml:4:1",
            "E0104 game.yaml:5:1",
            "W0002 game.yaml:6:10 ...did you mean `keep`?",
        ]);
    with("game:\n  id: deep").assert_diagnostics(&["E0202 game.yaml:1:1 ...no heading"]);
    with("- id: deep").assert_diagnostics(&["E0303 game.yaml:1:1"]);
    with("id: a\ntitle: a: b").assert_diagnostics(&["E0101 game.yaml:2:9"]);
    with("").file("game.yml", "").assert_diagnostics(&["E0003 game.yml:1:1"]);
    Folder::new().file("game.yaml.txt", "").assert_diagnostics(&["E0003 ...rename it"]);
}
