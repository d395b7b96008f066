//! The engine's arenas.

pub const ACTORS: i64 = 200;
pub const OBJECTS: i64 = 1024;
pub const WIDEST_FLOOR: i64 = 160;
pub const TILES: i64 = WIDEST_FLOOR * 80;
pub const TABLE_DEPTH: i64 = 16;
