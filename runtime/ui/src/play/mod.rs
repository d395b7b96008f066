//! A run in play. The map is its lowest screen, and the others here open over it.

mod aim;
mod animation;
mod answer;
mod confirm;
mod cursor;
pub(crate) mod danger;
mod ending;
mod floor_map;
mod hints;
mod intents;
mod look;
mod map_screen;
mod panel;
mod recap;
mod scene;
mod session;
mod task;

pub use map_screen::MapScreen;
pub use session::Session;
