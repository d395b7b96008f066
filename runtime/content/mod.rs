//! The compiled content: a static array for each table, and an id type that indexes it.
//!
//! The enum inside each id is private to the generated module, so the engine cannot name an entry.

mod id;

pub use generated::*;
pub use id::Id;

/// The whole numbers from `min` to `max`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Interval {
    pub min: i32,
    pub max: i32,
}

impl Interval {
    pub const fn contains(self, number: i32) -> bool {
        self.min <= number && number <= self.max
    }
}

// Variants are spelt as their ids are, and the designers' text may hold any character.
#[allow(
    non_camel_case_types,
    clippy::upper_case_acronyms,
    clippy::enum_variant_names,
    clippy::large_enum_variant
)]
mod generated {
    use super::Interval;
    use super::id::{self, Id, id_type};

    include!(concat!(env!("OUT_DIR"), "/content.rs"));
}
