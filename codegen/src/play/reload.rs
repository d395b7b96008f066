//! Starting the tool again, which is how it takes in new rules: a process can hold only one set of tables.

use std::path::PathBuf;
use std::process::Command;
use std::{env, io};

use eldritch_terminal::disk::fresh_seed;

/// Holds the seed in every process but the first.
const SEED_VARIABLE: &str = "ELDRITCH_WATCH_SEED";
const RELOADED_VARIABLE: &str = "ELDRITCH_WATCH_RELOADED";

/// What is handed from one process to the next.
pub struct Launch {
    /// It stands in for a missing `--seed`, so that a fight is the same after an edit.
    pub seed: u64,
    /// Whether this process was started by a saved file, and not by the designer.
    pub is_reload: bool,
    /// Asked for at once, because Linux forgets the path when the program is built again.
    program: PathBuf,
}

impl Launch {
    /// On Windows the first process never returns from this: it stays to start the others.
    pub fn begin() -> io::Result<Self> {
        let handed = env::var(SEED_VARIABLE).ok().and_then(|seed| seed.parse().ok());
        let launch = Self {
            seed: handed.unwrap_or_else(fresh_seed),
            is_reload: env::var_os(RELOADED_VARIABLE).is_some(),
            program: env::current_exe()?,
        };
        #[cfg(not(unix))]
        if handed.is_none() {
            return Err(launch.supervise());
        }
        Ok(launch)
    }

    fn command(&self, is_reload: bool) -> Command {
        let mut command = Command::new(&self.program);
        command.args(env::args_os().skip(1)).env(SEED_VARIABLE, self.seed.to_string());
        command.envs(is_reload.then_some((RELOADED_VARIABLE, "1")));
        command
    }
}

#[cfg(unix)]
impl Launch {
    /// Replaces this process with a new one. It returns only if that fails.
    pub fn reload(&self) -> io::Error {
        std::os::unix::process::CommandExt::exec(&mut self.command(true))
    }
}

/// Windows cannot replace a process, so there the first one starts each of the others in turn.
#[cfg(not(unix))]
impl Launch {
    /// The exit status by which a process asks for a successor.
    const RELOAD: i32 = 75;

    pub fn reload(&self) -> io::Error {
        std::process::exit(Self::RELOAD)
    }

    fn supervise(&self) -> io::Error {
        let mut is_reload = false;
        loop {
            match self.command(is_reload).status().map(|status| status.code()) {
                Ok(Some(Self::RELOAD)) => is_reload = true,
                Ok(status) => std::process::exit(status.unwrap_or(1)),
                Err(error) => return error,
            }
        }
    }
}
