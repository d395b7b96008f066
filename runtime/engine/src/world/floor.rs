//! One floor of the dungeon, with all that is on it.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorFlags, ActorId, Counters, Letter, MAX_GODS, Object, ObjectId, Place, Tile, Tiles,
    is_default,
};
use crate::base::{Arena, BitGrid, BoundedVec, Pos, Rect, Size};
use crate::content::{GodId, RegionId, TerrainId, VaultId, VendorId};

pub const MAX_ACTORS: usize = 200;
/// The most creatures on one floor that a `spawn` without a reward has brought.
pub const MAX_SUMMONS: usize = 60;
pub const MAX_OBJECTS: usize = 1024;
pub const MAX_FLOORS: usize = 255;
pub const MAX_ROOMS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct Floor {
    #[serde(rename = "plan")]
    pub info: FloorInfo,
    pub tiles: Tiles,
    pub rooms: BoundedVec<Room, MAX_ROOMS>,
    pub actors: Arena<Actor, MAX_ACTORS>,
    pub objects: Arena<Object, MAX_OBJECTS>,
    /// The items on the ground as the hero last saw them.
    #[serde(rename = "recalled")]
    pub remembered: BoundedVec<Object, MAX_OBJECTS>,
    /// The monsters' counters, and the hero's counters for this floor.
    #[serde(rename = "ledger")]
    pub counters: Counters,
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
    pub mirages: ArrayVec<(Pos, TerrainId), 16>,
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
}

/// Data that is derived from the rest of a floor and kept for speed. It is never saved.
#[derive(Clone, Default)]
pub struct FloorCache {
    /// The tiles that a real, living creature stands on.
    pub occupied: BitGrid,
    pub covered: BitGrid,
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
    pub non_foes: ArrayVec<u8, MAX_ACTORS>,
}

pub type Lamps = ArrayVec<Lamp, 24>;

#[derive(Clone, Copy, PartialEq)]
pub struct Lamp {
    pub pos: Pos,
    /// Negative for darkness.
    pub radius: i32,
    pub radiance: i32,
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
        };
        Self {
            info,
            tiles: Tiles::filled(size, region.built_of.wall),
            rooms: BoundedVec::default(),
            actors: Arena::default(),
            objects: Arena::default(),
            remembered: BoundedVec::default(),
            counters: Counters::default(),
            cache: FloorCache::default(),
        }
    }

    /// As `clone_from`, but it allocates nothing, and the cache must then be rebuilt.
    pub fn copy_from(&mut self, source: &Self) {
        let Self { info, tiles, rooms, actors, objects, remembered, counters, cache: _ } = source;
        self.info.clone_from(info);
        self.tiles.copy_from(tiles);
        self.rooms.clone_from(rooms);
        self.actors.clone_from(actors);
        self.objects.clone_from(objects);
        self.remembered.clone_from(remembered);
        self.counters.clone_from(counters);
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
        self.tiles.get(pos).is_some_and(|tile| !tile.is_obstacle())
            && !self.cache.occupied.contains(pos)
    }

    pub fn is_obstacle(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_none_or(Tile::is_obstacle)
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
            self.tiles.cells().iter().enumerate().filter(|(_, tile)| tile.cover.is_some())
        {
            cache.covered.insert(self.size().pos(index));
        }
        self.cache = cache;
    }
}
