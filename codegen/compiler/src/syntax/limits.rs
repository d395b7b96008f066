//! How much content the compiler takes. docs/content.md states each of these.

pub const FILE_BYTES: u64 = 32 << 20;
/// Lists and maps inside one another.
pub const NESTING: usize = 64;
/// The values that aliases may copy in one file, or inheritance in one campaign.
pub const COPIED_VALUES: usize = 5_000_000;
/// Entries of one kind, over all campaigns: an id is 16 bits.
pub const ENTRIES: usize = 65_000;
pub const ID_LENGTH: usize = 100;
/// Words, numbers and signs in one amount, condition or selector.
pub const PHRASE_WORDS: usize = 128;
/// Campaigns that one campaign extends, directly or not.
pub const MOD_DEPTH: usize = 16;
