//! A run: its steps, and what the hero can know of it.

pub mod log;
pub mod view;

pub use log::Log;
pub use view::View;
