//! How far a sound has to travel to reach each monster.
//!
//! This is a breadth-first search on bits. Each row of the floor is one `u128`, and a step of the
//! wave ORs each row with the rows above and below it and with itself shifted left and right. Sound
//! that enters a closed door is held back for some steps before it goes on.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use crate::base::{Pos, Size};
use crate::world::{ActorId, Floor, HERO, MAX_RESIDENTS};

/// A sound is followed only this far. Monsters beyond that count as being this far away.
pub const FARTHEST: u8 = 40;
const COLUMNS: i32 = u128::BITS as i32;

/// Each monster, with the length of a sound's path to it.
pub type Hearers = SmallVec<[(ActorId, u8); MAX_RESIDENTS]>;
/// A mask for each row of the floor, with an empty row above and below to save bounds checks.
type Rows = [u128; Size::MAX.height as usize + 2];

/// The tiles that carry sound. A floor can be wider than a `u128`, so the masks start at the column
/// `left`.
pub struct SoundMap {
    left: i32,
    open: Rows,
    doors: Rows,
}

impl Default for SoundMap {
    fn default() -> Self {
        Self { left: -1, open: [0; _], doors: [0; _] }
    }
}

impl SoundMap {
    fn update(&mut self, floor: &mut Floor, from: Pos) {
        let left =
            if from.x + i32::from(FARTHEST) < COLUMNS { 0 } else { Size::MAX.width - COLUMNS };
        if std::mem::replace(&mut floor.cache.sound_map_is_current, true) && left == self.left {
            return;
        }
        *self = Self { left, ..Self::default() };
        for pos in floor.size().interior().tiles() {
            let (ground, (row, bit)) = (floor.tiles[pos].ground, self.locate(pos));
            if ground.opens.is_some() {
                self.doors[row] |= bit;
            } else if !ground.solid {
                self.open[row] |= bit;
            }
        }
    }

    fn locate(&self, pos: Pos) -> (usize, u128) {
        let column = pos.x - self.left;
        (pos.y as usize + 1, if (0..COLUMNS).contains(&column) { 1 << column } else { 0 })
    }

    /// `door` is what a closed door adds to a path.
    pub fn hearers(&mut self, floor: &mut Floor, from: Pos, door: u8) -> Hearers {
        self.update(floor, from);
        let monsters = || floor.present().filter(|&(id, _)| id != HERO);
        let mut hearers: Hearers = monsters().map(|(id, _)| (id, FARTHEST)).collect();
        let mut unreached: SmallVec<[_; MAX_RESIDENTS]> = monsters()
            .enumerate()
            .filter(|(_, (_, actor))| actor.pos.distance(from) < FARTHEST.into())
            .map(|(index, (_, actor))| (index, self.locate(actor.pos)))
            .collect();
        // The doors that the sound is passing through, each with the path length at which it comes
        // out.
        let mut in_doors = ArrayVec::<(u8, usize, u128), 256>::new();
        let (mut front, mut heard): (Rows, Rows) = ([0; _], [0; _]);
        let (source, bit) = self.locate(from);
        // The rows that the front is in.
        let (mut top, mut bottom) = (source, source);
        (front[source], heard[source]) = (bit, bit);
        for length in 0..FARTHEST {
            in_doors.retain(|&mut (out, row, doors)| {
                if out == length {
                    front[row] |= doors;
                    (top, bottom) = (top.min(row), bottom.max(row));
                }
                out != length
            });
            unreached.retain(|&mut (index, (row, bit))| {
                hearers[index].1 = if front[row] & bit == 0 { FARTHEST } else { length };
                front[row] & bit == 0
            });
            if unreached.is_empty() || top > bottom && in_doors.is_empty() {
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
                    _ = in_doors.try_push((length + 1 + door, row, fresh & self.doors[row]));
                }
            }
        }
        hearers
    }
}
