//! Geometry, random numbers, path searches and storage. Nothing here knows about the game.

mod arena;
mod bounded_vec;
pub mod fov;
mod grid;
mod pathfinding;
mod pos;
mod random;

pub(crate) use arena::{Arena, Handle};
pub(crate) use bounded_vec::{BoundedVec, ReservedVec};
pub(crate) use grid::set_bits;
pub use grid::{BitGrid, Size};
pub use pathfinding::Pathfinder;
pub use pos::{Dir, Pos, Rect};
pub use random::Random;
