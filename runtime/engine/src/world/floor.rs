//! One floor of the dungeon, with all that is on it.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{
    Actor, ActorFlags, ActorId, Counters, Letter, LockId, MAX_GODS, Object, ObjectId, Parts, Place,
    Tile, Tiles, is_default,
};
use crate::base::{Arena, BitGrid, BoundedVec, Pos, Rect, ReservedVec, Size};
use crate::content::{GodId, RegionId, TerrainId, VaultId, VendorId};

/// The most creatures on one floor, summons aside. Past that, a newcomer takes the place of one that is far away.
pub const MAX_RESIDENTS: usize = 200;
/// Room for the residents and each side's summons, and for those that they replace until the cascade ends.
pub const MAX_ACTORS: usize = 1024;
pub(super) const RESERVED_ACTORS: usize = MAX_RESIDENTS + 4 * MAX_SUMMONS;
/// The most creatures of one side, on one floor, that a `spawn` without a reward has brought.
pub const MAX_SUMMONS: usize = 60;
/// A floor with more piles of items than this loses its least valuable ones that are out of sight.
pub const ROOMY_OBJECTS: usize = 2048;
/// Room for those, and for a pile on every tile of the largest floor.
const MAX_OBJECTS: usize = 16_384;
const RESERVED_OBJECTS: usize = 1024;
const MAX_MIRAGES: usize = 64;
pub const MAX_FLOORS: usize = 255;
pub const MAX_ROOMS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct Floor {
    #[serde(rename = "plan")]
    pub info: FloorInfo,
    pub tiles: Tiles,
    pub rooms: BoundedVec<Room, MAX_ROOMS>,
    pub actors: Arena<Actor, MAX_ACTORS, RESERVED_ACTORS>,
    pub objects: Arena<Object, MAX_OBJECTS, RESERVED_OBJECTS>,
    /// The items on the ground as the hero last saw them.
    #[serde(rename = "recalled")]
    pub remembered: ReservedVec<Object, RESERVED_OBJECTS>,
    /// The monsters' counters, and the hero's counters for this floor.
    #[serde(rename = "ledger")]
    pub counters: Counters,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub parts: Parts,
    #[serde(skip)]
    pub cache: FloorCache,
}

/// The parts of a floor that are small and of fixed size.
#[derive(Clone, Serialize, Deserialize)]
pub struct FloorInfo {
    pub depth: i32,
    pub region: RegionId,
    /// Where one arrives from above.
    pub start: Pos,
    /// The stairs down, on every floor but the last.
    pub down: Option<Pos>,
    pub stalls: ArrayVec<(Pos, VendorId), 16>,
    /// The god whose temple is here.
    pub patron: Option<GodId>,
    /// The favor that each god has given here.
    pub favor_given: ArrayVec<(GodId, i32), MAX_GODS>,
    pub kills: i32,
    /// The run's count of restocks when this floor was last filled.
    pub restocks: u32,
    /// Terrain that the hero sees and that is not there.
    pub mirages: ArrayVec<(Pos, TerrainId), MAX_MIRAGES>,
    /// Whether something has happened in this turn that may have left the hero with no way on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ways_changed: bool,
    /// Whether its layout has been revealed, so that a known tile need not have been seen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mapped: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Room {
    /// Holds all the tiles whose `room` is this one.
    pub bounds: Rect,
    /// An open tile in it, when it was made.
    pub center: Pos,
    #[serde(default, skip_serializing_if = "is_default")]
    pub vault: Option<VaultId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub entered: bool,
    /// Set for a vault that holds the keys of its own doors.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lock: Option<LockId>,
}

/// Data that is derived from the rest of a floor and kept for speed. It is never saved.
#[derive(Clone, Default)]
pub struct FloorCache {
    /// The tiles that a real, living creature stands on.
    pub occupied: BitGrid,
    pub covered: BitGrid,
    /// The tiles that a wind-up is about to land on.
    pub marked: BitGrid,
    /// Whether `marked` may hold any.
    pub has_marks: bool,
    /// The tiles on which a `grounded` item may lie.
    pub grounded: BitGrid,
    /// The tiles with a line of sight to the player's eyes, lit or not.
    pub in_line: BitGrid,
    pub visible: BitGrid,
    /// The position, sight and light that `in_line` and `visible` were computed for. It is cleared
    /// when terrain changes.
    pub viewpoint: Option<(Pos, i32, i32)>,
    /// The creatures that shed light or darkness, under the `brightness` system.
    pub lamps: Lamps,
    /// Whether the `SoundMap` still matches the ground.
    pub sound_map_is_current: bool,
    /// The slots of the monsters that may be on a side other than `Side::Foe`, in order.
    pub non_foes: ArrayVec<u16, MAX_ACTORS>,
}

pub type Lamps = SmallVec<[Lamp; 32]>;

#[derive(Clone, Copy, PartialEq)]
pub struct Lamp {
    pub pos: Pos,
    /// Negative for darkness.
    pub radius: i32,
    pub radiance: i32,
}

impl FloorCache {
    /// Call this when an item has been put somewhere.
    pub fn note_item(&mut self, object: &Object) {
        if let (Place::Ground(pos), true) = (object.place, object.kind.grounded) {
            self.grounded.insert(pos);
        }
    }
}

impl Floor {
    /// Solid rock, with nobody in it.
    pub fn solid(depth: i32, region: RegionId, size: Size) -> Self {
        let info = FloorInfo {
            depth,
            region,
            start: Pos::new(1, 1),
            down: None,
            stalls: ArrayVec::new(),
            patron: None,
            favor_given: ArrayVec::new(),
            kills: 0,
            restocks: 0,
            mirages: ArrayVec::new(),
            ways_changed: false,
            mapped: false,
        };
        Self {
            info,
            tiles: Tiles::filled(size, region.built_of.wall),
            rooms: BoundedVec::default(),
            actors: Arena::default(),
            objects: Arena::default(),
            remembered: BoundedVec::default(),
            counters: Counters::default(),
            parts: Parts::default(),
            cache: FloorCache::default(),
        }
    }

    /// As `clone_from`, but for the tiles and the cache. It allocates nothing.
    pub fn copy_contents_from(&mut self, source: &Self) {
        let Self { info, tiles: _, rooms, actors, objects, remembered, counters, parts, cache: _ } =
            source;
        self.info.clone_from(info);
        self.rooms.clone_from(rooms);
        self.actors.clone_from(actors);
        self.objects.clone_from(objects);
        self.remembered.clone_from(remembered);
        self.counters.clone_from(counters);
        self.parts.clone_from(parts);
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The real, living creatures.
    pub fn present(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.actors.iter().filter(|(_, actor)| actor.is_present())
    }

    pub fn actor_at(&self, pos: Pos) -> Option<ActorId> {
        if !self.cache.occupied.contains(pos) {
            return None;
        }
        self.present().find(|(_, actor)| actor.pos == pos).map(|(id, _)| id)
    }

    pub fn illusion_at(&self, pos: Pos) -> Option<ActorId> {
        let mut here = self.actors.iter().filter(|(_, actor)| actor.pos == pos);
        here.find(|(_, actor)| {
            actor.flags & (ActorFlags::ILLUSORY | ActorFlags::DEAD) == ActorFlags::ILLUSORY
        })
        .map(|(id, _)| id)
    }

    /// The monster on a tile that passes for an item or terrain.
    pub fn poser_at(&self, pos: Pos) -> Option<ActorId> {
        self.actor_at(pos).filter(|&id| self.actors[id].is_posing())
    }

    /// The items on a tile whose rule sets apply to whoever stands there.
    pub fn grounded_at(&self, pos: Pos) -> impl Iterator<Item = ObjectId> {
        let lying = self.cache.grounded.contains(pos).then(|| self.objects_in(Place::Ground(pos)));
        lying.into_iter().flatten().filter(|(_, object)| object.kind.grounded).map(|(id, _)| id)
    }

    /// Whether a tile is in a gap one tile wide, which is so if it is in no square of four that can be crossed.
    pub fn is_narrow(&self, pos: Pos) -> bool {
        let is_way = |at| self.tiles.get(at).is_some_and(|tile| tile.apparent().is_crossable());
        let is_wide = |(dx, dy)| {
            [(dx, 0), (0, dy), (dx, dy)].into_iter().all(|(x, y)| is_way(pos.offset(x, y)))
        };
        is_way(pos) && ![(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(is_wide)
    }

    /// Whether a wind-up or terrain warns of what is about to happen on a tile.
    #[inline]
    pub fn is_marked(&self, pos: Pos) -> bool {
        self.cache.marked.contains(pos)
            || self.tiles.get(pos).is_some_and(|tile| {
                tile.apparent().warning || tile.has_cover(|cover| cover.warning)
            })
    }

    pub fn mirage_at(&self, pos: Pos) -> Option<TerrainId> {
        self.info.mirages.iter().find(|(at, _)| *at == pos).map(|&(_, terrain)| terrain)
    }

    pub fn objects_in(&self, place: Place) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.objects.iter().filter(move |(_, object)| object.place == place)
    }

    pub fn pack(&self, owner: ActorId) -> impl Iterator<Item = (ObjectId, &Object)> {
        self.objects.iter().filter(move |(_, object)| object.owner() == Some(owner))
    }

    pub fn item_by_letter(&self, owner: ActorId, letter: Letter) -> Option<ObjectId> {
        self.pack(owner).find(|(_, object)| object.letter() == Some(letter)).map(|(id, _)| id)
    }

    pub fn stall_at(&self, pos: Pos) -> Option<VendorId> {
        self.info.stalls.iter().find(|(at, _)| *at == pos).map(|&(_, vendor)| vendor)
    }

    /// Whether a tile is free of obstacles and creatures.
    pub fn is_open(&self, pos: Pos) -> bool {
        !self.is_obstacle(pos) && !self.cache.occupied.contains(pos)
    }

    /// The edge of a floor stops everything, even in a region whose walls are not solid.
    pub fn is_obstacle(&self, pos: Pos) -> bool {
        !self.size().interior().contains(pos) || self.tiles[pos].is_obstacle()
    }

    pub fn is_opaque(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_none_or(Tile::is_opaque)
    }

    /// Works out the cache of a floor that was loaded or drawn tile by tile.
    pub fn rebuild_cache(&mut self) {
        self.tiles.mark_all_stale();
        let mut cache = FloorCache::default();
        for (_, actor) in self.present() {
            cache.occupied.insert(actor.pos);
        }
        for (index, _) in
            self.tiles.cells().iter().enumerate().filter(|(_, tile)| tile.is_covered())
        {
            cache.covered.insert(self.size().pos(index));
        }
        for (_, object) in self.objects.iter() {
            cache.note_item(object);
        }
        self.cache = cache;
    }
}
