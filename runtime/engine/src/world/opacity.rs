//! Which tiles of the hero's floor are transparent and which are lit, as the bit masks that the
//! field of view reads. It is derived from the tiles and never saved.

use super::Tiles;
use crate::base::fov::{Line, REACH};
use crate::base::{Pos, Size};

/// A row or column as bits. It starts with a margin of `REACH` zeros, so that a window near the
/// edge needs no special case.
type Bits = [u64; 4];
type Rows = [Bits; Size::MAX.height as usize];

#[derive(Clone)]
pub struct OpacityMap {
    transparent_rows: Rows,
    transparent_columns: [Bits; Size::MAX.width as usize],
    lit_rows: Rows,
}

impl Default for OpacityMap {
    fn default() -> Self {
        Self {
            transparent_rows: [[0; _]; _],
            transparent_columns: [[0; _]; _],
            lit_rows: [[0; _]; _],
        }
    }
}

impl OpacityMap {
    /// Updates the bits of the tiles that have changed.
    pub fn update(&mut self, tiles: &mut Tiles) {
        if tiles.are_all_stale() {
            *self = Self::default();
        }
        tiles.take_stale(|pos, tile| {
            let (x, y, transparent) = (pos.x as usize, pos.y as usize, !tile.is_opaque());
            set(&mut self.transparent_rows[y], x, transparent);
            set(&mut self.transparent_columns[x], y, transparent);
            set(&mut self.lit_rows[y], x, transparent && tile.is_lit());
        });
    }

    /// The tiles that can be seen through. Nothing off the floor can.
    pub fn transparent(&self, line: Line) -> u64 {
        match line {
            Line::Row(middle) => around(&self.transparent_rows, middle.y, middle.x),
            Line::Column(middle) => around(&self.transparent_columns, middle.x, middle.y),
        }
    }

    /// The tiles of a row that are lit as seen from the eye, which is in the column of its `middle`.
    pub fn lit(&self, eye: Pos, middle: Pos) -> u64 {
        const EAST: u64 = !0 << (REACH + 1);
        const WEST: u64 = !(!0 << REACH);
        let row = |y| around(&self.lit_rows, y, middle.x);
        // A wall counts as lit if the next tile toward the eye is lit. So a lit room's walls are
        // not seen from a dark corridor behind them.
        let nearer = row(middle.y + (eye.y - middle.y).signum());
        let faced = nearer << 1 & EAST | nearer >> 1 & WEST | nearer & 1 << REACH;
        row(middle.y) | faced & !self.transparent(Line::Row(middle))
    }
}

fn set(bits: &mut Bits, index: usize, value: bool) {
    let index = index + REACH as usize;
    let (word, bit) = (&mut bits[index / 64], index % 64);
    *word = *word & !(1 << bit) | u64::from(value) << bit;
}

fn around(lines: &[Bits], line: i32, middle: i32) -> u64 {
    let Some(bits) = lines.get(line as usize) else { return 0 };
    let word = middle as usize / 64;
    ((u128::from(bits[word + 1]) << 64 | u128::from(bits[word])) >> (middle % 64)) as u64
}
