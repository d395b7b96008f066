//! The stamps by which the tool makes cargo build changed content again.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use eldritch_compiler::stamp;

use crate::folder::{Folder, stdout, tiny, tool};

const ORC: &str = "monsters: {orc: {extends: rat, name: Orc, hp: 10}}";

fn checkout() -> Folder {
    let folder = Folder::empty().file("Cargo.toml", "").file("Cargo.lock", "");
    folder.campaign("content/tiny", &tiny()).file("content/tiny/orc.yaml", ORC)
}

/// Leaves the stamp that a build of this profile would.
fn build(target: &Path, profile: &str, content: &Path) -> PathBuf {
    stamp::write(target, &target.join(profile), content).unwrap()
}

/// Changes a file, but neither its size nor its time.
fn change_unseen(file: &Path) {
    let time = fs::metadata(file).unwrap().modified().unwrap();
    fs::write(file, ORC.replace("10", "11")).unwrap();
    File::options().write(true).open(file).unwrap().set_modified(time).unwrap();
}

#[test]
fn a_change_that_cargo_cannot_see_removes_the_stamp_of_every_profile() {
    for command in [&["check"][..], &["show", "orc"], &["test"], &["export"]] {
        let checkout = checkout();
        let at = |path| checkout.path().join(path);
        let stamps = ["debug", "release"].map(|it| build(&at("target"), it, &at("content")));
        change_unseen(&at("content/tiny/orc.yaml"));
        tool().args(command).current_dir(at("content/tiny")).output().unwrap();
        assert!(!stamps.iter().any(|stamp| stamp.exists()), "{command:?}");
    }
}

#[test]
fn unchanged_content_causes_no_build() {
    let (checkout, other) = (checkout(), Folder::new());
    let at = |path| checkout.path().join(path);
    let build_began = SystemTime::now() - Duration::from_secs(1);
    let stamp = build(&at("target"), "debug", &at("content"));
    checkout.write("content/tiny/.orc.yaml.swp", "an editor's own file");
    stdout(checkout.run_inside(&["check"]));
    stdout(checkout.run_inside(&["check", "--content", other.path().to_str().unwrap()]));
    assert!(fs::metadata(stamp).unwrap().modified().unwrap() < build_began);
}

#[test]
fn other_target_and_content_folders_are_followed() {
    let (checkout, target, content) = (checkout(), Folder::empty(), Folder::with(ORC));
    let stamp = build(target.path(), "debug", content.path());
    change_unseen(&content.path().join("tiny/example.yaml"));
    let mut check = tool();
    check.env("CARGO_TARGET_DIR", target.path()).env("ELDRITCH_CONTENT", content.path());
    stdout(check.arg("check").current_dir(checkout.path()).output().unwrap());
    assert!(!stamp.exists());
}

#[test]
fn check_writes_nothing() {
    let checkout = checkout();
    let listing = || -> Vec<_> {
        let paths = walkdir::WalkDir::new(checkout.path()).sort_by_file_name().into_iter();
        let paths = paths.map(|entry| entry.unwrap().into_path());
        paths.map(|path| (fs::metadata(&path).unwrap().modified().unwrap(), path)).collect()
    };
    let before = listing();
    stdout(checkout.run_inside(&["check"]));
    assert_eq!(listing(), before);
}
