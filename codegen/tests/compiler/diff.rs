//! `diff`, against folders and git revisions.

use std::process::Command;

use crate::folder::{Folder, tiny, tool};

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
fn a_git_revision_is_read_without_touching_the_checkout() {
    let checkout =
        Folder::empty().campaign("content/tiny", &tiny()).file("content/tiny/orcs.yaml", FAMILY);
    let git = |arguments: &str| {
        let mut git = Command::new("git");
        git.args(
            "-c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false".split(' '),
        );
        let output = git.args(arguments.split(' ')).current_dir(checkout.path()).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    for command in ["init", "commit --allow-empty -m empty", "add .", "commit -m content"] {
        git(command);
    }
    let home = checkout.path().join("content/tiny");
    std::fs::write(home.join("orcs.yaml"), FAMILY.replace("hp: 3", "hp: 4")).unwrap();
    let against = |revision: &str| {
        let output = tool().args(["diff", revision]).current_dir(&home).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    assert!(against("HEAD").1.ends_with("|\n| `orc_whelp` | `hp` | `3` | `4` |  |\n"));
    assert!(against("HEAD~1").1.contains("- Added `orc_whelp`"));
    assert_eq!(against("no_such_branch"), (Some(2), String::new()));
    assert_eq!(git("status --short"), " M content/tiny/orcs.yaml\n");
}
