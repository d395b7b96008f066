//! The terminal client.

pub mod replay;
pub mod terminal;
