//! The parts that screens are made of. They know nothing of the game.

mod draw;
mod menu;
mod page;
mod text;

pub use draw::{draw_lines, draw_window, mark_more, plot};
pub use menu::{Menu, MenuRow, Reply};
pub use page::Page;
pub use text::{
    BULLET, Line, Span, bar, blank, bullet, heading, joined, key_line, labelled, line, plain, raw,
    shortened, span, wrap, wrap_all,
};
