//! Changing tiles, without ever disconnecting the floor.

use arrayvec::ArrayVec;

use super::{Sim, covers, items};
use crate::base::fov::FieldOfView;
use crate::base::{BitGrid, Dir, Pathfinder, Pos, Rect};
use crate::content::TerrainId;
use crate::query::{self, Scope};
use crate::world::{Floor, HERO, Place, Tile, Tiles, World};

/// Changes the ground without any of the checks of `paint`, as opening a door does.
pub fn set_ground(floor: &mut Floor, pos: Pos, ground: TerrainId) {
    let tile = &mut floor.tiles[pos];
    (tile.ground, tile.found) = (ground, false);
    floor.cache.sound_map_is_current = false;
    floor.info.ways_changed |= ground.key.is_some();
    covers::clear(floor, pos, |cover| !covers::can_bear(ground, cover));
    floor.cache.viewpoint = None;
}

/// Changes the ground, unless that would remove stairs or something needed, crush a creature or
/// disconnect the floor. Returns the old ground if it changed.
pub fn paint(sim: &mut Sim, pos: Pos, ground: TerrainId) -> Option<TerrainId> {
    paint_by(sim, pos, ground, None)
}

/// As `paint`, for the rule or action with a key. Needed terrain gives way to those that mean to change it.
pub fn paint_by(sim: &mut Sim, pos: Pos, ground: TerrainId, key: Option<u64>) -> Option<TerrainId> {
    let (world, floor) = (&sim.world, &sim.world.floor);
    let old = floor.tiles.get(pos)?.ground;
    if old == ground || !floor.size().interior().contains(pos) || is_kept(world, pos, key) {
        return None;
    }
    let is_obstacle = !ground.is_crossable() || ground.key.is_some();
    let shuts = old.is_crossable()
        && !is_way_on(world, ground)
        && (is_way_on(world, old) || !ground.is_crossable());
    let allowed = match (old.is_crossable(), ground.is_crossable()) {
        _ if shuts => {
            !(is_obstacle && floor.cache.occupied.contains(pos)
                || is_near_machine(floor, pos)
                || is_bridge(world, &mut sim.paths, pos))
        }
        // A pocket in the rock could trap whoever is teleported there.
        (false, true) => pos.neighbors().any(|near| floor.tiles[near].ground.is_crossable()),
        _ => true,
    };
    allowed.then(|| {
        replace(sim, pos, ground);
        old
    })
}

fn is_way_on(world: &World, ground: TerrainId) -> bool {
    query::is_free_ground(world, ground) && !ground.is_barrier()
}

/// Whether a tile's ground must stay as it is.
fn is_kept(world: &World, pos: Pos, key: Option<u64>) -> bool {
    let floor = &world.floor;
    let old = floor.tiles[pos].ground;
    // A plate under the hero is about to be worked, so its own rules may remove it.
    let is_control = pos != world.hero().pos
        && floor.ready_parts().any(|it| it.pos == pos && it.actor.is_none() && it.object.is_none());
    old.fixed
        || old.stairs.is_some()
        || pos == floor.info.start
        || floor.stall_at(pos).is_some()
        || is_control
        || old.needed && !key.is_some_and(|key| old.changed_by.contains(&key))
}

/// The build has proved a machine with its tiles as they are, so none is shut until its work is done.
fn is_near_machine(floor: &Floor, pos: Pos) -> bool {
    floor
        .ready_parts()
        .any(|part| floor.rooms[usize::from(part.room)].bounds.grown(2).contains(pos))
}

/// Changes the ground and its light with no checks. A wall pushes aside the items on its tile, and so
/// does anything else that would keep the hero from a needed one.
pub fn replace(sim: &mut Sim, pos: Pos, ground: TerrainId) {
    let old = sim.world.floor.tiles[pos].ground;
    set_ground(&mut sim.world.floor, pos, ground);
    if let Some(radius) = old.glow.max(ground.glow).filter(|_| old.glow != ground.glow) {
        let dark = Scope::of(HERO).amount(sim.world.mean(), &sim.world.floor.info.region.dark);
        relight(&mut sim.world.floor, pos, radius, dark >= 100);
    }
    for slot in (0..sim.world.floor.objects.slots()).filter(|_| !ground.is_way()) {
        let Some(id) = sim.world.floor.objects.handle(slot) else { continue };
        let object = sim.world.object(id);
        let is_buried = ground.opaque && !ground.is_crossable();
        if object.place == Place::Ground(pos) && (is_buried || object.is_needed()) {
            let aside = items::resting_place(sim, pos);
            items::move_to(sim, id, aside);
        }
    }
}

/// Updates the light around glowing terrain that has come or gone. A tile goes dark only in a
/// corridor or a dark room.
fn relight(floor: &mut Floor, lamp: Pos, radius: i32, are_rooms_dark: bool) {
    let interior = floor.size().interior();
    let mut lit = BitGrid::default();
    for source in Rect::around(lamp, radius + crate::content::MAX_GLOW).clipped(interior).tiles() {
        let Some(glow) = floor.tiles[source].ground.glow else { continue };
        shine(&floor.tiles, source, glow, &mut lit);
    }
    for pos in Rect::around(lamp, radius).clipped(interior).tiles() {
        let tile = &mut floor.tiles[pos];
        let room = tile.room.map(|room| &floor.rooms[usize::from(room)]);
        let dark = room.is_none_or(|room| room.vault.map_or(are_rooms_dark, |vault| vault.dark));
        tile.lit = lit.contains(pos) || tile.lit && !dark;
    }
}

/// Whether blocking this tile would part its crossable neighbours, or cut off terrain that has actions.
/// A lock beside it must still be reached, but is no way round.
fn is_bridge(world: &World, paths: &mut Pathfinder, pos: Pos) -> bool {
    let ground = |at: Pos| world.floor.tiles.get(at).map(|tile| tile.ground).filter(|_| at != pos);
    let is_way = |at: Pos| ground(at).is_some_and(|ground| is_way_on(world, ground));
    let strands = |near: Pos| {
        let terrain = world.floor.tiles[near].ground;
        (terrain.needed || !terrain.actions.is_empty()) && !near.neighbors().any(is_way)
    };
    let matters = |&near: &Pos| ground(near).is_some_and(|ground| ground.is_firm());
    let mut unreached: ArrayVec<Pos, 8> = pos.neighbors().filter(matters).collect();
    let Some(first) = unreached.iter().position(|&near| is_way(near)) else { return true };
    let first = unreached.remove(first);
    let is_joined = unreached.is_empty()
        || paths
            .flood_with(first, |at| {
                unreached.retain(|near| *near != at);
                (unreached.is_empty() || is_way(at)).then_some(unreached.is_empty())
            })
            .is_some();
    !is_joined || pos.neighbors().any(strands)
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
