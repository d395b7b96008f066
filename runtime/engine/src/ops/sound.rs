//! How far a sound has to travel to reach each monster. It spreads a whole row at a time, as bits.

use arrayvec::ArrayVec;

use crate::base::{Pos, Size};
use crate::world::*;

/// No sound's path is followed further. Whoever is beyond counts as this far away.
pub const FARTHEST: u8 = 40;
const COLUMNS: i32 = u128::BITS as i32;

/// Each monster, with the length of a sound's path to it.
pub type Hearers = ArrayVec<(ActorId, u8), MAX_ACTORS>;
/// A row of nothing lies above and below the floor's.
type Rows = [u128; Size::MAX.height as usize + 2];

/// Where sound can go, in the columns that it can reach.
pub struct Acoustics {
    left: i32,
    open: Rows,
    doors: Rows,
}

impl Default for Acoustics {
    fn default() -> Self {
        Self { left: -1, open: [0; _], doors: [0; _] }
    }
}

impl Acoustics {
    fn survey(&mut self, floor: &mut Floor, from: Pos) {
        let left =
            if from.x + i32::from(FARTHEST) < COLUMNS { 0 } else { Size::MAX.width - COLUMNS };
        if std::mem::replace(&mut floor.cache.sounded, true) && left == self.left {
            return;
        }
        *self = Self { left, ..Self::default() };
        for pos in floor.size().interior().tiles() {
            let (ground, (row, bit)) = (floor.tiles[pos].ground, self.place(pos));
            if ground.opens.is_some() {
                self.doors[row] |= bit;
            } else if !ground.solid {
                self.open[row] |= bit;
            }
        }
    }

    fn place(&self, pos: Pos) -> (usize, u128) {
        let column = pos.x - self.left;
        (pos.y as usize + 1, if (0..COLUMNS).contains(&column) { 1 << column } else { 0 })
    }

    /// `door` is what a closed door adds to a path.
    pub fn hearers(&mut self, floor: &mut Floor, from: Pos, door: u8) -> Hearers {
        self.survey(floor, from);
        let monsters = || floor.present().filter(|&(id, _)| id != HERO);
        let mut hearers: Hearers = monsters().map(|(id, _)| (id, FARTHEST)).collect();
        let mut unreached: ArrayVec<_, MAX_ACTORS> = monsters()
            .enumerate()
            .filter(|(_, (_, actor))| actor.pos.distance(from) < FARTHEST.into())
            .map(|(place, (_, actor))| (place, self.place(actor.pos)))
            .collect();
        // The doors that the sound is passing through, each with the length at which it is out.
        let mut muffled = ArrayVec::<(u8, usize, u128), 256>::new();
        let (mut front, mut heard): (Rows, Rows) = ([0; _], [0; _]);
        let (source, bit) = self.place(from);
        // The rows that the front is in.
        let (mut top, mut bottom) = (source, source);
        (front[source], heard[source]) = (bit, bit);
        for length in 0..FARTHEST {
            muffled.retain(|&mut (out, row, doors)| {
                if out == length {
                    front[row] |= doors;
                    (top, bottom) = (top.min(row), bottom.max(row));
                }
                out != length
            });
            unreached.retain(|&mut (place, (row, bit))| {
                hearers[place].1 = if front[row] & bit == 0 { FARTHEST } else { length };
                front[row] & bit == 0
            });
            if unreached.is_empty() || top > bottom && muffled.is_empty() {
                break;
            }
            let (rows, mut above) =
                (top.saturating_sub(1).max(1)..(bottom + 2).min(floor.size().height as usize), 0);
            (top, bottom) = (usize::MAX, 0);
            for row in rows {
                let column =
                    std::mem::replace(&mut above, front[row]) | front[row] | front[row + 1];
                let fresh = (column << 1 | column | column >> 1) & !heard[row];
                heard[row] |= fresh;
                front[row] = fresh & self.open[row];
                if front[row] != 0 {
                    (top, bottom) = (top.min(row), row);
                }
                if fresh & self.doors[row] != 0 {
                    _ = muffled.try_push((length + 1 + door, row, fresh & self.doors[row]));
                }
            }
        }
        hearers
    }
}
