//! `diff`, against folders and git revisions.

use crate::folder::{Folder, stderr, stdout, tiny, tool};

const FAMILY: &str = "\
monsters:
  orc: {extends: rat, name: Orc, hp: 10, drops: [sword]}
  orc_chief: {extends: orc, name: Orc Chief}
  orc_whelp: {extends: orc, name: Orc Whelp, hp: 3}
";

fn diff(old: &str, new: &str) -> String {
    let old = Folder::with(old);
    let output = Folder::with(new).run(&["diff", old.path().to_str().unwrap()]);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_change_to_a_parent_shows_in_the_heirs_that_take_it() {
    let new = FAMILY.replace("hp: 10, drops: [sword]", "hp: 12, drops: [sword, 2 sword]");
    assert_eq!(
        diff(FAMILY, &new),
        "\
# Content changes

Entries: 3 changed.

## `tiny`

### monsters

| Entry | Field | Before | After | Inherited from |
|---|---|---|---|---|
| `orc` | `drops` |  | `2 sword` |  |
| `orc` | `hp` | `10` | `12` |  |
| `orc_chief` | `drops` |  | `2 sword` | `orc` |
| `orc_chief` | `hp` | `10` | `12` | `orc` |
| `orc_whelp` | `drops` |  | `2 sword` | `orc` |
"
    );
}

#[test]
fn entries_are_added_renamed_and_removed() {
    let new = "\
monsters:
  orc: {extends: rat, name: Orc, hp: 10, drops: [sword]}
  orc_king: {extends: orc, name: Orc King}
  elf: {extends: rat, name: Elf}
renamed: {monsters: {orc_chief: orc_king}}
";
    let page = diff(FAMILY, new);
    let lines = "| `orc_king` | `name` | `Orc Chief` | `Orc King` |  |

- Added `elf`: `extends: rat, name: Elf`
- Renamed `orc_chief` to `orc_king`
- Removed `orc_whelp`
";
    assert!(page.ends_with(lines), "{page}");
}

#[test]
fn another_way_of_writing_the_same_is_no_change() {
    let new = FAMILY
        .replace("drops: [sword]", "drops: SWORD, color: white, unique: false")
        .replace("Chief", "Chief, hp: 10");
    assert_eq!(diff(FAMILY, &new), "No changes in resolved values.\n");
}

#[test]
fn a_designers_text_stays_text() {
    let page = diff(FAMILY, &FAMILY.replace("Orc Chief", "\"a | <b> `c`\\n# d\""));
    assert!(page.contains(r"| `` a \| <b> `c` ``<br>`# d` |"), "{page}");
}

#[test]
fn a_change_to_the_games_names_is_listed() {
    let [old, new] =
        ["id: cave", "{id: cave, folder: caves}"].map(|game| Folder::new().file("game.yaml", game));
    let page = stdout(new.run(&["diff", old.path().to_str().unwrap()]));
    assert!(page.ends_with("|\n| `cave` | `folder` | `cave` | `caves` |  |\n"), "{page}");
}

const WHELP_CHANGED: &str = "|\n| `orc_whelp` | `hp` | `3` | `4` |  |\n";

/// A repository whose second commit adds the campaign `tiny`, with the orcs, at this path.
fn repository(campaign: &str) -> Folder {
    let folder =
        Folder::empty().campaign(campaign, &tiny()).file(format!("{campaign}/orcs.yaml"), FAMILY);
    for command in ["init -b main", "commit --allow-empty -m empty", "add .", "commit -m content"] {
        folder.git(command);
    }
    folder
}

fn change_whelp(folder: &Folder, file: &str) {
    folder.write(file, FAMILY.replace("hp: 3", "hp: 4"));
}

#[test]
fn a_git_revision_is_read_without_touching_the_checkout() {
    let checkout = repository("content/tiny");
    change_whelp(&checkout, "content/tiny/orcs.yaml");
    let home = checkout.path().join("content/tiny");
    let against = |revision| tool().args(["diff", revision]).current_dir(&home).output().unwrap();
    assert!(stdout(against("HEAD")).ends_with(WHELP_CHANGED));
    assert!(stdout(against("HEAD~1")).contains("- Added `orc_whelp`"));
    assert_eq!(against("no_such_branch").status.code(), Some(2));
    assert_eq!(checkout.git("status --short"), " M content/tiny/orcs.yaml\n");
}

#[test]
fn the_content_folder_can_be_the_top_of_its_repository() {
    let checkout = repository("tiny");
    change_whelp(&checkout, "tiny/orcs.yaml");
    assert!(stdout(checkout.run(&["diff", "HEAD"])).ends_with(WHELP_CHANGED));
}

#[test]
fn a_shallow_clone_is_told_how_to_fetch_the_revision() {
    let origin = repository("content/tiny");
    origin.git("switch -c tuning");
    change_whelp(&origin, "content/tiny/orcs.yaml");
    origin.git("commit -am tuning");
    let clone = Folder::empty();
    clone.git(&format!("clone --no-local --depth=1 {} .", origin.path().display()));

    let refused = clone.run_inside(&["diff", "origin/main"]);
    assert_eq!(refused.status.code(), Some(2));
    clone.git(stderr(&refused).split_once("run `git ").unwrap().1.trim_end_matches(['`', '\n']));
    assert!(stdout(clone.run_inside(&["diff", "origin/main"])).ends_with(WHELP_CHANGED));
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::{FAMILY, WHELP_CHANGED, change_whelp, repository};
    use crate::folder::{Folder, stderr, stdout};

    #[test]
    fn a_hook_of_a_linked_worktree_sees_the_same_changes() {
        let (main, linked) = (repository("content/tiny"), Folder::empty());
        let tool = env!("CARGO_BIN_EXE_eldritch-content");
        let hook = format!("#!/bin/sh\n'{tool}' --content content diff HEAD > changes.md\n");
        main.write("hooks/pre-commit", hook);
        let hooks = main.path().join("hooks");
        fs::set_permissions(hooks.join("pre-commit"), Permissions::from_mode(0o755)).unwrap();
        main.git(&format!("worktree add -b tuning {}", linked.path().display()));
        change_whelp(&linked, "content/tiny/orcs.yaml");
        linked.git(&format!("-c core.hooksPath={} commit -am tuning", hooks.display()));
        assert!(linked.read("changes.md").ends_with(WHELP_CHANGED));
    }

    #[test]
    fn links_within_the_repository_are_followed_in_the_revision() {
        for is_absolute in [false, true] {
            let checkout = repository("campaigns/tiny");
            let at = |path: &str| checkout.path().join(path);
            fs::create_dir(at("content")).unwrap();
            let target =
                if is_absolute { at("campaigns/tiny") } else { "../campaigns/tiny".into() };
            symlink(target, at("content/tiny")).unwrap();
            fs::rename(at("campaigns/tiny/orcs.yaml"), at("orcs.yaml")).unwrap();
            symlink("../../orcs.yaml", at("campaigns/tiny/orcs.yaml")).unwrap();
            checkout.git("add .");
            checkout.git("commit -m links");
            change_whelp(&checkout, "orcs.yaml");
            let page = stdout(checkout.run_inside(&["diff", "HEAD"]));
            assert!(
                page.contains("Entries: 1 changed.") && page.ends_with(WHELP_CHANGED),
                "{page}"
            );
        }
    }

    #[test]
    fn a_campaign_outside_the_repository_shows_no_change() {
        let (checkout, elsewhere) = (repository("content/tiny"), Folder::with(FAMILY));
        symlink(elsewhere.path().join("tiny"), checkout.path().join("content/other")).unwrap();
        checkout.git("add .");
        checkout.git("commit -m link");
        let output = checkout.run_inside(&["diff", "HEAD"]);
        assert!(stderr(&output).contains("content/other are not in this repository"));
        assert_eq!(stdout(output), "No changes in resolved values.\n");
    }

    #[test]
    fn a_loop_of_links_in_the_revision_is_an_error() {
        let checkout = repository("content/tiny");
        let link = checkout.path().join("content/tiny/again");
        symlink("..", &link).unwrap();
        checkout.git("add .");
        checkout.git("commit -m loop");
        fs::remove_file(link).unwrap();
        let output = checkout.run_inside(&["diff", "HEAD"]);
        assert!(output.status.code() == Some(1) && stderr(&output).contains("form a loop"));
    }
}
