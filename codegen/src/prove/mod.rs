//! The proofs of a campaign's design.

mod capacity;
pub mod reach;
pub mod study;

pub use reach::{Atlas, How, Way};
pub use study::Floors;
