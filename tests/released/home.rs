//! A copy of one of the folders in `homes`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use eldritch_store::{Error, Home, Name, Run};
use flate2::read::GzDecoder;
use serde_json::Value;
use tempfile::TempDir;

pub const HOMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/homes");

pub struct ReleasedHome {
    pub home: Home,
    folder: TempDir,
}

impl ReleasedHome {
    /// A large file is kept gzipped, with `.gz` added to its name.
    pub fn unpack(name: &str) -> Self {
        eldritch_engine::content::install(&eldritch_dungeon::TABLES);
        let (source, folder) = (Path::new(HOMES).join(name), TempDir::new().unwrap());
        for (path, mut bytes) in contents(&source) {
            let mut target = folder.path().join(path.strip_prefix(&source).unwrap());
            if target.extension().is_some_and(|ending| ending == "gz") {
                let packed = std::mem::take(&mut bytes);
                GzDecoder::new(&packed[..]).read_to_end(&mut bytes).unwrap();
                target.set_extension("");
            }
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::write(target, bytes).unwrap();
        }
        Self { home: eldritch_terminal::disk::home_at(folder.path()), folder }
    }

    /// The files under one of its folders.
    pub fn files(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        contents(&self.folder.path().join(folder))
    }

    /// Opens a run. If its journal no longer replays, this checks that the question changed nothing,
    /// agrees to it, and also gives the turn that the lost moves led to.
    pub fn open(&self, hero: &str) -> (Run, Option<u32>) {
        let (name, before) = (Name::new(hero).unwrap(), self.files("runs"));
        match Run::open(&self.home, &name) {
            Ok(run) => (run.expect("the run is there"), None),
            Err(Error::MovesAtStake(stake)) => {
                assert!(stake.moves > 0 && self.files("runs") == before);
                let run = Run::open_dropping_moves(&self.home, &name).unwrap().unwrap();
                assert_eq!(run.game().view().turn(), stake.resumes_at);
                (run, Some(stake.played_to))
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// The JSON lines that the real program prints.
    pub fn json(&self, args: &[&str]) -> Vec<Value> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_eldritch"));
        let output = command.args(args).env("ELDRITCH_HOME", self.folder.path()).output().unwrap();
        assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
        let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        lines.map(Result::unwrap).collect()
    }

    /// The recordings whose names begin so.
    pub fn recordings(&self, prefix: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut files = self.files("recordings");
        files.retain(|path, _| path.file_name().unwrap().to_str().unwrap().starts_with(prefix));
        files
    }

    /// Whether there are such recordings, and each can be watched as far as a status row.
    pub fn can_watch(&self, prefix: &str) -> bool {
        let paths = Vec::from_iter(self.recordings(prefix).into_keys());
        let cast = |path: &PathBuf| self.json(&["replay", path.to_str().unwrap(), "--cast", "-"]);
        let shows_turn =
            |event: &Value| event[2].as_str().is_some_and(|text| text.contains("Turn"));
        !paths.is_empty() && paths.iter().all(|path| cast(path).iter().any(shows_turn))
    }
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| match path.is_dir() {
        true => contents(&path),
        false => BTreeMap::from([(path.clone(), fs::read(path).unwrap())]),
    });
    files.collect()
}
