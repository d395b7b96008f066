//! The shape of a floor, and sets of its tiles.

use serde::{Deserialize, Serialize};

use super::{Pos, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    /// The largest floor that a region can ask for.
    pub const MAX: Self = Self { width: 160, height: 80 };

    pub const fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn contains(self, pos: Pos) -> bool {
        (pos.x as u32) < self.width as u32 && (pos.y as u32) < self.height as u32
    }

    pub fn bounds(self) -> Rect {
        Rect { min: Pos::new(0, 0), max: Pos::new(self.width - 1, self.height - 1) }
    }

    /// All but the outermost tiles, which always stay solid.
    pub fn interior(self) -> Rect {
        self.bounds().grown(-1)
    }

    pub fn index(self, pos: Pos) -> usize {
        (pos.y * self.width + pos.x) as usize
    }

    pub fn pos(self, index: usize) -> Pos {
        Pos::new(index as i32 % self.width, index as i32 / self.width)
    }
}

/// A set of tiles on a floor of any size.
#[derive(Clone)]
pub struct BitGrid([u64; Size::MAX.area() / 64]);

impl Default for BitGrid {
    fn default() -> Self {
        Self([0; _])
    }
}

impl BitGrid {
    pub fn contains(&self, pos: Pos) -> bool {
        Size::MAX.contains(pos) && {
            let index = Size::MAX.index(pos);
            self.0[index / 64] >> (index % 64) & 1 == 1
        }
    }

    /// Returns whether the tile is new to the set.
    pub fn insert(&mut self, pos: Pos) -> bool {
        let index = Size::MAX.index(pos);
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    pub fn remove(&mut self, pos: Pos) {
        let index = Size::MAX.index(pos);
        self.0[index / 64] &= !(1 << (index % 64));
    }

    pub fn unite(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word |= other);
    }

    pub fn subtract(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= !other);
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// The tiles, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        self.0.iter().enumerate().filter(|(_, word)| **word != 0).flat_map(|(at, &word)| {
            std::iter::successors(Some(word), |rest| {
                Some(rest & (rest - 1)).filter(|&rest| rest != 0)
            })
            .map(move |rest| Size::MAX.pos(at * 64 + rest.trailing_zeros() as usize))
        })
    }
}
