//! What a creature's carriers add up to. It is worked out again whenever one changes, and never saved.

use arrayvec::ArrayVec;

use super::{Hand, ObjectId};
use crate::content::*;

pub const MAX_STATS: usize = 64;

/// What is read most often comes first, to share the lines of the processor's cache.
#[derive(Clone)]
#[repr(C)]
pub struct StatCache {
    pub flags: Flags,
    /// The flags that some modifier sets depending on the moment.
    pub shifting_flags: Flags,
    pub triggers: Triggers,
    /// The stat slots and flags that its weapons bear on.
    pub armed: (u64, Flags),
    /// The stat slots that some modifier changes depending on the moment: of the body alone, and of the rest.
    pub innately_shifting: u64,
    pub shifting: u64,
    pub weapons: [Option<ObjectId>; 2],
    /// Whether it has an ability that rewinds.
    pub rewinds: bool,
    /// Whether any of its carriers has protection dice.
    pub protects: bool,
    /// Whether the hero's `turn` rules have been listed since it was worked out.
    pub listed: bool,
    /// The hero's caps that have a formula, where nothing in it changes unless the sheet does.
    pub caps: ArrayVec<Cap, 4>,
    /// Modifiers that always hold, summed by stat slot.
    pub sums: [Sum; MAX_STATS],
    /// The items, weapons aside, whose carriers apply.
    pub gear: ArrayVec<ObjectId, 52>,
}

#[derive(Clone, Copy)]
pub struct Cap {
    /// The slots of its stat and of all that it reads. It does not hold on terrain that bears on one.
    pub reads: u64,
    pub slot: u8,
    pub value: i32,
}

/// The modifiers of one stat.
#[derive(Clone, Copy, Default)]
pub struct Sum {
    pub add: i32,
    pub scale: i32,
    pub sap: i32,
    /// 0 stands for 1.
    pub divide: i32,
}

impl Default for StatCache {
    fn default() -> Self {
        Self {
            sums: [Sum::default(); MAX_STATS],
            innately_shifting: 0,
            shifting: 0,
            flags: Flags::empty(),
            shifting_flags: Flags::empty(),
            armed: (0, Flags::empty()),
            triggers: Triggers::empty(),
            gear: ArrayVec::new(),
            weapons: [None; 2],
            rewinds: false,
            protects: false,
            listed: false,
            caps: ArrayVec::new(),
        }
    }
}

impl StatCache {
    pub fn weapon(&self, hand: Hand) -> Option<ObjectId> {
        self.weapons[hand as usize]
    }
}
