//! What the tiles of the hero's floor do to light, in the form that the field of view reads.

use super::Tiles;
use crate::base::fov::{Line, REACH};
use crate::base::{Pos, Size};

/// A row or column, after a margin of `REACH` bits.
type Bits = [u64; 4];
type Rows = [Bits; Size::MAX.height as usize];

#[derive(Clone)]
pub struct Optics {
    clear_rows: Rows,
    clear_columns: [Bits; Size::MAX.width as usize],
    shining_rows: Rows,
}

impl Default for Optics {
    fn default() -> Self {
        Self { clear_rows: [[0; _]; _], clear_columns: [[0; _]; _], shining_rows: [[0; _]; _] }
    }
}

impl Optics {
    /// Catches up with the tiles that have changed.
    pub fn follow(&mut self, tiles: &mut Tiles) {
        if tiles.are_all_stale() {
            *self = Self::default();
        }
        tiles.take_stale(|pos, tile| {
            let (x, y, clear) = (pos.x as usize, pos.y as usize, !tile.is_opaque());
            set(&mut self.clear_rows[y], x, clear);
            set(&mut self.clear_columns[x], y, clear);
            set(&mut self.shining_rows[y], x, clear && tile.is_lit());
        });
    }

    /// The tiles that can be seen through. Nothing off the floor can.
    pub fn clear(&self, line: Line) -> u64 {
        match line {
            Line::Across(middle) => around(&self.clear_rows, middle.y, middle.x),
            Line::Down(middle) => around(&self.clear_columns, middle.x, middle.y),
        }
    }

    /// The tiles of a row that are lit as seen from the eye, which is in the column of its `middle`.
    pub fn shining(&self, eye: Pos, middle: Pos) -> u64 {
        const EAST: u64 = !0 << (REACH + 1);
        const WEST: u64 = !(!0 << REACH);
        let row = |y| around(&self.shining_rows, y, middle.x);
        // A wall is lit on one side only: that of a lit tile between it and the eye.
        let nearer = row(middle.y + (eye.y - middle.y).signum());
        let faced = nearer << 1 & EAST | nearer >> 1 & WEST | nearer & 1 << REACH;
        row(middle.y) | faced & !self.clear(Line::Across(middle))
    }
}

fn set(bits: &mut Bits, place: usize, value: bool) {
    let place = place + REACH as usize;
    let (word, bit) = (&mut bits[place / 64], place % 64);
    *word = *word & !(1 << bit) | u64::from(value) << bit;
}

fn around(lines: &[Bits], line: i32, middle: i32) -> u64 {
    let Some(bits) = lines.get(line as usize) else { return 0 };
    let word = middle as usize / 64;
    ((u128::from(bits[word + 1]) << 64 | u128::from(bits[word])) >> (middle % 64)) as u64
}
