//! The real binary, in pipes and in a pseudo-terminal.

// These tests send signals, and send keys in bursts that the game on Windows takes for pastes.
#![cfg(unix)]

mod commands;
mod playing;
mod recordings;
mod saves;
mod simulating;
mod spoiling;
mod support;
mod terminal;

use support::*;

/// Gives the engine the shipped content.
fn install() {
    eldritch_engine::content::install(&eldritch_dungeon::TABLES);
}
