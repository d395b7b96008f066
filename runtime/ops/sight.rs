//! The player's field of view, and the memory that it leaves.

use super::*;
use crate::base::{Pos, fov};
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
    let Floor { tiles, cache, .. } = &mut world.floor;
    let before = cache.viewpoint.replace((eye, sight, light));
    if before == Some((eye, sight, light)) && cache.lamps == lamps {
        return;
    }
    cache.lamps = lamps;
    let seen = std::mem::take(&mut cache.visible);
    if graded && !darkvision {
        let (lamps, opaque) =
            (cache.lamps.clone(), |pos| tiles.get(pos).is_none_or(Tile::is_opaque));
        survey(tiles, cache, eye, sight, |pos, is_opaque| {
            let in_line = |lamp| lamp == eye || query::clear_line(lamp, pos, opaque).is_some();
            pos == eye
                || i32::from(shines(tiles, eye, pos, is_opaque))
                    + query::lamplight(&lamps, pos, in_line)
                    > 0
        });
    } else {
        survey(tiles, cache, eye, sight, |pos, is_opaque| {
            eye.within(pos, light) || shines(tiles, eye, pos, is_opaque)
        });
    }
    // Unless the terrain has changed, what was in view already is remembered rightly.
    let mut fresh = cache.visible.clone();
    before.inspect(|_| fresh.subtract(&seen));
    // In the dark, what is within arm's reach is felt.
    for pos in fresh.iter().chain(eye.neighbors().filter(|_| graded)) {
        tiles[pos].recalled = Some(tiles[pos].apparent());
    }
}

/// Finds the tiles in line with the eye, and those of them that are lit enough to see.
fn survey(
    tiles: &Tiles,
    cache: &mut FloorCache,
    eye: Pos,
    sight: i32,
    is_lit: impl Fn(Pos, bool) -> bool,
) {
    cache.in_line.clear();
    let (size, opaque) = (tiles.size(), |pos| tiles.get(pos).is_none_or(Tile::is_opaque));
    fov::cast(eye, sight, opaque, |pos, is_opaque| {
        if size.contains(pos) && cache.in_line.insert(pos) && is_lit(pos, is_opaque) {
            cache.visible.insert(pos);
        }
    });
}

/// A wall is lit on one side only: that of a lit tile between it and the eye.
#[inline]
fn shines(tiles: &Tiles, eye: Pos, pos: Pos, is_opaque: bool) -> bool {
    if !is_opaque {
        return tiles[pos].is_lit();
    }
    let nearer = &tiles[pos.offset((eye.x - pos.x).signum(), (eye.y - pos.y).signum())];
    nearer.is_lit() && !nearer.is_opaque()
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

/// Ends the mirage on a tile. Returns whether there was one.
pub fn fade_mirage(sim: &mut Sim, pos: Pos) -> bool {
    let Some(terrain) = sim.world.floor.mirage_at(pos) else { return false };
    sim.world.floor.plan.mirages.retain(|(at, _)| *at != pos);
    sim.tell(Event::MirageFaded(terrain));
    true
}

/// Shows a tile, if it can be crossed, and the walls around it.
pub fn reveal_layout(tiles: &mut Tiles, pos: Pos) {
    if tiles[pos].ground.is_crossable() {
        for near in pos.neighbors().chain([pos]) {
            tiles[near].recalled = Some(tiles[near].apparent());
        }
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
    events.push(Event::Report);
    for (_, actor) in world.floor.present().filter(|&(id, _)| id != HERO) {
        events.push(Event::Sensed { who: query::portrait(actor), hp: actor.hp(), pos: actor.pos });
    }
    for object in world.floor.recalled.iter().filter(|object| !object.kind.fixed) {
        if let Place::Ground(pos) = object.place {
            events.push(Event::SensedItem(query::goods(world, object), pos));
        }
    }
}
