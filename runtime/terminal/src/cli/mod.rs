//! The command line of `eldritch`.

mod arena;
pub mod cast;
mod failure;
mod floor;
mod ids;
mod output;
mod play;
mod replay;
mod report;
mod runs;
mod scores;
mod simulate;

use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use failure::Failure;

const AFTER_HELP: &str = "\
Examples:
  eldritch                                  the title screen
  eldritch play --name Ada --quick          straight to the map; the same line resumes
  eldritch floor --seed 7 --depth 3         print a floor
  eldritch replay FILE --verify             check a recording

Everything is stored under ELDRITCH_HOME, or else in your data and config folders.
Exit status: 0 fine, 1 a file is at fault, 2 wrong usage.";

/// A roguelike of cosmic horror for the terminal.
#[derive(Parser)]
#[command(name = "eldritch", version, propagate_version = true, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Resume the run of a name, or else start one
    Play(play::Args),
    #[command(flatten)]
    Other(Other),
}

// A player's launch neither builds their arguments nor loads their code.
#[derive(Subcommand)]
#[command(defer = true)]
enum Other {
    /// Print the floors that seeds make
    Floor(floor::Args),
    /// Let the bot play whole games
    Simulate(simulate::Args),
    /// Make a balance report from the output of `simulate --json`
    Report(report::Args),
    /// Try a fight at once, with no save or score
    Arena(arena::Args),
    /// List the runs in progress, as last played
    Runs(runs::Args),
    /// List the finished runs, best first
    Scores(scores::Args),
    /// Show a recording, check it, or export it
    Replay(replay::Args),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(eldritch completions bash)")]
    Completions {
        /// The shell that will read it
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

pub fn main() -> ExitCode {
    // A write past the limit on file sizes then fails like any other, and does not end the program.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())
        .expect("this signal can be caught");
    let done = match Arguments::parse().action {
        None => play::title(),
        Some(Action::Play(args)) => args.run(),
        Some(Action::Other(other)) => other.run(),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

impl Other {
    #[inline(never)]
    fn run(self) -> Result<(), Failure> {
        match self {
            Self::Floor(args) => args.run(),
            Self::Simulate(args) => args.run(),
            Self::Report(args) => args.run(),
            Self::Arena(args) => args.run(),
            Self::Runs(args) => args.run(),
            Self::Scores(args) => args.run(),
            Self::Replay(args) => args.run(),
            Self::Completions { shell } => completions(shell),
        }
    }
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // Written in memory first, because clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "eldritch", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
