//! How far a sound has to travel to reach each monster.
//!
//! This is a breadth-first search on bits. Each row of the floor is one `u128`, and a step of the
//! wave shifts each row of its front left and right, and spreads that to the rows above and below. Sound
//! that enters a closed door is held back for some steps before it goes on.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use crate::base::{Pos, ReservedVec, Size};
use crate::world::{ActorId, Floor, HERO, MAX_RESIDENTS};

/// A sound is followed only this far. Monsters beyond that count as being this far away.
pub const FARTHEST: u8 = 40;
const COLUMNS: i32 = u128::BITS as i32;

/// Each monster, with the length of a sound's path to it.
pub type Hearers = SmallVec<[(ActorId, u8); MAX_RESIDENTS]>;
/// A mask for each row of the floor, with an empty row above and below to save bounds checks.
type Rows = [u128; ROWS];
const ROWS: usize = Size::MAX.height as usize + 2;

/// The tiles that carry sound, and how the last sound spread over them. A floor can be wider than a
/// `u128`, so the masks start at the column `left`.
pub struct SoundMap {
    left: i32,
    open: Rows,
    doors: Rows,
    /// Where the last sound was made. The hero often makes the next in the same place.
    source: Option<Pos>,
    /// The parts of that sound's wave.
    wave: ReservedVec<Front, 4096>,
    /// For each row, the index in `wave` of its last part.
    last_in_row: [Option<u16>; ROWS],
}

/// The tiles of one row that a sound reaches by paths of one length.
#[derive(Clone, Copy)]
struct Front {
    tiles: u128,
    row: u8,
    length: u8,
    /// The index of the part before it in the same row.
    previous: Option<u16>,
}

impl Default for SoundMap {
    fn default() -> Self {
        Self {
            left: -1,
            open: [0; _],
            doors: [0; _],
            source: None,
            wave: ReservedVec::default(),
            last_in_row: [None; _],
        }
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

    /// `door` is what a closed door adds to a path.
    pub fn hearers(&mut self, floor: &mut Floor, from: Pos, door: u8) -> Hearers {
        self.update(floor, from);
        if self.source.replace(from) != Some(from) {
            self.spread(from, door);
        }
        let monsters = floor.present().filter(|&(id, _)| id != HERO);
        monsters.map(|(id, actor)| (id, self.length_to(actor.pos))).collect()
    }

    fn length_to(&self, pos: Pos) -> u8 {
        let (row, bit) = self.locate(pos);
        let part = |index: Option<u16>| index.map(|index| &self.wave[usize::from(index)]);
        let mut parts = std::iter::successors(part(self.last_in_row[row]), |it| part(it.previous));
        parts.find(|part| part.tiles & bit != 0).map_or(FARTHEST, |part| part.length)
    }

    fn spread(&mut self, from: Pos, door: u8) {
        self.wave.clear();
        self.last_in_row.fill(None);
        // The doors that the sound is passing through, each with the length of the path at which it comes out.
        let mut in_doors = ArrayVec::<(u8, usize, u128), 256>::new();
        let mut unheard: Rows = std::array::from_fn(|row| self.open[row] | self.doors[row]);
        let (source, bit) = self.locate(from);
        unheard[source] &= !bit;
        self.add(source, bit, 0);
        let mut done = 0;
        for length in 1..FARTHEST {
            for index in std::mem::replace(&mut done, self.wave.len())..done {
                let Front { tiles, row, .. } = self.wave[index];
                let around = tiles << 1 | tiles | tiles >> 1;
                for row in usize::from(row) - 1..usize::from(row) + 2 {
                    let fresh = around & unheard[row];
                    if fresh != 0 {
                        unheard[row] ^= fresh;
                        let doors = fresh & self.doors[row];
                        self.add(row, fresh ^ doors, length);
                        if doors != 0 {
                            _ = in_doors.try_push((length + door, row, doors));
                        }
                    }
                }
            }
            in_doors.retain(|&mut (out, row, doors)| {
                if out == length {
                    self.add(row, doors, length);
                }
                out != length
            });
        }
    }

    #[inline]
    fn add(&mut self, row: usize, tiles: u128, length: u8) {
        let previous = self.last_in_row[row];
        match previous.map(|index| &mut self.wave[usize::from(index)]) {
            Some(last) if last.length == length => last.tiles |= tiles,
            _ => {
                self.last_in_row[row] = Some(self.wave.len() as u16);
                self.wave.push(Front { tiles, row: row as u8, length, previous });
            }
        }
    }
}
