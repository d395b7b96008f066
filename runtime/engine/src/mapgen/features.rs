//! What is built into the rooms: stairs, stalls, patches and features.
//!
//! Nothing solid or hazardous is placed where it would disconnect the safe tiles, so a floor never
//! has to be thrown away and made again.

use super::population::START_SAFE_RADIUS;
use super::spots::{can_be_passed, is_safe};
use super::vaults::{self, Marker};
use super::{Generator, crossings, scope, special_features};
use crate::base::{BitGrid, Dir, Pos, Rect};
use crate::content::{Id, Patch, TerrainId};
use crate::query::Drawn;
use crate::world::HERO;

pub fn place_all(generator: &mut Generator) {
    place_stairs(generator);
    place_strays(generator);
    place_stalls(generator);
    crossings::place_all(generator);
    for patch in generator.region.patches {
        for _ in 0..scope().amount(generator.rolling(), &patch.count) {
            grow_patch(generator, patch);
        }
    }
    for lot in generator.region.features {
        for drawn in scope().draw_lot(generator.rolling(), lot) {
            if let Drawn::Terrain(terrain) = drawn {
                place_feature(generator, terrain);
            }
        }
    }
}

fn place_stairs(generator: &mut Generator) {
    let floor = &generator.world.floor;
    let vaults = floor.rooms.iter().filter(|room| room.vault.is_some());
    let is_quiet =
        |pos| vaults.clone().all(|room| !room.bounds.grown(START_SAFE_RADIUS).contains(pos));
    let start = find_open_spot(generator, is_quiet).expect("every floor has an ordinary room");
    let way_back = mark_start(generator, start);
    install(generator, start, way_back);

    if generator.world.floor.info.depth < generator.world.campaign.floors {
        let rooms = generator.world.floor.rooms.iter().filter(|room| room.vault.is_none());
        let farthest = rooms.map(|room| room.center.distance(start)).max().unwrap_or(0);
        let down = find_open_spot(generator, |pos| 3 * pos.distance(start) >= 2 * farthest)
            .expect("a room has more than one tile");
        mark_way_down(generator, down);
        install(generator, down, generator.region.built_of.down);
    }
}

/// Makes a tile the place where the hero arrives, and returns the terrain that belongs there.
pub fn mark_start(generator: &mut Generator, pos: Pos) -> TerrainId {
    let (world, masonry) = (&mut *generator.world, &generator.region.built_of);
    (world.floor.info.start, world.actor_mut(HERO).pos) = (pos, pos);
    if world.floor.info.depth == 1 {
        world.campaign.exit.unwrap_or(masonry.floor)
    } else {
        masonry.up
    }
}

/// Makes a tile the way down and returns its terrain, unless this is the last floor.
pub fn mark_way_down(generator: &mut Generator, pos: Pos) -> Option<TerrainId> {
    let info = &mut generator.world.floor.info;
    info.down = (info.depth < generator.world.campaign.floors).then_some(pos);
    info.down.map(|_| generator.region.built_of.down)
}

/// Places the keys, levers and guardians that the vaults keep elsewhere, away from the start if it can.
fn place_strays(generator: &mut Generator) {
    let (start, wall) = (generator.world.floor.info.start, generator.region.built_of.wall);
    for stray in std::mem::take(&mut generator.strays) {
        // Its terrain may be as solid as a wall.
        let is_aside = |pos| is_unused(generator, pos) && fits(generator, pos, wall);
        let spot = generator
            .find_spot(|pos| is_aside(pos) && pos.distance(start) > START_SAFE_RADIUS)
            .or_else(|| generator.find_spot(is_aside))
            .or_else(|| {
                find_open_spot(generator, |pos| can_be_passed(&generator.world.floor, pos))
            });
        if let Some(pos) = spot {
            let terrain = vaults::lay(generator, Marker { pos, ..stray });
            install(generator, pos, terrain);
        }
    }
}

fn place_stalls(generator: &mut Generator) {
    for &vendor in generator.world.campaign.get().index.vendors {
        if scope().holds(generator.rolling(), &vendor.condition.test)
            && !generator.world.floor.info.stalls.is_full()
            && let Some(pos) = find_open_spot(generator, |_| true)
        {
            install(generator, pos, vendor.terrain);
            generator.world.floor.info.stalls.push((pos, vendor));
        }
    }
}

/// A tile that is `wished` and has plain floor all round it. If there is none, the conditions are
/// relaxed in turn.
fn find_open_spot(generator: &Generator, wished: impl Fn(Pos) -> bool) -> Option<Pos> {
    let (floor, plain) = (&generator.world.floor, generator.region.built_of.floor);
    let is_clear = |pos: Pos| {
        is_unused(generator, pos)
            && pos.neighbors().all(|near| generator.tile(near).ground == plain)
    };
    let is_plain = |pos| generator.tile(pos).ground == plain && pos != floor.info.start;
    // Where no room has space left, it must still not cover a key, lie behind a lock or block a passage.
    let is_spare = |pos| {
        is_plain(pos)
            && !generator.in_vaults.contains(pos)
            && generator.markers.iter().all(|marker| marker.pos != pos)
            && can_be_passed(floor, pos)
    };
    generator
        .find_spot(|pos| is_clear(pos) && wished(pos))
        .or_else(|| generator.find_spot(|pos| is_unused(generator, pos) && wished(pos)))
        .or_else(|| generator.find_spot(is_spare))
        .or_else(|| generator.find_spot(is_plain))
}

/// Places something that must stay easy to see and to reach.
fn install(generator: &mut Generator, pos: Pos, terrain: TerrainId) {
    generator.paint(pos, terrain);
    for near in Rect::around(pos, 1).tiles() {
        generator.kept_clear.insert(near);
    }
}

fn is_unused(generator: &Generator, pos: Pos) -> bool {
    let tile = generator.tile(pos);
    tile.ground == generator.region.built_of.floor
        && tile.room.is_some()
        && !generator.kept_clear.contains(pos)
}

/// Whether terrain can go on a tile and leave every other within reach.
fn fits(generator: &Generator, pos: Pos, terrain: TerrainId) -> bool {
    let floor = &generator.world.floor;
    let around = || pos.neighbors().map(|near| floor.tiles[near]);
    let by_doorway = || around().any(|tile| tile.room.is_none() && tile.ground.is_crossable());
    let walls_in_hazard = || terrain.solid && around().any(|tile| tile.ground.hazard);
    is_safe(terrain) && terrain.key.is_none()
        || can_be_passed(floor, pos) && !by_doorway() && !walls_in_hazard()
}

fn place_feature(generator: &mut Generator, terrain: TerrainId) {
    if terrain.opens.is_some() {
        return special_features::place_door(generator, terrain);
    }
    let suits = |pos| {
        is_unused(generator, pos)
            && fits(generator, pos, terrain)
            && special_features::suits(generator, pos, terrain)
    };
    if let Some(pos) = generator.find_spot(suits) {
        special_features::place_partner(generator, pos, terrain);
        install(generator, pos, terrain);
    }
}

/// Grows one patch outward from a random tile.
fn grow_patch(generator: &mut Generator, patch: &Patch) {
    let Some(seed) = generator.find_spot(|pos| is_unused(generator, pos)) else { return };
    let size = scope().amount(generator.rolling(), &patch.size).max(0) as usize;
    let (mut grown, mut rim) = (Vec::new(), vec![seed]);
    while grown.len() < size && !rim.is_empty() {
        // A tile is listed in the rim once for each neighbour in the patch, which keeps the patch
        // rounded.
        let pos = rim.swap_remove(generator.random().below(rim.len()));
        if is_unused(generator, pos) && fits(generator, pos, patch.terrain) {
            generator.paint(pos, patch.terrain);
            grown.push(pos);
            rim.extend(Dir::STRAIGHT.iter().map(|&dir| pos.step(dir)));
        }
    }
    let Some(core) = patch.core else { return };
    let mut inside = BitGrid::default();
    grown.iter().for_each(|&pos| _ = inside.insert(pos));
    for pos in grown {
        if pos.neighbors().all(|near| inside.contains(near)) && fits(generator, pos, core) {
            generator.paint(pos, core);
        }
    }
}
