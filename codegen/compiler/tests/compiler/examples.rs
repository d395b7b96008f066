//! The wrong and the right example of every code, as `explain` prints them.

use std::path::{Path, PathBuf};

use eldritch_compiler::diagnostic::Code;
use eldritch_compiler::syntax::NamedText;

use crate::support::{Folder, check, check_each};

fn folder_of(code: Code) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("codes").join(code.as_str())
}

/// Adds an example to `tiny`, as `tiny/example.yaml` unless its first line says how it is saved. A code's
/// `other.yaml` goes into a second campaign.
fn saved(code: Code, example: &str) -> Folder {
    const NAME: &str = "tiny/example.yaml";
    let mut folder = match std::fs::read(folder_of(code).join("other.yaml")) {
        Ok(other) => Folder::tiny().copy_of_tiny("other").file("other/example.yaml", other),
        Err(_) => Folder::tiny(),
    };
    match example.lines().next().and_then(|line| line.strip_prefix("# saved ")) {
        Some("in Latin-1") => {
            folder.file(NAME, example.chars().map(|c| c as u8).collect::<Vec<_>>())
        }
        Some("as a link to a file that is gone") => {
            let bytes = Err("No such file or directory (os error 2)".into());
            folder.0.push(NamedText { name: NAME.into(), bytes });
            folder
        }
        how => folder.file(how.and_then(|how| how.strip_prefix("as ")).unwrap_or(NAME), example),
    }
}

#[test]
fn each_wrong_example_gives_its_code_alone_in_these_words() {
    for &code in Code::ALL {
        let checked = check(&saved(code, code.explanation().wrong));
        let codes: Vec<_> = checked.diagnostics.iter().map(|it| it.diagnostic.code).collect();
        let text = checked.rendered();
        assert_eq!(codes, [code], "{text}");
        insta::with_settings!({snapshot_path => folder_of(code), prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!("wrong", text);
        });
    }
}

#[test]
fn each_right_example_is_clean() {
    for &code in Code::ALL {
        assert_eq!(
            check(&saved(code, code.explanation().right)).rendered(),
            "",
            "{}",
            code.as_str()
        );
    }
}

#[test]
fn other_campaigns_change_nothing_in_a_diagnostic() {
    for &code in Code::ALL.iter().filter(|code| code.as_str()[1..].starts_with("04")) {
        let alone = saved(code, code.explanation().wrong);
        let among_others = alone.clone().copy_of_tiny("ahead").copy_of_tiny("way_behind");
        assert_eq!(check(&among_others).rendered(), check(&alone).rendered());
    }
}

#[test]
fn checking_a_campaign_at_a_time_says_what_the_build_says() {
    for &code in Code::ALL {
        let folder = saved(code, code.explanation().wrong)
            .file("a_mod/campaign.yaml", "campaign: {extends: tiny}")
            .copy_of_tiny("way_behind");
        assert_eq!(check_each(&folder), check(&folder).rendered(), "{}", code.as_str());
    }
}
