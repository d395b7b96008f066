//! The hunt through its command line, with no campaign but the one that it carries.

use std::fs;
use std::path::Path;
use std::process::Command;

/// Whether the hunt found nothing, and what it printed.
fn hunt(folder: &Path, arguments: &str) -> (bool, String) {
    let mut hunt = Command::new(env!("CARGO_BIN_EXE_eldritch-hunt"));
    let output = hunt.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

#[test]
fn a_case_loses_only_what_has_errors_and_the_rest_is_played() {
    let folder = tempfile::tempdir().unwrap();
    let case = "campaign: {extends: hunting_ground, hero: {rules: [{when: turn, do: [apply: nothing, noise: 3]}]}}";
    fs::write(folder.path().join("case.yaml"), case).unwrap();
    let (is_clean, said) =
        hunt(folder.path(), "--replay case.yaml --commands 1 --hang-seconds 600");
    assert!(is_clean && said.contains("do: [{noise: 3}]"), "{said}");
    assert!(said.contains("Nothing went wrong in 300 commands."), "{said}");
}

#[test]
fn a_child_that_runs_out_of_time_is_counted_and_its_case_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (is_clean, said) =
        hunt(folder.path(), "--cases 2 --jobs 1 --hang-seconds 0 --shrink-seconds 0 --out found");
    assert!(!is_clean && said.contains("2 cases tried") && said.contains("hang: 2\n"), "{said}");
    let saved = fs::read_to_string(folder.path().join("found/hang-1.yaml")).unwrap();
    assert!(saved.starts_with("# hang: in check\n"), "{saved}");
}

#[test]
fn awkward_cases_play_and_save_soundly() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    for case in fs::read_dir(&cases).unwrap() {
        let name = case.unwrap().file_name().into_string().unwrap();
        let (is_clean, said) = hunt(&cases, &format!("--replay {name} --hang-seconds 600"));
        assert!(is_clean && said.contains("Nothing went wrong"), "{name}: {said}");
    }
}
