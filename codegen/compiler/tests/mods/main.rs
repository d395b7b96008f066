//! How a content folder is put together: named texts, `game.yaml`, mods and libraries.

mod extending;
mod game;
mod support;
mod texts;
