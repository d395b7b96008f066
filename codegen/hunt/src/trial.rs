//! One case, checked and played in a process of its own.
//!
//! A process can hold only one set of tables, and a stack overflow or a hang can be survived only from
//! outside. The child keeps the case's file up to date as it repairs it, so whenever it dies, the file
//! holds the content that killed it.

use std::path::Path;
use std::process::{Command, Output};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, io, process, thread};

use eldritch_compiler::model::{Action, Content, Rule};
use eldritch_compiler::schema::Walk;
use eldritch_compiler::syntax::Sources;
use eldritch_engine::content::CampaignId;
use serde::{Deserialize, Serialize};

use crate::generate::STAGING;
use crate::play::Played;
use crate::repair::{CASE, repair};
use crate::tree::Tree;
use crate::{Limits, base};

/// How the child exits when its time is up.
const HANG_STATUS: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub enum Fault {
    Panic,
    StackOverflow,
    Hang,
    DroppedReaction,
    SaveDoesNotLoad,
    SavePlaysDifferently,
    MisappliedStep,
}

impl Fault {
    pub const ALL: [(Self, &str); 7] = [
        (Self::Panic, "panic"),
        (Self::StackOverflow, "stack overflow"),
        (Self::Hang, "hang"),
        (Self::DroppedReaction, "dropped reaction"),
        (Self::SaveDoesNotLoad, "save does not load"),
        (Self::SavePlaysDifferently, "save plays differently"),
        (Self::MisappliedStep, "misapplied step"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn with(self, detail: impl Into<String>) -> Finding {
        Finding { fault: self, detail: detail.into() }
    }
}

/// Two equal findings are taken to have the same cause.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub fault: Fault,
    pub detail: String,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Outcome {
    pub passed: bool,
    pub commands: u32,
    /// How many of the case's own rules and actions passed, and how many of those took effect.
    pub rules_passed: usize,
    pub rules_fired: usize,
    pub finding: Option<Finding>,
    /// What the child said as it died.
    pub message: String,
}

/// Tries a case in a child process, and gives it back as the child last had it.
pub fn run(case: &Tree, limits: &Limits) -> io::Result<(Tree, Outcome)> {
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    fs::write(&file, case.write().text)?;
    let mut child = Command::new(env::current_exe()?);
    child.arg("--child").arg(&file).args(limits.arguments()).env("RUST_BACKTRACE", "0");
    let output = child.output()?;
    let outcome = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| death(&output));
    Ok((Tree::parse(&fs::read_to_string(&file)?), outcome))
}

fn death(output: &Output) -> Outcome {
    let said = String::from_utf8_lossy(&output.stderr);
    let passed = said.starts_with(PLAYING);
    let message = said.trim_start_matches(PLAYING).trim();
    let stage = if passed { "in play" } else { "in check" };
    let finding = if output.status.code() == Some(HANG_STATUS) {
        Fault::Hang.with(stage)
    } else if message.contains("overflowed its stack") {
        Fault::StackOverflow.with(stage)
    } else {
        let place = message.split_once("panicked at ").and_then(|(_, rest)| rest.lines().next());
        Fault::Panic
            .with(place.map_or(output.status.to_string(), |it| it.trim_end_matches(':').into()))
    };
    Outcome { passed, finding: Some(finding), message: message.into(), ..Outcome::default() }
}

/// What the child writes to standard error once the case has passed.
const PLAYING: &str = "playing\n";

/// The child's side of [`run`].
pub fn child(file: &Path, limits: &Limits) -> io::Result<Outcome> {
    let heartbeat = watchdog(limits.time());
    let mut case = Tree::parse(&fs::read_to_string(file)?);
    let base = base::texts(&limits.content, base::extended(&case).unwrap_or(base::GROUND));
    let keep = |text: &str| {
        fs::write(file, text).expect("the parent made the file");
        heartbeat();
    };
    let Some(sources) = repair(&mut case, &base, keep) else { return Ok(Outcome::default()) };
    let compilation = eldritch_compiler::compile(&sources);
    let content = &compilation.sound().expect("`check` found no error").content;
    eldritch_engine::content::install(eldritch_loader::tables(content));
    let Some(campaign) = CampaignId::named(CASE) else { return Ok(Outcome::default()) };
    eprint!("{PLAYING}");

    // Content that is merely slow is played for a while and then left.
    let (started, mut played) = (Instant::now(), Played::default());
    let may_go_on = || {
        heartbeat();
        started.elapsed() < limits.time()
    };
    let finding = played.play(campaign, limits.commands, &may_go_on).err();
    let keys = own_keys(content, &sources);
    Ok(Outcome {
        passed: true,
        commands: played.commands,
        rules_passed: keys.len(),
        rules_fired: keys.iter().filter(|key| played.fired.contains(key)).count(),
        finding,
        message: String::new(),
    })
}

/// Ends the process if the function that it returns is not called again within the limit.
fn watchdog(limit: Duration) -> impl Fn() {
    let (sender, beats) = mpsc::channel();
    thread::spawn(move || {
        loop {
            match beats.recv_timeout(limit) {
                Ok(()) => {}
                Err(RecvTimeoutError::Timeout) => process::exit(HANG_STATUS),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    });
    move || _ = sender.send(())
}

/// The keys of the rules and actions that are written in the case, staging aside.
fn own_keys(content: &Content, sources: &Sources) -> Vec<u64> {
    let file = sources.campaign(CASE).map(|case| case.marker);
    let mut keys = Vec::new();
    for entry in content.entries().filter(|entry| entry.id != STAGING) {
        let rules = entry.value.find_all::<Rule>().into_iter().map(|rule| (rule.span, rule.key));
        let actions = entry.value.find_all::<Action>().into_iter().map(|it| (it.span, it.key));
        keys.extend(
            rules.chain(actions).filter(|(span, _)| Some(span.file) == file).map(|it| it.1),
        );
    }
    keys.sort_unstable();
    keys.dedup();
    keys
}
