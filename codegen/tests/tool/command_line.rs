//! The promises of `eldritch-content` to scripts.

use std::process::{Output, Stdio};

use serde_json::{Value as Json, json};

use crate::folder::{Folder, tiny, tool};

const BROKEN: &str = "monsters:\n  orc: {name: Örc, extends: ratt}\n";

fn text(output: &Output) -> (&str, &str) {
    (str::from_utf8(&output.stdout).unwrap(), str::from_utf8(&output.stderr).unwrap())
}

#[test]
fn json_has_one_object_a_line_with_paths_from_the_checkout() {
    let checkout =
        Folder::empty().campaign("content/tiny", &tiny()).file("content/tiny/orc.yaml", BROKEN);
    let output = tool()
        .args(["check", "--format", "json"])
        .current_dir(checkout.path().join("content/tiny"))
        .output()
        .unwrap();
    let expected = json!({
        "level": "error", "code": "E0204", "message": "unknown monster `ratt`", "file": "content/tiny/orc.yaml",
        "line": 2, "column": 29, "help": "did you mean `rat`?", "notes": [],
    });
    assert_eq!(
        text(&output).0.lines().map(|line| line.parse().unwrap()).collect::<Vec<Json>>(),
        [expected]
    );
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn the_variable_names_the_folder_and_the_option_overrides_it() {
    let (broken, sound) = (Folder::with(BROKEN), Folder::new());
    let mut check = tool();
    check.arg("check").env("ELDRITCH_CONTENT", broken.path());
    assert_eq!(check.output().unwrap().status.code(), Some(1));
    assert_eq!(check.arg("--content").arg(sound.path()).output().unwrap().status.code(), Some(0));
}

#[test]
fn a_missing_or_empty_folder_is_an_error() {
    let folder = Folder::empty();
    folder.assert_errors(&["E0005"]);
    let output =
        tool().arg("check").arg("--content").arg(folder.path().join("gone")).output().unwrap();
    assert!(output.status.code() == Some(1) && text(&output).0.contains("E0001"));
}

#[test]
fn warnings_fail_only_when_denied() {
    let folder = Folder::with("monsters:\n  Orc: {extends: rat, name: Orc}\n");
    assert_eq!(folder.run(&["check"]).status.code(), Some(0));
    assert_eq!(folder.run(&["check", "--deny-warnings"]).status.code(), Some(1));
}

#[test]
fn a_designers_text_steers_neither_terminal_nor_workflow() {
    let folder = Folder::new()
        .file("tiny/a,b%.yaml", "monsters:\n  orc: {extends: \"x\\n::error::\\e[2J%0A\"}\n");
    let output = folder.run(&["check", "--format", "github"]);
    let annotation = text(&output).0;
    assert!(
        annotation.starts_with("::error file=") && annotation.lines().count() == 1,
        "{annotation}"
    );
    let (properties, message) = annotation.split_once(",title=E0204::").unwrap();
    assert!(properties.ends_with("/tiny/a%2Cb%25.yaml,line=2,col=18"), "{properties}");
    assert!(
        message.contains(r"/tiny/a,b%25.yaml:2:18: unknown monster `x\n::error::\u{1b}[2J%250A`"),
        "{message}"
    );
    assert!(!folder.run(&["check"]).stdout.contains(&0x1b));
}

#[test]
fn ids_ignore_case_and_wrong_ones_get_a_suggestion() {
    let folder = Folder::new();
    assert!(folder.run(&["export", "--campaign", "TINY"]).status.success());
    let output = folder.run(&["export", "--campaign", "tini"]);
    assert_eq!(
        (output.status.code(), text(&output)),
        (Some(2), ("", "error: unknown campaign `tini`; did you mean `tiny`?\n"))
    );
    assert!(text(&folder.run(&["explain", "e0204"])).0.contains("Wrong:\n\n    monsters:"));
    assert_eq!(folder.run(&["explain", "E9"]).status.code(), Some(2));
}

#[test]
fn broken_content_exports_nothing() {
    let output = Folder::with(BROKEN).run(&["export", "--campaign", "tiny"]);
    assert!(
        output.status.code() == Some(1)
            && text(&output).0.is_empty()
            && text(&output).1.contains("E0204")
    );
}

#[test]
fn a_closed_pipe_is_no_failure_and_no_pardon() {
    for (folder, arguments, status) in [
        (Folder::new(), &["export", "--campaign", "tiny"][..], 0),
        (Folder::with(BROKEN), &["check"], 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = tool()
            .args(arguments)
            .arg("--content")
            .arg(folder.path())
            .stdout(writer)
            .stderr(Stdio::null())
            .status();
        assert_eq!(ended.unwrap().code(), Some(status));
    }
}

#[test]
fn completions_name_the_subcommands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script =
            String::from_utf8(Folder::empty().run(&["completions", shell]).stdout).unwrap();
        assert!(script.contains("eldritch-content") && script.contains("deny-warnings"), "{shell}");
    }
}
