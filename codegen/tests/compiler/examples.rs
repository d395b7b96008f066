//! The wrong and the right example of every code, as `explain` prints them.

use std::path::{Path, PathBuf};

use eldritch_compiler::compile;
use eldritch_compiler::diagnostic::Code;

use crate::folder::{Folder, tiny};

fn home(code: Code) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("compiler/codes").join(code.as_str())
}

/// Saves an example as its first line says.
fn saved(code: Code, example: &str) -> Option<Folder> {
    let folder = match std::fs::read(home(code).join("other.yaml")) {
        Ok(other) => Folder::new().campaign("other", &tiny()).file("other/example.yaml", other),
        Err(_) => Folder::new(),
    };
    Some(match example.lines().next()?.strip_prefix("# saved ") {
        Some("in Latin-1") => {
            folder.file("tiny/example.yaml", example.chars().map(|c| c as u8).collect::<Vec<_>>())
        }
        #[cfg(unix)]
        Some("as a link to a file that is gone") => {
            std::os::unix::fs::symlink("gone.yaml", folder.path().join("tiny/example.yaml"))
                .unwrap();
            folder
        }
        #[cfg(not(unix))]
        Some("as a link to a file that is gone") => return None,
        how => folder.file(
            how.and_then(|how| how.strip_prefix("as ")).unwrap_or("tiny/example.yaml"),
            example,
        ),
    })
}

fn diagnose(folder: &Folder) -> (Vec<Code>, String) {
    let sources = folder.sources();
    let found = compile(&sources).diagnostics;
    (
        found.iter().map(|it| it.code).collect(),
        found.iter().map(|it| it.human(&sources.map, false) + "\n").collect(),
    )
}

#[test]
fn each_wrong_example_gives_its_code_alone_in_these_words() {
    for &code in Code::ALL {
        let Some(folder) = saved(code, code.explanation().wrong) else { continue };
        let (codes, text) = diagnose(&folder);
        assert_eq!(codes, [code], "{text}");
        insta::with_settings!({snapshot_path => home(code), prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!("wrong", text);
        });
    }
}

#[test]
fn each_right_example_is_clean() {
    for &code in Code::ALL {
        let (_, text) = diagnose(&saved(code, code.explanation().right).unwrap());
        assert_eq!(text, "", "{}", code.as_str());
    }
}

#[test]
fn check_finds_what_the_build_finds_among_other_campaigns() {
    for &code in Code::ALL {
        let Some(folder) = saved(code, code.explanation().wrong) else { continue };
        let folder = folder.campaign("ahead", &tiny()).campaign("way_behind", &tiny());
        let sources = eldritch_compiler::load(folder.path(), folder.path());
        let built = compile(&sources);
        let expected: String = built
            .diagnostics
            .iter()
            .map(|it| format!("{}\n", eldritch_codegen::json(it, &sources.map)))
            .collect();
        let checked = folder.run(&["check", "--format", "json"]);
        assert!(expected.contains(code.as_str()), "{expected}");
        assert_eq!(String::from_utf8_lossy(&checked.stdout), expected);
        assert_eq!(checked.status.success(), built.sound().is_some());
    }
}
