//! What the engine does by itself, beside the rules.

pub mod covers;
pub mod currents;
pub mod falls;
pub mod perception;
pub mod review;
pub mod rewind;
pub mod shops;
pub mod travel;
pub mod upkeep;
