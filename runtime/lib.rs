//! Eldritch Dungeon: the engine joined to the compiled content.
//!
//! This library is internal: it serves the `eldritch` program, its tests and its benchmarks, and can
//! change in any release. What is promised is the command line, content YAML and stored files.

pub use eldritch_engine::*;

/// The definition of what the engine's `content` module declares.
#[unsafe(no_mangle)]
static ELDRITCH_CONTENT: content::Compiled = content::Compiled {
    rules: concat!(env!("CARGO_PKG_VERSION"), "+", env!("ELDRITCH_RULES")),
    tables: generated::tables::ALL,
};

// Variants are spelt as their ids are.
#[allow(non_camel_case_types, clippy::upper_case_acronyms, clippy::enum_variant_names)]
mod generated {
    use eldritch_engine::content::*;

    include!(concat!(env!("OUT_DIR"), "/content.rs"));
}
