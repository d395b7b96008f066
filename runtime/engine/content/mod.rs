//! The types of content, and for each table an id type that indexes it.
//!
//! The tables are compiled in the crate above and joined to the engine by the linker. So the engine
//! cannot name an entry, and an edit to content does not compile it again.

mod id;

pub use generated::*;
pub use id::{Id, Listing};

/// Everything that depends on the content folder.
pub struct Compiled {
    /// The release, and a hash of its content.
    pub rules: &'static str,
    pub tables: Tables,
}

// SAFETY: `eldritch-dungeon` defines this symbol once, as an immutable static of this very type.
unsafe extern "Rust" {
    #[link_name = "ELDRITCH_CONTENT"]
    pub(crate) safe static COMPILED: Compiled;
}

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

#[allow(clippy::enum_variant_names, clippy::large_enum_variant)]
mod generated {
    use super::id::{self, Id, Listing, id_type};
    use super::{COMPILED, Interval};

    include!(concat!(env!("OUT_DIR"), "/types.rs"));
}
