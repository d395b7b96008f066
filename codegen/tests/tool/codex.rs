//! `codex`.

use std::fs;

use crate::folder::Folder;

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

#[test]
fn the_codex_takes_the_games_title() {
    let (folder, site) =
        (Folder::new().file("game.yaml", "{id: cave, title: Rats & Bats}"), Folder::empty());
    assert!(folder.run(&["codex", "--out", site.path().to_str().unwrap()]).status.success());
    for page in ["index.html", "tiny/monsters-rat.html"].map(|page| site.read(page)) {
        assert!(page.contains("Rats &amp; Bats") && !page.contains("Eldritch"), "{page}");
    }
}

#[test]
fn a_second_codex_drops_the_pages_of_removed_entries_and_keeps_the_designers_own() {
    let site = Folder::empty().file("tiny/notes.html", "mine");
    let write = |folder: Folder| {
        assert!(folder.run(&["codex", "--out", site.path().to_str().unwrap()]).status.success());
        site.path().join("tiny/monsters-imp.html").exists()
    };
    assert!(write(Folder::with("monsters: {imp: {extends: rat, name: Imp}}\n")));
    assert!(!write(Folder::new()));
    assert_eq!(site.read("tiny/notes.html"), "mine");
}
