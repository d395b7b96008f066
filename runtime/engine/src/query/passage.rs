//! Which tiles a creature can enter. The hero, monsters and automatic travel all use this rule.

use super::{Scope, flag};
use crate::base::{Dir, Pos};
use crate::content::{Flag, TerrainId};
use crate::world::{ActorId, Floor, HERO, ObjectId, World};

/// The thickest wall that phasing crosses.
const PHASE_REACH: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Passage {
    Blocked(TerrainId),
    /// A step opens it, and a second enters.
    Closed,
    /// `cost` is the percent of a step's time that entering takes.
    Open {
        cost: i32,
        hazard: Option<TerrainId>,
    },
}

/// Whether a creature can enter a ground and its covers, and at what cost.
pub fn passage(
    world: &World,
    id: ActorId,
    ground: TerrainId,
    covers: impl IntoIterator<Item = TerrainId>,
) -> Passage {
    let (mut cost, mut hazard) = (100, None);
    for terrain in std::iter::once(ground).chain(covers) {
        if terrain.bars.as_ref().is_some_and(|bars| Scope::of(id).holds(world.mean(), &bars.test)) {
            return Passage::Blocked(terrain);
        }
        if terrain.opens.is_some() && can_open(world, id, terrain) {
            return Passage::Closed;
        }
        if (terrain.solid || terrain.opens.is_some())
            && (terrain.fixed || !flag(world, id, Flag::Burrowing))
        {
            return Passage::Blocked(terrain);
        }
        if (terrain.hazard || terrain.cost != 100) && !Scope::of(id).is_spared(world, terrain) {
            cost = cost * terrain.cost / 100;
            hazard = hazard.or(terrain.hazard.then_some(terrain));
        }
    }
    Passage::Open { cost, hazard }
}

fn can_open(world: &World, id: ActorId, door: TerrainId) -> bool {
    let fits = |key| id == HERO && world.floor.pack(id).any(|(_, held)| held.kind == key);
    !flag(world, id, Flag::Handless) && door.key.is_none_or(fits)
}

/// The key in a creature's pack that opens the door on a tile.
pub fn key_for(world: &World, id: ActorId, pos: Pos) -> Option<ObjectId> {
    world.floor.pack(id).find(|(_, held)| world.floor.unlocks(held, pos)).map(|(key, _)| key)
}

/// Whether a creature has keys of the kind that a door takes, and none of them belongs to this one.
#[inline]
pub fn lacks_key(world: &World, id: ActorId, pos: Pos, door: TerrainId) -> bool {
    door.key.is_some() && can_open(world, id, door) && key_for(world, id, pos).is_none()
}

/// Whether the hero can come and go over some ground, with no key and no help.
pub fn is_free_ground(world: &World, ground: TerrainId) -> bool {
    let bars = |bars: &crate::content::Condition| Scope::of(HERO).holds(world.mean(), &bars.test);
    ground.is_firm() && ground.key.is_none() && !ground.bars.is_some_and(bars)
}

/// The same of a tile, which must not hide behind the look of a wall. Covers pass, so they do not count.
pub fn is_free(world: &World, pos: Pos) -> bool {
    world.floor.size().interior().contains(pos) && {
        let tile = &world.floor.tiles[pos];
        is_free_ground(world, tile.ground) && tile.apparent().is_crossable()
    }
}

/// The hole on a tile that a creature would fall down.
pub fn hole_for(world: &World, id: ActorId, pos: Pos) -> Option<TerrainId> {
    world.floor.tiles[pos]
        .find_terrain(|terrain| terrain.falls && !Scope::of(id).is_spared(world, terrain))
}

/// Whether an ending depends on a monster, or on what it carries.
pub fn is_needed(world: &World, id: ActorId) -> bool {
    let kind = world.actor(id).true_kind();
    kind.is_some_and(|kind| kind.needed || world.floor.pack(id).any(|(_, held)| held.is_needed()))
}

/// Whether a creature can enter a tile, going by how the tile looks. The floor's edge stops
/// everyone.
pub fn passage_at(world: &World, id: ActorId, pos: Pos) -> Passage {
    let floor = &world.floor;
    match floor.tiles.get(pos) {
        Some(tile) if lacks_key(world, id, pos, tile.apparent()) => {
            Passage::Blocked(tile.apparent())
        }
        Some(tile) if floor.size().interior().contains(pos) => {
            passage(world, id, tile.apparent(), tile.covers())
        }
        _ => Passage::Blocked(floor.info.region.built_of.wall),
    }
}

/// The open tile on the far side of the wall that a creature faces.
pub fn beyond_wall(floor: &Floor, from: Pos, dir: Dir) -> Option<Pos> {
    let ahead = from.ray(from.step(dir)).take(PHASE_REACH + 1);
    ahead
        .take_while(|&pos| floor.size().contains(pos))
        .find(|&pos| !floor.is_obstacle(pos))
        .filter(|&pos| floor.is_open(pos))
}
