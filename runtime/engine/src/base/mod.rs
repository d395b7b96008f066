//! Geometry, chance and storage that know nothing of the game.

mod arena;
mod bounded;
pub mod fov;
mod grid;
mod paths;
mod pos;
mod random;

pub(crate) use arena::{Arena, Handle};
pub(crate) use bounded::Bounded;
pub use grid::{BitGrid, Size};
pub use paths::Pathfinder;
pub use pos::{Dir, Pos, Rect};
pub use random::Random;
