//! What is built into the rooms: stairs, stalls, patches and features.
//!
//! Nothing solid or hazardous goes where it would part the safe tiles, so no floor is ever thrown away.

use super::population::ARRIVAL_PEACE;
use super::spots::{can_be_passed, is_safe};
use super::{Site, fittings, scope};
use crate::base::{BitGrid, Dir, Pos, Rect};
use crate::content::*;
use crate::query::Drawn;
use crate::world::*;

pub fn furnish(site: &mut Site) {
    place_stairs(site);
    place_stalls(site);
    for patch in site.region.patches {
        for _ in 0..scope().amount(site.rolling(), &patch.count) {
            spill(site, patch);
        }
    }
    for lot in site.region.features {
        for drawn in scope().draw_lot(site.rolling(), lot) {
            if let Drawn::Terrain(terrain) = drawn {
                place_feature(site, terrain);
            }
        }
    }
}

fn place_stairs(site: &mut Site) {
    let (campaign, masonry) = (site.world.campaign, &site.region.built_of);
    let depth = site.world.floor.info.depth;
    let floor = &site.world.floor;
    let vaults = floor.rooms.iter().filter(|room| room.vault.is_some());
    let is_quiet = |pos| vaults.clone().all(|room| !room.bounds.grown(ARRIVAL_PEACE).contains(pos));
    let start = in_the_open(site, is_quiet).expect("every floor has an ordinary room");
    let way_back = if depth == 1 { campaign.exit.unwrap_or(masonry.floor) } else { masonry.up };
    install(site, start, way_back);
    site.world.floor.info.start = start;
    site.world.actor_mut(HERO).pos = start;

    if depth < campaign.floors {
        let rooms = site.world.floor.rooms.iter().filter(|room| room.vault.is_none());
        let farthest = rooms.map(|room| room.center.distance(start)).max().unwrap_or(0);
        let down = in_the_open(site, |pos| 3 * pos.distance(start) >= 2 * farthest)
            .expect("a room has more than one tile");
        install(site, down, masonry.down);
        site.world.floor.info.down = Some(down);
    }
}

fn place_stalls(site: &mut Site) {
    for &vendor in site.world.campaign.get().index.vendors {
        if scope().holds(site.rolling(), &vendor.condition.test)
            && !site.world.floor.info.stalls.is_full()
            && let Some(pos) = in_the_open(site, |_| true)
        {
            install(site, pos, vendor.terrain);
            site.world.floor.info.stalls.push((pos, vendor));
        }
    }
}

/// A tile with floor all round that is as `wished`, or the nearest thing that the floor has.
fn in_the_open(site: &Site, wished: impl Fn(Pos) -> bool) -> Option<Pos> {
    let (floor, plain) = (&site.world.floor, site.region.built_of.floor);
    let is_clear = |pos: Pos| {
        is_unused(site, pos) && pos.neighbors().all(|near| site.tile(near).ground == plain)
    };
    let is_start = |pos| pos == floor.info.start;
    site.find_spot(|pos| is_clear(pos) && wished(pos))
        .or_else(|| site.find_spot(|pos| is_unused(site, pos) && wished(pos)))
        .or_else(|| site.find_spot(|pos| site.tile(pos).ground == plain && !is_start(pos)))
}

/// Places something that must stay easy to see and to reach.
fn install(site: &mut Site, pos: Pos, terrain: TerrainId) {
    site.paint(pos, terrain);
    for near in Rect::around(pos, 1).tiles() {
        site.kept_clear.insert(near);
    }
}

fn is_unused(site: &Site, pos: Pos) -> bool {
    let tile = site.tile(pos);
    tile.ground == site.region.built_of.floor
        && tile.room.is_some()
        && !site.kept_clear.contains(pos)
}

/// Whether terrain can go on a tile and leave every other within reach.
fn fits(site: &Site, pos: Pos, terrain: TerrainId) -> bool {
    let floor = &site.world.floor;
    let around = || pos.neighbors().map(|near| floor.tiles[near]);
    let by_doorway = || around().any(|tile| tile.room.is_none() && tile.ground.is_crossable());
    let walls_in_hazard = || terrain.solid && around().any(|tile| tile.ground.hazard);
    is_safe(terrain) || can_be_passed(floor, pos) && !by_doorway() && !walls_in_hazard()
}

fn place_feature(site: &mut Site, terrain: TerrainId) {
    if terrain.opens.is_some() {
        return fittings::hang_door(site, terrain);
    }
    let suits = |pos| {
        is_unused(site, pos) && fits(site, pos, terrain) && fittings::suits(site, pos, terrain)
    };
    if let Some(pos) = site.find_spot(suits) {
        fittings::place_partner(site, pos, terrain);
        install(site, pos, terrain);
    }
}

/// Grows one blot outward from a random tile.
fn spill(site: &mut Site, patch: &Patch) {
    let Some(seed) = site.find_spot(|pos| is_unused(site, pos)) else { return };
    let size = scope().amount(site.rolling(), &patch.size).max(0) as usize;
    let (mut blot, mut rim) = (Vec::new(), vec![seed]);
    while blot.len() < size && !rim.is_empty() {
        // A tile is on the rim once for each neighbour in the blot, which keeps the blot rounded.
        let pos = rim.swap_remove(site.random().below(rim.len()));
        if is_unused(site, pos) && fits(site, pos, patch.terrain) {
            site.paint(pos, patch.terrain);
            blot.push(pos);
            rim.extend(Dir::ALL[..4].iter().map(|&dir| pos.step(dir)));
        }
    }
    let Some(core) = patch.core else { return };
    let mut inside = BitGrid::default();
    blot.iter().for_each(|&pos| _ = inside.insert(pos));
    for pos in blot {
        if pos.neighbors().all(|near| inside.contains(near)) && fits(site, pos, core) {
            site.paint(pos, core);
        }
    }
}
