//! The terminal client.

pub mod terminal;
