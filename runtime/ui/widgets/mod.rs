//! The parts that screens are made of. They know nothing of the game.

mod menu;
mod page;
mod text;

pub use menu::{Menu, MenuRow, Reply};
pub use page::Page;
pub use text::*;
