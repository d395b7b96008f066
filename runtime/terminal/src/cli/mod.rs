//! The command line of a game. The designer's tool embeds the public modules' `Args` as its own subcommands.

pub mod arena;
pub mod cast;
pub mod draws;
mod failure;
pub mod floor;
pub mod ids;
mod output;
pub mod play;
pub mod progress;
pub mod replay;
pub mod report;
pub mod runs;
mod scores;
pub mod simulate;

use std::io::Write;
use std::process::ExitCode;

use clap::{Command, CommandFactory, FromArgMatches, Parser, Subcommand};
use eldritch_engine::content::tables;
pub use failure::Failure;

const AFTER_HELP: &str = "\
Examples:
  eldritch                                  the title screen
  eldritch play --name Ada --quick          straight to the map; the same line resumes
  eldritch floor --seed 7 --depth 3         print a floor
  eldritch replay FILE --verify             check a recording

Everything is stored under {home}, or else in your data and config folders.
Exit status: 0 fine, 1 a file is at fault, 2 wrong usage.";

#[derive(Parser)]
#[command(version, propagate_version = true)]
struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Subcommand)]
enum Action {
    /// Resume the run of a name, or else start one
    Play(play::Args),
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

/// Runs the command line of the game whose tables are installed.
pub fn main() -> ExitCode {
    // A write past the limit on file sizes then fails like any other, and does not end the program.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())
        .expect("this signal can be caught");
    let arguments = Arguments::from_arg_matches(&command().get_matches());
    let done = match arguments.unwrap_or_else(|error| error.exit()).action {
        None => play::title(),
        Some(Action::Play(args)) => args.run(),
        Some(Action::Floor(args)) => args.run(),
        Some(Action::Simulate(args)) => args.run(),
        Some(Action::Report(args)) => args.run(),
        Some(Action::Arena(args)) => args.run(),
        Some(Action::Runs(args)) => args.run(),
        Some(Action::Scores(args)) => args.run(),
        Some(Action::Replay(args)) => args.run(),
        Some(Action::Completions { shell }) => completions(shell),
    };
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn command() -> Command {
    let game = &tables().game;
    let help = AFTER_HELP.replace("{home}", &eldritch_store::home_variable());
    name_examples(Arguments::command().name(game.id).about(game.tagline).after_help(help), game.id)
}

/// Puts `program` in place of `eldritch` in the examples of a command and its subcommands.
///
/// The same subcommands serve every game and the designer's tool, so their help cannot know the name.
pub fn name_examples(mut command: Command, program: &str) -> Command {
    if let Some(help) = command.get_after_help().map(ToString::to_string) {
        command = command.after_help(help.replace("eldritch ", &format!("{program} ")));
    }
    command.mut_subcommands(|subcommand| name_examples(subcommand, program))
}

fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The script is written in memory first, because clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), tables().game.id, &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}
