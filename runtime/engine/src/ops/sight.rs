//! The player's field of view, and the map memory that it updates.
//!
//! A tile is visible if it has a line of sight to the player's creature and is lit, either by
//! itself or by that creature's light. `base::fov` gives the lines of sight as a mask for each row,
//! and the light is applied to those masks. Under the `brightness` system, each tile's light is
//! summed instead.

use arrayvec::ArrayVec;

use super::Sim;
use crate::base::Pos;
use crate::base::fov::{self, FieldOfView, Line, REACH};
use crate::content::{CoreStat, Flag, TerrainId};
use crate::query;
use crate::world::{Event, Floor, FloorCache, HERO, Lamps, Object, Place, Tile, Tiles, World};

/// Recomputes the field of view, if the viewer's position, sight or light, or the terrain has
/// changed.
pub fn update_fov(world: &mut World) {
    let viewer = world.player.progress.controlled;
    let eye = world.actor(viewer).pos;
    let sight = query::stat(world, viewer, CoreStat::Sight);
    let (darkvision, has_brightness) =
        (query::flag(world, viewer, Flag::Darkvision), query::has_brightness(world));
    let light = if darkvision { sight } else { query::stat(world, viewer, CoreStat::Light) };
    let lamps = if has_brightness { query::lamps(world, eye, sight) } else { Lamps::new() };
    let World { floor: Floor { tiles, cache, .. }, opacity, .. } = world;
    let before = cache.viewpoint.replace((eye, sight, light));
    if before == Some((eye, sight, light)) && cache.lamps == lamps {
        return;
    }
    opacity.update(tiles);
    let size = tiles.size();
    let on_floor = fov::span(-eye.x.min(REACH), (size.width - 1 - eye.x).min(REACH));
    let mut rows = ArrayVec::<_, { 2 * REACH as usize + 1 }>::new();
    for (middle, in_line) in FieldOfView::cast(eye, sight, |line, _| opacity.transparent(line))
        .rows()
        .filter(|&(middle, _)| size.contains(middle))
    {
        let (in_line, lit) = (in_line & on_floor, opacity.lit(eye, middle));
        let visible = match has_brightness && !darkvision {
            true => bright_enough(tiles, &lamps, eye, middle, in_line, lit),
            false => in_line & (lit | fov::chord(light, middle.y - eye.y)),
        };
        // Tiles that were already visible are remembered correctly, unless the terrain has changed.
        let first = middle.offset(-REACH, 0);
        let seen = before.map_or(0, |_| cache.visible.row_bits(first));
        Line::Row(middle).tiles(visible & !seen).for_each(|pos| tiles.remember(pos));
        rows.push((first, in_line, visible));
    }
    cache.lamps = lamps;
    cache.in_line.clear();
    cache.visible.clear();
    for (first, in_line, visible) in rows {
        cache.in_line.insert_row_bits(first, in_line);
        cache.visible.insert_row_bits(first, visible);
    }
    // Under `brightness`, the hero feels the adjacent tiles even in the dark.
    eye.neighbors().filter(|_| has_brightness).for_each(|pos| tiles.remember(pos));
}

/// The tiles of a row that have more light than darkness.
fn bright_enough(
    tiles: &Tiles,
    lamps: &Lamps,
    eye: Pos,
    middle: Pos,
    in_line: u64,
    lit: u64,
) -> u64 {
    let opaque = |pos| tiles.get(pos).is_none_or(Tile::is_opaque);
    Line::Row(middle).tiles(in_line).fold(0, |visible, pos| {
        let bit = pos.x - middle.x + REACH;
        let reaches = |lamp| lamp == eye || query::clear_line(lamp, pos, opaque).is_some();
        let bright =
            pos == eye || (lit >> bit & 1) as i32 + query::lamplight(lamps, pos, reaches) > 0;
        visible | u64::from(bright) << bit
    })
}

/// Replaces the memory of the items on the tiles that `seen` picks.
pub fn remember_items(floor: &mut Floor, seen: impl Fn(&FloorCache, Pos) -> bool) {
    let Floor { remembered, objects, cache, .. } = floor;
    let is_seen = |object: &Object| matches!(object.place, Place::Ground(pos) if seen(cache, pos));
    remembered.retain(|object| !is_seen(object));
    for (_, object) in objects.iter().filter(|(_, object)| is_seen(object)) {
        remembered.push(*object);
    }
    super::disguises::remember_posers(floor);
}

/// Sees through a tile's disguise.
pub fn uncover(sim: &mut Sim, pos: Pos) {
    let tile = &mut sim.world.floor.tiles[pos];
    if tile.apparent() != tile.ground {
        tile.found = true;
        tile.remembered = Some(tile.ground);
        let ground = tile.ground;
        sim.emit(Event::Found(ground));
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
    sim.emit(Event::MirageFaded(terrain));
    true
}

/// Shows a tile, if it can be crossed, and the walls around it.
pub fn reveal_layout(tiles: &mut Tiles, pos: Pos) {
    if tiles[pos].ground.is_crossable() {
        pos.neighbors().chain([pos]).for_each(|near| tiles.remember(near));
    }
}

pub fn reveal_map(sim: &mut Sim) {
    let tiles = &mut sim.world.floor.tiles;
    tiles.size().interior().tiles().for_each(|pos| reveal_layout(tiles, pos));
    sim.world.floor.info.mapped = true;
    sim.emit(Event::MapRevealed);
}

pub fn set_lit(floor: &mut Floor, pos: Pos, lit: bool) {
    floor.tiles[pos].lit = lit;
    floor.cache.viewpoint = None;
}

/// Lists every monster and item on the floor.
pub fn report(sim: &mut Sim) {
    remember_items(&mut sim.world.floor, |_, _| true);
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
    for object in world.floor.remembered.iter().filter(|object| !object.kind.fixed) {
        if let Place::Ground(pos) = object.place {
            events.push(Event::SensedItem { item: query::item_view(world, object), from, pos });
        }
    }
}
