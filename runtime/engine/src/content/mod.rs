//! The types of content, and for each table an id type that indexes it.
//!
//! The tables are compiled in a crate above this one, or built in memory by the designers' tool. So the
//! engine cannot name an entry, and an edit to content does not compile the engine again.

// These lints are about the generated types.
#![allow(clippy::enum_variant_names, clippy::large_enum_variant)]

mod defaults;
mod id;
mod missing_id;

use std::sync::OnceLock;

use id::id_type;
pub use id::{Id, Listing};
pub use missing_id::MissingId;

static TABLES: OnceLock<&'static Tables> = OnceLock::new();

/// Gives the engine its content. Ids are indices into these tables, so a process can have only one set.
///
/// # Panics
///
/// If other tables are installed already.
pub fn install(tables: &'static Tables) {
    let installed = *TABLES.get_or_init(|| tables);
    assert!(std::ptr::eq(installed, tables), "a process can hold only one set of tables");
}

/// The furthest that terrain's `glow` reaches.
pub(crate) const MAX_GLOW: i32 = 10;

/// The content that was given to [`install`].
#[inline]
pub fn tables() -> &'static Tables {
    TABLES.get().expect("the program installs its tables before it uses the engine")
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

include!(concat!(env!("OUT_DIR"), "/types.rs"));
