//! The size of a floor, and sets of its tiles.

use std::ops::Range;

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

    #[inline]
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
pub struct BitGrid {
    words: [u64; WORDS],
    /// No word before `first` or from `end` on has a bit set. Most sets cover only a few rows, and this
    /// saves going through the rest.
    first: usize,
    end: usize,
}

const WORDS: usize = Size::MAX.area().div_ceil(64);

impl Default for BitGrid {
    fn default() -> Self {
        Self { words: [0; _], first: WORDS, end: 0 }
    }
}

impl BitGrid {
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        Size::MAX.contains(pos) && {
            let index = Size::MAX.index(pos);
            self.words[index / 64] >> (index % 64) & 1 == 1
        }
    }

    /// Returns whether the tile is new to the set.
    #[inline]
    pub fn insert(&mut self, pos: Pos) -> bool {
        let index = Size::MAX.index(pos);
        self.insert_bits(index / 64, 1 << (index % 64)) != 0
    }

    /// Returns those of the bits that are new.
    #[inline]
    fn insert_bits(&mut self, at: usize, bits: u64) -> u64 {
        let new = bits & !self.words[at];
        self.words[at] |= bits;
        (self.first, self.end) = (self.first.min(at), self.end.max(at + 1));
        new
    }

    fn used(&self) -> Range<usize> {
        self.first.min(self.end)..self.end
    }

    /// Which of the 64 tiles from `first` eastward are in the set. Bits beyond the row's end mean nothing.
    pub fn row_bits(&self, first: Pos) -> u64 {
        let index = Size::MAX.index(Pos::new(first.x.max(0), first.y));
        let word = |at: usize| self.words.get(at).copied().map_or(0, u128::from);
        let bits = (word(index / 64 + 1) << 64 | word(index / 64)) >> (index % 64);
        (bits as u64) << -first.x.min(0)
    }

    /// Adds some of the 64 tiles from `first` eastward, all of which must be on the floor.
    pub fn insert_row_bits(&mut self, first: Pos, bits: u64) {
        let index = Size::MAX.index(Pos::new(first.x.max(0), first.y));
        let bits = u128::from(bits >> -first.x.min(0)) << (index % 64);
        self.insert_bits(index / 64, bits as u64);
        if bits >> 64 != 0 {
            self.insert_bits(index / 64 + 1, (bits >> 64) as u64);
        }
    }

    pub fn remove(&mut self, pos: Pos) {
        let index = Size::MAX.index(pos);
        self.words[index / 64] &= !(1 << (index % 64));
    }

    /// Takes out the tiles of another set.
    pub fn remove_all(&mut self, other: &Self) {
        other.used().for_each(|at| self.words[at] &= !other.words[at]);
    }

    /// Adds another set, and calls `visit` on each tile that is new.
    pub fn union_with(&mut self, other: &Self, mut visit: impl FnMut(Pos)) {
        for at in other.used() {
            if other.words[at] & !self.words[at] != 0 {
                tiles_of(at, self.insert_bits(at, other.words[at])).for_each(&mut visit);
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words[self.used()].iter().all(|word| *word == 0)
    }

    pub fn clear(&mut self) {
        let used = self.used();
        self.words[used].fill(0);
        (self.first, self.end) = (WORDS, 0);
    }

    /// The tiles, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        let words = self.used().zip(&self.words[self.used()]);
        words.filter(|(_, word)| **word != 0).flat_map(|(at, &word)| tiles_of(at, word))
    }
}

fn tiles_of(at: usize, word: u64) -> impl Iterator<Item = Pos> {
    set_bits(word).map(move |bit| Size::MAX.pos(at * 64 + bit as usize))
}

/// The indices of the bits that are set, lowest first.
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
