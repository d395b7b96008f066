//! The parts that screens are made of. They know nothing of the game.

mod menu;
mod page;
mod text;

pub use menu::{Menu, Reply, Row};
pub use page::Page;
pub use text::*;
