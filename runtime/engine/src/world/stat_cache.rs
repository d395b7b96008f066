//! What a creature's rule sets add up to. `query::stats` explains how it is used.
//!
//! It is rebuilt whenever a rule set comes or goes, and is never saved. A set of stats is a `u64` with
//! a bit for each stat's slot.

use arrayvec::ArrayVec;

use super::{Hand, ObjectId};
use crate::content::{Flags, Triggers};

pub const MAX_STATS: usize = 64;

#[derive(Clone)]
pub struct StatCache {
    /// The constant modifiers and lasting gains of each stat, by slot.
    pub sums: [ModifierSum; MAX_STATS],
    /// The stats that also have a modifier with a condition or a formula.
    pub variable_stats: u64,
    /// The stats that an equipped weapon changes while it is the one in use.
    pub weapon_stats: u64,
    /// The flags that always hold.
    pub flags: Flags,
    /// The flags that a modifier with a condition or a formula may set.
    pub variable_flags: Flags,
    /// The flags that an equipped weapon may set while it is the one in use.
    pub weapon_flags: Flags,
    /// Every trigger that one of its rules waits for.
    pub triggers: Triggers,
    /// The equipped weapon of each hand.
    pub weapons: [Option<ObjectId>; 2],
    /// The other items whose rule sets apply: those that are worn, and those that work from the pack.
    pub gear: ArrayVec<ObjectId, 52>,
    /// Whether it has an ability that rewinds.
    pub rewinds: bool,
    /// Whether any of its rule sets has protection dice.
    pub protects: bool,
    /// Whether any of its rule sets has tactics.
    pub has_tactics: bool,
    /// Whether any of its rule sets has further blows.
    pub has_blows: bool,
}

/// The modifiers of one stat, combined.
#[derive(Clone, Copy, Default)]
pub struct ModifierSum {
    pub add: i32,
    /// The percentages, added together.
    pub scale: i32,
    /// The largest `sap`.
    pub sap: i32,
    /// The product of the divisors, or 0 if there are none.
    pub divide: i32,
}

impl Default for StatCache {
    fn default() -> Self {
        Self {
            sums: [ModifierSum::default(); MAX_STATS],
            variable_stats: 0,
            weapon_stats: 0,
            flags: Flags::empty(),
            variable_flags: Flags::empty(),
            weapon_flags: Flags::empty(),
            triggers: Triggers::empty(),
            weapons: [None; 2],
            gear: ArrayVec::new(),
            rewinds: false,
            protects: false,
            has_tactics: false,
            has_blows: false,
        }
    }
}

impl StatCache {
    pub fn weapon(&self, hand: Hand) -> Option<ObjectId> {
        self.weapons[hand as usize]
    }

    /// The flags that hold or may hold, weapons and terrain aside.
    pub fn possible_flags(&self) -> Flags {
        self.flags | self.variable_flags
    }
}
