//! The game's own commands, run on tables that are built in memory from the content folder.

mod designer;
mod error_box;
mod live;
mod opening;
mod prompt;
mod reload;

use clap::Subcommand;
use eldritch_engine::content;
use eldritch_terminal::cli::{arena, floor, play, replay, report, runs, simulate};
use opening::Mode;

use crate::folder::sound;
use crate::{Failure, Folder, Outcome};

#[derive(Subcommand)]
pub enum Command {
    /// Play the content as it is now
    Play {
        #[command(flatten)]
        args: play::Args,
        /// Go on under the new rules whenever a file is saved; Ctrl-W opens the designer's menu. Such a
        /// run is stored apart from real ones, and makes no score
        #[arg(long)]
        watch: bool,
    },
    /// Try a fight at once, with no save or score
    Arena {
        #[command(flatten)]
        args: arena::Args,
        /// Set the fight up again whenever a file is saved; Ctrl-W opens the designer's menu
        #[arg(long)]
        watch: bool,
    },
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
    let install = || -> Outcome {
        content::install(eldritch_loader::tables(&sound(&folder.load())?.content));
        Ok(())
    };
    let done = match command {
        Command::Play { args, watch: true } => live::run(folder, &Mode::Play(args)),
        Command::Arena { args, watch: true } => live::run(folder, &Mode::Arena(args)),
        Command::Play { args, .. } => install().map(|()| args.run())?,
        Command::Arena { args, .. } => install().map(|()| args.run())?,
        Command::Simulate(args) => install().map(|()| args.run())?,
        Command::Report(args) => install().map(|()| args.run())?,
        Command::Floor(args) => install().map(|()| args.run())?,
        Command::Runs(args) => install().map(|()| args.run())?,
        Command::Replay(args) => install().map(|()| args.run())?,
    };
    done.map_err(Failure::Game)
}
