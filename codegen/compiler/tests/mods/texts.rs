//! The compiler takes named texts, and a folder on disk is one way to get them.

use std::fs;
use std::path::Path;

use eldritch_compiler::syntax::NamedText;
use eldritch_compiler::{compile, emit, load, sources};

use crate::support::Folder;

fn saved(folder: &Folder) -> tempfile::TempDir {
    let root = tempfile::tempdir().unwrap();
    for NamedText { name, bytes } in folder.texts() {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes.unwrap()).unwrap();
    }
    root
}

#[test]
fn a_folder_on_disk_and_its_texts_in_any_order_give_the_same_tables() {
    let folder = Folder::new().copy_of_keep("Keep 2").file("game.yaml", "id: keep");
    let root = saved(&folder);
    let from_disk = load(root.path(), Path::new("content"));
    assert_eq!(from_disk.campaign("keep 2").unwrap().folder, root.path().join("Keep 2"));
    let backwards = sources(folder.texts().into_iter().rev(), Path::new("elsewhere"));
    for sources in [from_disk, backwards] {
        assert!(emit::tables(&compile(&sources).sound().unwrap().content) == folder.rust());
    }
}

#[test]
fn hidden_files_backups_and_notes_are_passed_over() {
    [".git/a.yaml", "keep/.old/a.yaml", "keep/world.yaml~", "keep/notes.txt", "README.md"]
        .iter()
        .fold(Folder::new(), |folder, name| folder.file(name, "[broken"))
        .assert_diagnostics(&[]);
}

#[test]
fn an_unreadable_text_is_one_error_and_excuses_unknown_ids() {
    let mut texts = Folder::new().file("keep/a.yaml", "monsters: {elf: {extends: orc}}").texts();
    texts.push(NamedText { name: "keep/orcs.yaml".into(), bytes: Err("it is locked".into()) });
    let sources = sources(texts, Path::new("content"));
    let found = compile(&sources).diagnostics;
    let messages: Vec<_> = found.iter().map(|it| it.message.as_str()).collect();
    assert_eq!(messages, ["cannot read this path: it is locked"]);
}

#[cfg(unix)]
#[test]
fn the_paths_that_were_read_include_those_behind_links() {
    let (root, outside) =
        (saved(&Folder::new()), saved(&Folder::default().file("more/a.yaml", "")));
    std::os::unix::fs::symlink(outside.path().join("more"), root.path().join("keep/more")).unwrap();
    let paths = load(root.path(), root.path()).paths;
    let names: Vec<_> = paths.iter().map(|path| path.strip_prefix(root.path()).unwrap()).collect();
    let expected =
        ["", "keep", "keep/campaign.yaml", "keep/more", "keep/more/a.yaml", "keep/world.yaml"];
    assert_eq!(names, expected.map(Path::new));
}
