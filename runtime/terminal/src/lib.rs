//! The game in a terminal. This crate owns the keyboard, the clock, files, threads and signals.

pub mod cli;
pub mod disk;
pub mod main_loop;
pub mod tty;

use std::process::ExitCode;

use eldritch_engine::content::{self, Tables};

/// The whole of a game's `main`.
pub fn main(tables: &'static Tables) -> ExitCode {
    content::install(tables);
    cli::main()
}
