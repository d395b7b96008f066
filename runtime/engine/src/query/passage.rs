//! Which tiles a creature can enter. The hero, monsters and automatic travel all use this rule.

use super::{Scope, flag};
use crate::base::{Dir, Pos};
use crate::content::{Flag, TerrainId};
use crate::world::{ActorId, Floor, HERO, World};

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

/// Whether a creature can enter a tile, going by how the tile looks. The floor's edge stops
/// everyone.
pub fn passage_at(world: &World, id: ActorId, pos: Pos) -> Passage {
    let floor = &world.floor;
    match floor.tiles.get(pos) {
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
