//! `check --watch`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use crate::folder::{Folder, tiny, tool};

const ONE_ERROR: &str = "monsters: {orc: {extends: ratt}}";
const TWO_ERRORS: &str = "monsters: {orc: {extends: ratt}, elf: {extends: ratt}}";

struct Watching {
    process: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(content: &Path) -> Self {
        let mut watch = tool();
        watch.args(["check", "--watch", "--content"]).arg(content);
        let mut process = watch.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (chatter, (sender, lines)) = (process.stderr.take().unwrap(), mpsc::channel());
        thread::spawn(move || {
            BufReader::new(chatter).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        Self { process, lines }
    }

    #[track_caller]
    fn wait_for(&self, wanted: &str) {
        while !self.lines.recv_timeout(Duration::from_secs(60)).expect(wanted).contains(wanted) {}
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

#[test]
fn every_way_of_saving_is_answered() {
    let folder = Folder::new();
    let at = |path| folder.path().join(path);
    let watching = Watching::start(folder.path());
    watching.wait_for("0 errors");
    folder.write("tiny/new/orc.yaml", ONE_ERROR);
    watching.wait_for("1 error");
    folder.write("tiny/new/.draft", TWO_ERRORS);
    fs::rename(at("tiny/new/.draft"), at("tiny/new/orc.yaml")).unwrap();
    watching.wait_for("2 errors");
    fs::remove_dir_all(at("tiny/new")).unwrap();
    watching.wait_for("0 errors");
}

#[test]
fn a_replaced_folder_is_still_watched() {
    let project = Folder::empty().campaign("content/tiny", &tiny()).campaign("next/tiny", &tiny());
    let at = |path| project.path().join(path);
    let watching = Watching::start(&at("content"));
    watching.wait_for("0 errors");
    fs::rename(at("content"), at("old")).unwrap();
    watching.wait_for("1 error");
    fs::rename(at("next"), at("content")).unwrap();
    watching.wait_for("0 errors");
    project.write("content/tiny/orc.yaml", TWO_ERRORS);
    watching.wait_for("2 errors");
}

#[cfg(unix)]
#[test]
fn the_targets_of_links_are_watched() {
    use std::os::unix::fs::symlink;

    let (content, elsewhere) = (Folder::empty(), Folder::new().file("orc.yaml", ""));
    symlink(elsewhere.path().join("tiny"), content.path().join("tiny")).unwrap();
    symlink("../orc.yaml", elsewhere.path().join("tiny/orc.yaml")).unwrap();
    let watching = Watching::start(content.path());
    watching.wait_for("0 errors");
    elsewhere.write("orc.yaml", TWO_ERRORS);
    watching.wait_for("2 errors");
    elsewhere.write("tiny/imp.yaml", "monsters: {imp: {extends: ratt}}");
    watching.wait_for("3 errors");
}

#[cfg(unix)]
#[test]
fn a_file_of_the_same_size_and_time_is_a_change() {
    let folder = Folder::with("monsters: {orc: {extends: rat }}");
    let file = folder.path().join("tiny/example.yaml");
    let time = fs::metadata(&file).unwrap().modified().unwrap();
    let watching = Watching::start(folder.path());
    watching.wait_for("0 errors");
    folder.write("tiny/.draft", ONE_ERROR);
    let draft = folder.path().join("tiny/.draft");
    fs::File::options().write(true).open(&draft).unwrap().set_modified(time).unwrap();
    fs::rename(draft, file).unwrap();
    watching.wait_for("1 error");
}
