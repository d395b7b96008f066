//! The real binary, with a home of its own, in pipes or in a pseudo-terminal.

mod quiet;
mod session;

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use portable_pty::CommandBuilder;
pub use quiet::quiet_seed;
use serde_json::Value;
pub use session::{Session, emulator};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_eldritch");

pub const ESC: &str = "\x1b";
pub const CTRL_C: &str = "\x03";

/// An empty `ELDRITCH_HOME`, removed when it is dropped.
pub struct Sandbox(TempDir);

impl Default for Sandbox {
    fn default() -> Self {
        Self(TempDir::new().unwrap())
    }
}

impl Sandbox {
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The game, to be run without a terminal.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).env("ELDRITCH_HOME", self.path()).stdin(Stdio::null());
        command
    }

    pub fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    /// The JSON lines of a command that must succeed.
    pub fn json(&self, args: &[&str]) -> Vec<Value> {
        let output = self.run(args);
        assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
        serde_json::Deserializer::from_slice(&output.stdout)
            .into_iter()
            .map(Result::unwrap)
            .collect()
    }

    /// What `runs --json` says of the only run.
    pub fn the_run(&self) -> Value {
        let mut runs = self.json(&["runs", "--json"]);
        assert_eq!(runs.len(), 1, "{runs:?}");
        runs.remove(0)
    }

    /// The files in one of its folders, in order of name.
    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.path().join(folder)).into_iter().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        files.sort();
        files
    }

    /// Any program, set up as for a colour terminal, to be changed and given to `Session::start`.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.cwd(self.path());
        command.env("ELDRITCH_HOME", self.path());
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        command.env_remove("COLORTERM");
        command
    }

    /// The game in a terminal of 80×25.
    pub fn spawn(&self, args: &[&str]) -> Session {
        Session::start(self.program(BINARY, args), 80, 25)
    }

    /// Starts or resumes a run, and waits for the map.
    pub fn play(&self, name: &str, seed: u64) -> Session {
        let mut session =
            self.spawn(&["play", "--quick", "--name", name, "--seed", &seed.to_string()]);
        session.wait_for_map();
        session
    }
}

/// How many cases a seeded test tries: `quick`, or with `ELDRITCH_SOAK` set, `long`.
pub fn cases(quick: u64, long: u64) -> u64 {
    if std::env::var_os("ELDRITCH_SOAK").is_some() { long } else { quick }
}

pub fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

impl Sandbox {
    /// Starts Ada's run in a place where she can wait undisturbed, or resumes it.
    pub fn play_quietly(&self) -> Session {
        self.play("Ada", quiet_seed("........"))
    }

    /// Plays some keys, then saves and leaves.
    pub fn sit(&self, name: &str, seed: u64, keys: &str) {
        let mut session = self.play(name, seed);
        session.send(keys);
        session.send("S");
        assert_eq!(session.exit_status(), 0, "{}", session.text());
    }

    pub fn save_file(&self) -> PathBuf {
        self.the_run()["file"].as_str().unwrap().into()
    }
}
