//! Changing tiles, without ever disconnecting the floor.

use arrayvec::ArrayVec;

use super::{Sim, covers};
use crate::base::fov::FieldOfView;
use crate::base::{BitGrid, Dir, Pathfinder, Pos, Rect};
use crate::content::TerrainId;
use crate::world::{Floor, Place, Tile, Tiles};

/// Changes the ground without any of the checks of `paint`, as opening a door does.
pub fn set_ground(floor: &mut Floor, pos: Pos, ground: TerrainId) {
    let tile = &mut floor.tiles[pos];
    (tile.ground, tile.found) = (ground, false);
    floor.cache.sound_map_is_current = false;
    covers::clear(floor, pos, |cover| !covers::can_bear(ground, cover));
    floor.cache.viewpoint = None;
}

/// Changes the ground, unless that would remove stairs, bury something or disconnect the floor.
/// Returns the old ground if it changed.
pub fn paint(sim: &mut Sim, pos: Pos, ground: TerrainId) -> Option<TerrainId> {
    let floor = &mut sim.world.floor;
    let old = floor.tiles.get(pos)?.ground;
    let kept = old.fixed
        || old.stairs.is_some()
        || pos == floor.info.start
        || floor.stall_at(pos).is_some();
    if old == ground || kept || !floor.size().interior().contains(pos) {
        return None;
    }
    let in_use = || {
        floor.cache.occupied.contains(pos) || floor.objects_in(Place::Ground(pos)).next().is_some()
    };
    let allowed = match (old.is_crossable(), ground.is_crossable()) {
        (true, false) => !in_use() && !is_bridge(floor, &mut sim.paths, pos),
        // A pocket in the rock could trap whoever is teleported there.
        (false, true) => pos.neighbors().any(|near| floor.tiles[near].ground.is_crossable()),
        _ => true,
    };
    allowed.then(|| {
        set_ground(floor, pos, ground);
        if let Some(radius) = old.glow.max(ground.glow).filter(|_| old.glow != ground.glow) {
            relight(floor, pos, radius);
        }
        old
    })
}

/// Updates the light around glowing terrain that has come or gone. A tile goes dark only in a
/// corridor or a dark room.
fn relight(floor: &mut Floor, lamp: Pos, radius: i32) {
    const BRIGHTEST: i32 = 10;
    let (interior, region) = (floor.size().interior(), floor.info.region);
    let mut lit = BitGrid::default();
    for source in Rect::around(lamp, radius + BRIGHTEST).clipped(interior).tiles() {
        let Some(glow) = floor.tiles[source].ground.glow else { continue };
        shine(&floor.tiles, source, glow, &mut lit);
    }
    for pos in Rect::around(lamp, radius).clipped(interior).tiles() {
        let tile = &mut floor.tiles[pos];
        let room = tile.room.map(|room| &floor.rooms[usize::from(room)]);
        let dark =
            room.is_none_or(|room| room.vault.map_or(region.dark == 100, |vault| vault.dark));
        tile.lit = lit.contains(pos) || tile.lit && !dark;
    }
}

/// Whether blocking this tile would disconnect its crossable neighbours, or cut off terrain that
/// has actions.
pub fn is_bridge(floor: &Floor, paths: &mut Pathfinder, pos: Pos) -> bool {
    let crossable = |at: Pos| {
        at != pos
            && floor.tiles.get(at).is_some_and(|tile| {
                tile.ground.is_crossable() && (at.distance(pos) == 1 || !tile.ground.is_barrier())
            })
    };
    let strands = |near: Pos| {
        !floor.tiles[near].ground.actions.is_empty() && !near.neighbors().any(crossable)
    };
    let mut unreached: ArrayVec<Pos, 8> = pos.neighbors().filter(|&near| crossable(near)).collect();
    let Some(&first) = unreached.first() else { return true };
    let rejoined = paths.flood(first, crossable, |at| {
        unreached.retain(|near| *near != at);
        unreached.is_empty()
    });
    rejoined.is_none() || pos.neighbors().any(strands)
}

/// Digs through the least rock that lies between a tile's room and another room.
pub fn tunnel(sim: &mut Sim, from: Pos, ground: TerrainId) {
    const LONGEST: usize = 80;
    let floor = &sim.world.floor;
    let home = floor.tiles[from].room;
    let interior = floor.size().interior();
    let foreign = |pos: Pos| {
        floor.tiles[pos].room.is_some_and(|room| Some(room) != home)
            && floor.tiles[pos].ground.is_crossable()
    };
    // Old corridors are avoided, or the new passage would only retrace one.
    let diggable = |pos: Pos| {
        interior.contains(pos) && {
            let tile = &floor.tiles[pos];
            !tile.ground.fixed && (tile.ground.solid || tile.room.is_some())
        }
    };
    let Some(end) = sim.paths.flood(from, diggable, foreign) else { return };
    let steps: ArrayVec<Dir, LONGEST> = sim.paths.steps_back(end).take(LONGEST).collect();
    let mut pos = end;
    for dir in steps {
        let (dx, dy) = dir.delta();
        pos = pos.offset(-dx, -dy);
        if sim.world.floor.tiles[pos].ground.solid {
            paint(sim, pos, ground);
        }
    }
}

/// Lights what the glowing terrain among these tiles shines on.
pub fn light_around(tiles: &mut Tiles, lamps: impl IntoIterator<Item = Pos>) {
    let mut lit = BitGrid::default();
    for lamp in lamps {
        let Some(radius) = tiles[lamp].ground.glow else { continue };
        shine(tiles, lamp, radius, &mut lit);
    }
    for pos in lit.iter() {
        tiles[pos].lit = true;
    }
}

fn shine(tiles: &Tiles, lamp: Pos, radius: i32, lit: &mut BitGrid) {
    let opaque = |pos| tiles.get(pos).is_none_or(Tile::is_opaque);
    for pos in FieldOfView::cast_by_tile(lamp, radius, opaque).tiles().filter(|&pos| !opaque(pos)) {
        lit.insert(pos);
    }
}
