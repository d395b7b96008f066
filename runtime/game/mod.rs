//! A run: its steps, and what the hero can know of it.

pub mod log;

pub use log::Log;
