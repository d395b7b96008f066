//! The game.

pub mod content;
