//! The fixture's two releases, and a player who waits.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Once;
use std::time::Duration;
use std::{env, fs, process};

use eldritch_engine::content::{CampaignId, DrawSource, Family, Id};
use eldritch_engine::game::stage::{Side, Stage, draw_of};
use eldritch_engine::game::{Command, Setup};
use eldritch_store::{Memory, Name, Recording, Run, Verified};
use ratatui::buffer::Buffer;
use tempfile::TempDir;

/// Set in a child process that plays the earlier release, to the file that takes what it stored.
const EARLIER_OUTPUT: &str = "ELDRITCH_TEST_EARLIER_OUTPUT";

type Contents = BTreeMap<PathBuf, Vec<u8>>;

const COMMON: &str = include_str!("../content/common.yaml");
pub const TODAY: &[&str] = &[include_str!("../content/today.yaml")];
pub const EARLIER: &[&str] = &[include_str!("../content/earlier.yaml")];
pub const EARLIER_WITH_RETIRED: &[&str] = &[EARLIER[0], include_str!("../content/retired.yaml")];

/// Only the first call in a process has an effect.
fn install(release: &[&str]) {
    static INSTALLED: Once = Once::new();
    INSTALLED.call_once(|| {
        let content = TempDir::new().unwrap();
        let folder = content.path().join("cave");
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("campaign.yaml"), COMMON).unwrap();
        for (place, text) in release.iter().enumerate() {
            fs::write(folder.join(format!("{place}.yaml")), text).unwrap();
        }
        eldritch_loader::install_fixture(content.path());
    });
}

pub fn campaign() -> CampaignId {
    install(TODAY);
    CampaignId::named("cave").unwrap()
}

/// The files that `play` leaves under an earlier release. A process holds one set of content, so
/// this starts the calling test again in a child process, where it gets no further than this call.
pub fn left_by(release: &[&str], play: impl FnOnce(&Memory)) -> Memory {
    let memory = Memory::default();
    if let Some(output) = env::var_os(EARLIER_OUTPUT) {
        install(release);
        play(&memory);
        fs::write(output, serde_json::to_vec(&contents(&memory)).unwrap()).unwrap();
        process::exit(0);
    }
    install(TODAY);
    let (folder, test) = (TempDir::new().unwrap(), std::thread::current());
    let output = folder.path().join("files.json");
    let child = process::Command::new(env::current_exe().unwrap())
        .args(["--exact", test.name().expect("a test's thread has its name")])
        .env(EARLIER_OUTPUT, &output)
        .output()
        .unwrap();
    assert!(child.status.success(), "{}", String::from_utf8_lossy(&child.stdout));
    let files: Contents = serde_json::from_slice(&fs::read(output).unwrap()).unwrap();
    files.into_iter().for_each(|(path, bytes)| memory.put(path, bytes));
    memory
}

pub fn id<I: Id>(key: &str) -> I {
    I::find(campaign(), key).unwrap()
}

pub fn ada() -> Name {
    Name::new("Ada").unwrap()
}

pub fn knight() -> Setup {
    Setup { race: Some(id("human")), class: Some(id("knight")), ..Setup::seeded(campaign(), 1) }
}

pub fn start(memory: &Memory) -> Run {
    Run::start(&memory.home(), ada(), knight()).unwrap()
}

pub fn open(memory: &Memory) -> Run {
    Run::open(&memory.home(), &ada()).unwrap().expect("the run is there")
}

/// Waits some turns and shows each, faster than the clock moves.
pub fn wait(run: &mut Run, turns: u32) {
    for _ in 0..turns {
        run.step(Command::Wait).unwrap();
        run.record(&Buffer::with_lines([format!("Turn {}", turn(run))]));
        run.tick();
    }
}

/// Lets time pass as a front end does: the run gets a tick only when it has asked for one.
pub fn idle(run: &mut Run, memory: &Memory, millis: u64) {
    let mut left = Duration::from_millis(millis);
    while let Some(pause) = run.tick().filter(|&pause| pause <= left) {
        memory.advance(pause);
        left -= pause;
    }
    memory.advance(left);
}

/// Changes the run as no command could.
pub fn stage(run: &mut Run, change: impl FnOnce(&mut Stage)) {
    run.change_game(|game| {
        let mut stage = Stage::from(game.clone());
        change(&mut stage);
        *game = stage.into_game();
    });
}

pub fn summon(stage: &mut Stage, monster: &str) {
    let (pos, source) = (stage.room_near_hero().unwrap(), DrawSource::Monster(id(monster)));
    stage.summon(pos, &draw_of(Family::Monsters, source), Side::Foe, false).unwrap();
}

pub fn turn(run: &Run) -> u32 {
    run.game().view().turn()
}

pub fn state(run: &Run) -> u64 {
    run.game().state_hash()
}

/// All that the player would have to read.
pub fn notices(run: &mut Run) -> String {
    Vec::from_iter(std::iter::from_fn(|| run.take_notice())).join(" ")
}

pub fn contents(memory: &Memory) -> Contents {
    memory.paths().into_iter().map(|path| (path.clone(), memory.file(path).unwrap())).collect()
}

/// The files under one of the home's folders whose names end so.
pub fn files(memory: &Memory, folder: &str, ending: &str) -> Vec<PathBuf> {
    let mut paths = memory.paths();
    paths.retain(|path| path.starts_with(folder) && path.to_str().unwrap().ends_with(ending));
    paths
}

/// The only such file of the only run.
#[track_caller]
pub fn run_file(memory: &Memory, ending: &str) -> PathBuf {
    let [path] = files(memory, "runs", ending).try_into().unwrap();
    path
}

pub fn text(memory: &Memory, ending: &str) -> String {
    String::from_utf8(memory.file(run_file(memory, ending)).unwrap()).unwrap()
}

/// Replays the only recording.
pub fn verified_recording(memory: &Memory) -> Verified {
    let [path] = files(memory, "recordings", ".eldrec").try_into().unwrap();
    Recording::from_bytes(&path, memory.file(&path).unwrap()).unwrap().verify().unwrap()
}
