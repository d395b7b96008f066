//! The creatures and covers that have been seen in the way.
//!
//! The map remembers neither. A walk that forgot them too would turn back from one, lose sight of it,
//! and try the same way again.

use super::{Hazards, Stop};
use crate::base::{BitGrid, Pos};
use crate::game::view::{Stance, View};

#[derive(Default)]
pub(super) struct Obstacles {
    depth: i32,
    /// Each with the reason to give if it bars the only way.
    seen: Vec<(Pos, Stop)>,
}

impl Obstacles {
    pub fn clear(&mut self) {
        self.seen.clear();
    }

    /// Replaces what was remembered of the tiles in view with what is there now.
    pub fn observe(&mut self, view: View) {
        let map = view.map();
        let is_same_floor = std::mem::replace(&mut self.depth, view.depth()) == view.depth();
        self.seen.retain(|&(pos, _)| is_same_floor && !map.is_visible(pos));
        // The hero swaps places with an ally.
        let others = view.creatures().filter(|other| !other.sensed && other.stance != Stance::Ally);
        self.seen.extend(others.map(|other| (other.pos, Stop::Blocked(other.who))));
        self.seen.extend(view.visible_tiles().filter_map(|pos| {
            let floor = view.region().built_of.floor;
            let is_safe = |cover| Hazards::Avoid.allows(view.passage_over(floor, Some(cover)));
            Some((pos, Stop::Hazard(map.covers(pos).rev().find(|&cover| !is_safe(cover))?)))
        }));
    }

    pub fn at(&self, pos: Pos) -> Option<Stop> {
        self.seen.iter().find(|(at, _)| *at == pos).map(|&(_, stop)| stop)
    }

    /// The tiles of the obstacles that `picks` accepts.
    pub fn tiles(&self, picks: impl Fn(&Stop) -> bool) -> BitGrid {
        let mut tiles = BitGrid::default();
        for (pos, _) in self.seen.iter().filter(|(_, stop)| picks(stop)) {
            tiles.insert(*pos);
        }
        tiles
    }
}
