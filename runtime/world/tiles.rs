//! A floor's tiles, and their compact form in a save.

use std::ops::{Index, IndexMut};

use foldhash::HashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::is_default;
use crate::base::{BitGrid, Bounded, Pos, Size};
use crate::content::*;

const MAX_TILES: usize = Size::MAX.area();

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub ground: TerrainId,
    /// What lies over the ground, and the turns that it has left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cover: Option<(TerrainId, u16)>,
    /// The ground as the hero last saw it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recalled: Option<TerrainId>,
    /// Its place in the floor's rooms.
    #[serde(default, skip_serializing_if = "is_default")]
    pub room: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub lit: bool,
    /// Whether its disguise has been seen through.
    #[serde(default, skip_serializing_if = "is_default")]
    pub found: bool,
}

impl Tile {
    pub fn new(ground: TerrainId) -> Self {
        Self { ground, cover: None, recalled: None, room: None, lit: false, found: false }
    }

    /// The ground, then its cover.
    pub fn layers(&self) -> impl Iterator<Item = TerrainId> + use<> {
        std::iter::once(self.ground).chain(self.cover.map(|(cover, _)| cover))
    }

    /// What the ground looks like.
    pub fn apparent(&self) -> TerrainId {
        self.ground.disguise.filter(|_| !self.found).unwrap_or(self.ground)
    }

    pub fn is_solid(&self) -> bool {
        self.ground.solid || self.cover.is_some_and(|(cover, _)| cover.solid)
    }

    pub fn is_opaque(&self) -> bool {
        self.ground.opaque || self.cover.is_some_and(|(cover, _)| cover.opaque)
    }

    pub fn is_lit(&self) -> bool {
        self.lit || self.cover.is_some_and(|(cover, _)| cover.glow.is_some())
    }

    /// Whether it stops a shot, or a creature until something is done about it.
    pub fn is_obstacle(&self) -> bool {
        self.is_solid() || self.ground.opens.is_some()
    }
}

impl Terrain {
    /// Whether it can be walked on, at once or after opening it.
    pub fn is_crossable(&self) -> bool {
        !self.solid || self.opens.is_some()
    }

    /// Whether it has actions, or grants abilities to whoever stands on it.
    pub fn is_usable(&self) -> bool {
        !self.actions.is_empty() || !self.carrier.grant.is_empty()
    }

    /// Whether crossing it takes a key, or seeing through its disguise.
    pub fn is_barrier(&self) -> bool {
        self.key.is_some() || self.disguise.is_some_and(|looks| !looks.is_crossable())
    }
}

#[derive(Clone)]
pub struct Tiles {
    size: Size,
    cells: Bounded<Tile, MAX_TILES>,
    /// A bit for each row that may have changed since `update` last copied it.
    changed: u128,
    /// For each row, a count that grows whenever it may have changed.
    edits: [u32; Size::MAX.height as usize],
    stale: Stale,
}

/// The tiles that may have changed since the optics last followed them.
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
            changed: !0,
            edits: [0; _],
            stale: Stale::all(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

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
        self.forget_copy();
    }

    /// Brings up to date the copy that it last updated.
    pub fn update(&mut self, copy: &mut Self) {
        let (changed, width) = (std::mem::take(&mut self.changed), self.size.width as usize);
        if changed == !0 {
            return copy.copy_from(self);
        }
        let rows = copy.cells.chunks_mut(width).zip(self.cells.chunks(width)).enumerate();
        rows.filter(|(y, _)| changed >> y & 1 == 1)
            .for_each(|(_, (old, new))| old.copy_from_slice(new));
    }

    pub fn set_reserved(&mut self, reserved: bool) {
        self.cells.set_reserved(reserved);
    }

    /// Makes the next `update` copy everything, and the optics start afresh.
    pub fn forget_copy(&mut self) {
        (self.changed, self.stale.all) = (!0, true);
        (0..self.size.height).for_each(|y| self.note_edit(y));
    }

    fn note_edit(&mut self, y: i32) {
        self.changed |= 1 << y;
        self.edits[y as usize] = self.edits[y as usize].wrapping_add(1);
    }

    pub fn edits(&self, y: i32) -> u32 {
        self.edits[y as usize]
    }

    /// Remembers a tile as it looks now.
    pub fn recall(&mut self, pos: Pos) {
        self.note_edit(pos.y);
        let tile = &mut self.cells[self.size.index(pos)];
        tile.recalled = Some(tile.apparent());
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
        self.stale = Stale { all: false, ..Stale::all() };
    }
}

impl Index<Pos> for Tiles {
    type Output = Tile;

    fn index(&self, pos: Pos) -> &Tile {
        &self.cells[self.size.index(pos)]
    }
}

impl IndexMut<Pos> for Tiles {
    fn index_mut(&mut self, pos: Pos) -> &mut Tile {
        self.note_edit(pos.y);
        self.stale.some = true;
        self.stale.tiles.insert(pos);
        &mut self.cells[self.size.index(pos)]
    }
}

/// Each distinct tile once, then runs of them row by row as place in `kinds` and length.
#[derive(Serialize, Deserialize)]
struct Packed {
    size: Size,
    kinds: Bounded<Tile, MAX_TILES>,
    runs: Bounded<(u16, u16), MAX_TILES>,
}

impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut packed =
            Packed { size: self.size, kinds: Bounded::default(), runs: Bounded::default() };
        let mut places = HashMap::default();
        for run in self.cells.chunk_by(Tile::eq) {
            let place = *places.entry(run[0]).or_insert_with(|| {
                packed.kinds.push(run[0]);
                packed.kinds.len() as u16 - 1
            });
            packed.runs.push((place, run.len() as u16));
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
            && runs.iter().all(|&(place, _)| usize::from(place) < kinds.len());
        if !fits {
            return Err(de::Error::custom("a floor's tiles do not match its size"));
        }
        let cells = runs.iter().flat_map(|&(place, length)| {
            std::iter::repeat_n(kinds[usize::from(place)], length.into())
        });
        Ok(Self { size, cells: cells.collect(), changed: !0, edits: [0; _], stale: Stale::all() })
    }
}
