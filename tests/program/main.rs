//! The real binary, in pipes and in a pseudo-terminal.

mod commands;
mod playing;
mod recordings;
mod saves;
mod screens;
mod simulating;
mod spoiling;
mod support;
#[cfg(unix)]
mod terminal;

use support::*;
