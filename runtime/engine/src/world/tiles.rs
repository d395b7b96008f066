//! A floor's tiles, which of them have changed, and their compact form in a save.

use std::ops::{Index, IndexMut};

use foldhash::HashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Tile;
use crate::base::{BitGrid, BoundedVec, Pos, Size};
use crate::content::TerrainId;

const MAX_TILES: usize = Size::MAX.area();

#[derive(Clone)]
pub struct Tiles {
    size: Size,
    cells: BoundedVec<Tile, MAX_TILES>,

    stale: Stale,
    /// A bit for each row that may have changed since `update_copy`.
    changed_rows: u128,
}

/// The tiles that may have changed since the `OpacityMap` was last updated.
#[derive(Clone)]
struct Stale {
    all: bool,
    some: bool,
    tiles: BitGrid,
}

impl Stale {
    fn all() -> Self {
        Self { all: true, some: false, tiles: BitGrid::default() }
    }
}

impl Tiles {
    pub fn filled(size: Size, ground: TerrainId) -> Self {
        Self {
            size,
            cells: std::iter::repeat_n(Tile::new(ground), size.area()).collect(),

            stale: Stale::all(),
            changed_rows: !0,
        }
    }

    /// Makes it another size, all of one terrain, in the memory that it has.
    pub fn refill(&mut self, size: Size, ground: TerrainId) {
        self.size = size;
        self.cells.refill(Tile::new(ground), size.area());
        self.mark_all_stale();
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> Option<&Tile> {
        self.size.contains(pos).then(|| &self[pos])
    }

    /// Every tile, row by row.
    pub fn cells(&self) -> &[Tile] {
        &self.cells
    }

    /// `clone_from` without allocating.
    pub fn copy_from(&mut self, source: &Self) {
        self.size = source.size;
        self.cells.clone_from(&source.cells);
        self.mark_all_stale();
    }

    /// Brings up to date a copy that nothing else changes. It allocates nothing.
    pub fn update_copy(&mut self, copy: &mut Self) {
        let changed_rows = std::mem::take(&mut self.changed_rows);
        if copy.size != self.size {
            return copy.copy_from(self);
        }
        let width = self.size.width as usize;
        let rows = self.cells.chunks(width).zip(copy.cells.chunks_mut(width)).enumerate();
        for (_, (row, copied)) in rows.filter(|(y, _)| changed_rows >> y & 1 == 1) {
            copied.copy_from_slice(row);
        }
    }

    /// Makes everything that is derived from the tiles start afresh.
    pub(super) fn mark_all_stale(&mut self) {
        (self.stale.all, self.changed_rows) = (true, !0);
    }

    /// Remembers a tile as it looks now.
    pub fn remember(&mut self, pos: Pos) {
        let tile = &mut self.cells[self.size.index(pos)];
        let looks = Some(tile.apparent());
        if std::mem::replace(&mut tile.remembered, looks) != looks {
            self.changed_rows |= 1 << pos.y;
        }
    }

    pub(super) fn are_all_stale(&self) -> bool {
        self.stale.all
    }

    /// Visits the tiles that may have changed since the last call.
    pub(super) fn take_stale(&mut self, mut visit: impl FnMut(Pos, &Tile)) {
        match self.stale {
            Stale { all: true, .. } => {
                self.size.bounds().tiles().for_each(|pos| visit(pos, &self[pos]))
            }
            Stale { some: true, .. } => {
                self.stale.tiles.iter().for_each(|pos| visit(pos, &self[pos]))
            }
            _ => return,
        }
        (self.stale.all, self.stale.some) = (false, false);
        self.stale.tiles.clear();
    }
}

impl Index<Pos> for Tiles {
    type Output = Tile;

    #[inline]
    fn index(&self, pos: Pos) -> &Tile {
        &self.cells[self.size.index(pos)]
    }
}

impl IndexMut<Pos> for Tiles {
    fn index_mut(&mut self, pos: Pos) -> &mut Tile {
        self.changed_rows |= 1 << pos.y;
        self.stale.some = true;
        self.stale.tiles.insert(pos);
        &mut self.cells[self.size.index(pos)]
    }
}

/// The saved form. `kinds` lists each distinct tile once, and `runs` gives the floor row by row as
/// pairs of an index in `kinds` and a length.
#[derive(Serialize, Deserialize)]
struct Packed {
    size: Size,
    kinds: BoundedVec<Tile, MAX_TILES>,
    runs: BoundedVec<(u16, u16), MAX_TILES>,
}

impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut packed =
            Packed { size: self.size, kinds: BoundedVec::default(), runs: BoundedVec::default() };
        let mut indices = HashMap::default();
        for run in self.cells.chunk_by(Tile::eq) {
            let index = *indices.entry(run[0]).or_insert_with(|| {
                packed.kinds.push(run[0]);
                packed.kinds.len() as u16 - 1
            });
            packed.runs.push((index, run.len() as u16));
        }
        packed.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Packed { size, kinds, runs } = Packed::deserialize(deserializer)?;
        let fits = (3..=Size::MAX.width).contains(&size.width)
            && (3..=Size::MAX.height).contains(&size.height)
            && runs.iter().map(|&(_, length)| usize::from(length)).sum::<usize>() == size.area()
            && runs.iter().all(|&(index, _)| usize::from(index) < kinds.len());
        if !fits {
            return Err(de::Error::custom("a floor's tiles do not match its size"));
        }
        let cells = runs.iter().flat_map(|&(index, length)| {
            std::iter::repeat_n(kinds[usize::from(index)], length.into())
        });
        Ok(Self { size, cells: cells.collect(), stale: Stale::all(), changed_rows: !0 })
    }
}
