//! The player's field of view, and the memory that it leaves.

use arrayvec::ArrayVec;

use super::*;
use crate::base::Pos;
use crate::base::fov::{self, FieldOfView, Line, REACH};
use crate::content::*;
use crate::query;
use crate::world::*;

/// Brings the field of view up to date, if the eye, its light or the terrain has changed.
pub fn look(world: &mut World) {
    let eyes = world.player.progress.controlled;
    let eye = world.actor(eyes).pos;
    let sight = query::stat(world, eyes, CoreStat::Sight);
    let (darkvision, graded) =
        (query::flag(world, eyes, Flag::Darkvision), query::has_brightness(world));
    let light = if darkvision { sight } else { query::stat(world, eyes, CoreStat::Light) };
    let lamps = if graded { query::lamps(world, eye, sight) } else { Lamps::new() };
    let World { floor: Floor { tiles, cache, .. }, optics, .. } = world;
    let before = cache.viewpoint.replace((eye, sight, light));
    if before == Some((eye, sight, light)) && cache.lamps == lamps {
        return;
    }
    optics.follow(tiles);
    let size = tiles.size();
    let on_floor = fov::stretch(-eye.x.min(REACH), (size.width - 1 - eye.x).min(REACH));
    let mut rows = ArrayVec::<_, { 2 * REACH as usize + 1 }>::new();
    for (middle, in_line) in FieldOfView::cast(eye, sight, |line, _| optics.clear(line))
        .rows()
        .filter(|&(middle, _)| size.contains(middle))
    {
        let (in_line, shining) = (in_line & on_floor, optics.shining(eye, middle));
        let visible = match graded && !darkvision {
            true => bright_enough(tiles, &lamps, eye, middle, in_line, shining),
            false => in_line & (shining | fov::chord(light, middle.y - eye.y)),
        };
        // Unless the terrain has changed, what was in view already is remembered rightly.
        let first = middle.offset(-REACH, 0);
        let seen = before.map_or(0, |_| cache.visible.run(first));
        Line::Across(middle).tiles(visible & !seen).for_each(|pos| tiles.recall(pos));
        rows.push((first, in_line, visible));
    }
    cache.lamps = lamps;
    cache.in_line.clear();
    cache.visible.clear();
    for (first, in_line, visible) in rows {
        cache.in_line.insert_run(first, in_line);
        cache.visible.insert_run(first, visible);
    }
    // In the dark, what is within arm's reach is felt.
    eye.neighbors().filter(|_| graded).for_each(|pos| tiles.recall(pos));
}

/// The tiles of a row that have more light than darkness.
fn bright_enough(
    tiles: &Tiles,
    lamps: &Lamps,
    eye: Pos,
    middle: Pos,
    in_line: u64,
    shining: u64,
) -> u64 {
    let opaque = |pos| tiles.get(pos).is_none_or(Tile::is_opaque);
    Line::Across(middle).tiles(in_line).fold(0, |visible, pos| {
        let bit = pos.x - middle.x + REACH;
        let reaches = |lamp| lamp == eye || query::clear_line(lamp, pos, opaque).is_some();
        let bright =
            pos == eye || (shining >> bit & 1) as i32 + query::lamplight(lamps, pos, reaches) > 0;
        visible | u64::from(bright) << bit
    })
}

/// Replaces the memory of the items on the tiles that `seen` picks.
pub fn recall_items(floor: &mut Floor, seen: impl Fn(&FloorCache, Pos) -> bool) {
    let Floor { recalled, objects, cache, .. } = floor;
    let is_seen = |object: &Object| matches!(object.place, Place::Ground(pos) if seen(cache, pos));
    recalled.retain(|object| !is_seen(object));
    for (_, object) in objects.iter().filter(|(_, object)| is_seen(object)) {
        recalled.push(*object);
    }
}

/// Sees through a tile's disguise.
pub fn uncover(sim: &mut Sim, pos: Pos) {
    let tile = &mut sim.world.floor.tiles[pos];
    if tile.apparent() != tile.ground {
        tile.found = true;
        tile.recalled = Some(tile.ground);
        let ground = tile.ground;
        sim.tell(Event::Found(ground));
    }
}

/// Makes a tile look like other terrain. If there are too many mirages, the oldest ends.
pub fn show_mirage(floor: &mut Floor, pos: Pos, terrain: TerrainId) {
    let mirages = &mut floor.info.mirages;
    mirages.retain(|(at, _)| *at != pos);
    if mirages.is_full() {
        mirages.remove(0);
    }
    mirages.push((pos, terrain));
}

/// Ends the mirage on a tile. Returns whether there was one.
pub fn fade_mirage(sim: &mut Sim, pos: Pos) -> bool {
    let Some(terrain) = sim.world.floor.mirage_at(pos) else { return false };
    sim.world.floor.info.mirages.retain(|(at, _)| *at != pos);
    sim.tell(Event::MirageFaded(terrain));
    true
}

/// Shows a tile, if it can be crossed, and the walls around it.
pub fn reveal_layout(tiles: &mut Tiles, pos: Pos) {
    if tiles[pos].ground.is_crossable() {
        pos.neighbors().chain([pos]).for_each(|near| tiles.recall(near));
    }
}

pub fn reveal_map(sim: &mut Sim) {
    let tiles = &mut sim.world.floor.tiles;
    tiles.size().interior().tiles().for_each(|pos| reveal_layout(tiles, pos));
    sim.tell(Event::MapRevealed);
}

pub fn set_lit(floor: &mut Floor, pos: Pos, lit: bool) {
    floor.tiles[pos].lit = lit;
    floor.cache.viewpoint = None;
}

/// Lists every monster and item on the floor.
pub fn report(sim: &mut Sim) {
    recall_items(&mut sim.world.floor, |_, _| true);
    let Sim { world, events, .. } = sim;
    let from = world.actor(world.player.progress.controlled).pos;
    events.push(Event::Report);
    for (_, actor) in world.floor.present().filter(|&(id, _)| id != HERO) {
        events.push(Event::Sensed {
            who: query::actor_view_as_if_seen(actor),
            hp: actor.hp(),
            from,
            pos: actor.pos,
        });
    }
    for object in world.floor.recalled.iter().filter(|object| !object.kind.fixed) {
        if let Place::Ground(pos) = object.place {
            events.push(Event::SensedItem { item: query::item_view(world, object), from, pos });
        }
    }
}
