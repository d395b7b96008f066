//! What a creature's carriers add up to. It is worked out again whenever one changes, and never saved.

use arrayvec::ArrayVec;

use super::{Hand, ObjectId};
use crate::content::*;

pub const MAX_STATS: usize = 64;

#[derive(Clone)]
pub struct Sheet {
    /// Modifiers that always hold, summed by stat slot.
    pub sums: [Sum; MAX_STATS],
    /// The stat slots that some modifier changes depending on the moment: of the body alone, and of the rest.
    pub innately_shifting: u64,
    pub shifting: u64,
    pub flags: Flags,
    /// The flags that some modifier sets depending on the moment.
    pub shifting_flags: Flags,
    /// The stat slots and flags that its weapons bear on.
    pub armed: (u64, Flags),
    pub triggers: Triggers,
    /// The items, weapons aside, whose carriers apply.
    pub gear: ArrayVec<ObjectId, 52>,
    pub weapons: [Option<ObjectId>; 2],
    /// Whether it has an ability that rewinds.
    pub rewinds: bool,
    /// Whether any of its carriers has protection dice.
    pub protects: bool,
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

impl Default for Sheet {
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
        }
    }
}

impl Sheet {
    pub fn weapon(&self, hand: Hand) -> Option<ObjectId> {
        self.weapons[hand as usize]
    }
}
