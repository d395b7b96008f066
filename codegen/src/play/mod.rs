//! The game's own commands, run on tables that are built in memory from the content folder.

use clap::Subcommand;
use eldritch_engine::content;
use eldritch_terminal::cli::{arena, floor, play, replay, report, runs, simulate};

use crate::folder::sound;
use crate::{Failure, Folder, Outcome};

#[derive(Subcommand)]
pub enum Command {
    /// Play the content as it is now
    Play(play::Args),
    /// Try a fight at once, with no save or score
    Arena(arena::Args),
    /// Let the bot play whole games
    Simulate(simulate::Args),
    /// Make a balance report from the output of `simulate --json`
    Report(report::Args),
    /// Print the floors that seeds make
    Floor(floor::Args),
    /// List the runs in progress, as last played
    Runs(runs::Args),
    /// Show a recording, check it, or export it
    Replay(replay::Args),
}

pub(crate) fn run(folder: &Folder, command: Command) -> Outcome {
    install(folder)?;
    let done = match command {
        Command::Play(args) => args.run(),
        Command::Arena(args) => args.run(),
        Command::Simulate(args) => args.run(),
        Command::Report(args) => args.run(),
        Command::Floor(args) => args.run(),
        Command::Runs(args) => args.run(),
        Command::Replay(args) => args.run(),
    };
    done.map_err(Failure::Game)
}

/// Gives the engine the folder's content, or prints its errors.
fn install(folder: &Folder) -> Outcome {
    let sources = folder.load();
    content::install(eldritch_loader::tables(&sound(&sources)?.content));
    Ok(())
}
