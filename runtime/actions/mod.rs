//! What creatures do, the hero and monsters alike.

mod command;

pub use command::{At, Command, Refusal};
