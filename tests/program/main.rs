//! The real binary, in pipes and in a pseudo-terminal.

mod commands;
mod playing;
mod recordings;
mod saves;
mod simulating;
mod spoiling;
mod support;
#[cfg(unix)]
mod terminal;

use support::*;

/// Gives the engine the shipped content.
fn install() {
    eldritch_engine::content::install(&eldritch_dungeon::TABLES);
}
