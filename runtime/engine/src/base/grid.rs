//! The size of a floor, and sets of its tiles.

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
pub struct BitGrid([u64; Size::MAX.area() / 64]);

const _: () = assert!(Size::MAX.area().is_multiple_of(64));

impl Default for BitGrid {
    fn default() -> Self {
        Self([0; _])
    }
}

impl BitGrid {
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        Size::MAX.contains(pos) && {
            let index = Size::MAX.index(pos);
            self.0[index / 64] >> (index % 64) & 1 == 1
        }
    }

    /// Returns whether the tile is new to the set.
    #[inline]
    pub fn insert(&mut self, pos: Pos) -> bool {
        let index = Size::MAX.index(pos);
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    /// Which of the 64 tiles from `first` eastward are in the set. Bits beyond the row's end mean nothing.
    pub fn row_bits(&self, first: Pos) -> u64 {
        let index = Size::MAX.index(Pos::new(first.x.max(0), first.y));
        let word = |at: usize| self.0.get(at).copied().map_or(0, u128::from);
        let bits = (word(index / 64 + 1) << 64 | word(index / 64)) >> (index % 64);
        (bits as u64) << -first.x.min(0)
    }

    /// Adds some of the 64 tiles from `first` eastward, all of which must be on the floor.
    pub fn insert_row_bits(&mut self, first: Pos, bits: u64) {
        let index = Size::MAX.index(Pos::new(first.x.max(0), first.y));
        let bits = u128::from(bits >> -first.x.min(0)) << (index % 64);
        self.0[index / 64] |= bits as u64;
        if let Some(next) = self.0.get_mut(index / 64 + 1) {
            *next |= (bits >> 64) as u64;
        }
    }

    pub fn remove(&mut self, pos: Pos) {
        let index = Size::MAX.index(pos);
        self.0[index / 64] &= !(1 << (index % 64));
    }

    /// Adds another set, and calls `visit` on each tile that is new.
    pub fn union_with(&mut self, other: &Self, mut visit: impl FnMut(Pos)) {
        for (at, (word, other)) in self.0.iter_mut().zip(other.0).enumerate() {
            tiles_of(at, other & !*word).for_each(&mut visit);
            *word |= other;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|word| *word == 0)
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// The tiles, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> + '_ {
        self.0
            .iter()
            .enumerate()
            .filter(|(_, word)| **word != 0)
            .flat_map(|(at, &word)| tiles_of(at, word))
    }
}

fn tiles_of(at: usize, word: u64) -> impl Iterator<Item = Pos> {
    set_bits(word).map(move |bit| Size::MAX.pos(at * 64 + bit as usize))
}

/// The indices of the bits that are set, lowest first.
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as i32);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
