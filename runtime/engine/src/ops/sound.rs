//! How far a sound has to travel to reach each monster.
//!
//! This is a breadth-first search on bits. Each row of the floor is one `u128`, and a step of the
//! wave ORs each row with the rows above and below it and with itself shifted left and right. Sound
//! that enters a closed door is held back for some steps before it goes on. The wave is kept, because a hero who fights,
//! rests or works makes every sound from the same tile.

use crate::base::{Pos, Size};
use crate::world::Floor;

/// A sound is followed only this far. Monsters beyond that count as being this far away.
pub const FARTHEST: u8 = 40;
const COLUMNS: i32 = u128::BITS as i32;

/// A mask for each row of the floor, with an empty row above and below to save bounds checks.
type Rows = [u128; Size::MAX.height as usize + 2];

/// The tiles that carry sound. A floor can be wider than a `u128`, so the masks start at the column
/// `left`.
pub struct SoundMap {
    left: i32,
    open: Rows,
    doors: Rows,
    /// Where the last sound came from.
    source: Option<Pos>,
    /// The tiles that it reached by a path of each length.
    fronts: Vec<Rows>,
}

impl Default for SoundMap {
    fn default() -> Self {
        let fronts = Vec::with_capacity(FARTHEST.into());
        Self { left: -1, open: [0; _], doors: [0; _], source: None, fronts }
    }
}

impl SoundMap {
    fn update(&mut self, floor: &mut Floor, from: Pos) {
        let left =
            if from.x + i32::from(FARTHEST) < COLUMNS { 0 } else { Size::MAX.width - COLUMNS };
        if std::mem::replace(&mut floor.cache.sound_map_is_current, true) && left == self.left {
            return;
        }
        (self.left, self.open, self.doors, self.source) = (left, [0; _], [0; _], None);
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

    /// Follows a sound from a tile, unless the last one came from there too. `door` is what a closed door adds to a path.
    pub fn spread(&mut self, floor: &mut Floor, from: Pos, door: usize) {
        self.update(floor, from);
        if self.source.replace(from) == Some(from) {
            return;
        }
        let (source, bit) = self.locate(from);
        let (fronts, mut heard): (_, Rows) = (&mut self.fronts, [0; _]);
        fronts.clear();
        fronts.resize(FARTHEST.into(), [0; _]);
        (fronts[0][source], heard[source]) = (bit, bit);
        for length in 1..fronts.len() {
            let last_row = (source + length).min(floor.size().height as usize - 1);
            for row in source.saturating_sub(length).max(1)..=last_row {
                let before = &fronts[length - 1];
                let column = before[row - 1] | before[row] | before[row + 1];
                if column == 0 {
                    continue;
                }
                let fresh = (column << 1 | column | column >> 1) & !heard[row];
                heard[row] |= fresh;
                fronts[length][row] |= fresh & self.open[row];
                if fresh & self.doors[row] != 0
                    && let Some(later) = fronts.get_mut(length + door)
                {
                    later[row] |= fresh & self.doors[row];
                }
            }
        }
    }

    /// The length of the last sound's path to a tile.
    pub fn path_to(&self, pos: Pos) -> u8 {
        let (row, bit) = self.locate(pos);
        let least =
            self.source.map_or(FARTHEST, |from| from.distance(pos).min(FARTHEST.into()) as u8);
        let is_reached = |&length: &u8| self.fronts[usize::from(length)][row] & bit != 0;
        (least..FARTHEST).find(is_reached).unwrap_or(FARTHEST)
    }
}
