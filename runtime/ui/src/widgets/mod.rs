//! The parts that screens are made of. They know nothing of the game.

mod canvas;
mod menu;
mod page;
mod text;

pub use canvas::Canvas;
pub use menu::{Menu, MenuRow, Reply};
pub use page::Page;
pub use text::*;
