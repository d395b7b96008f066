//! Moving creatures.

use super::{Sim, TriggerEvent, actors, sight, ways};
use crate::base::Pos;
use crate::content::{Flag, Trigger};
use crate::query::{self, Passage};
use crate::world::{ActorId, Event, Tile, World};

/// Puts a creature on a tile that the caller knows to be free.
pub fn move_to(sim: &mut Sim, id: ActorId, to: Pos) {
    stop_posing(sim, id);
    let from = std::mem::replace(&mut sim.world.actor_mut(id).pos, to);
    sim.world.floor.cache.occupied.remove(from);
    sim.world.floor.cache.occupied.insert(to);
    enter(sim, id);
}

pub fn swap(sim: &mut Sim, one: ActorId, other: ActorId) {
    stop_posing(sim, one);
    stop_posing(sim, other);
    let here = sim.world.actor(one).pos;
    sim.world.actor_mut(one).pos = std::mem::replace(&mut sim.world.actor_mut(other).pos, here);
    sim.world.actor_mut(other).mind.route.clear();
    enter(sim, one);
    enter(sim, other);
}

/// This comes before a move, so that the hero sees the true ground of the tile that is left.
pub fn stop_posing(sim: &mut Sim, id: ActorId) {
    if sim.world.actor(id).is_posing() {
        super::disguises::unmask(sim, id);
    }
}

fn enter(sim: &mut Sim, id: ActorId) {
    let pos = sim.world.actor(id).pos;
    super::windups::interrupt(sim, id);
    super::items::number_grounded(&mut sim.world, pos);
    if id == sim.world.player.progress.controlled {
        sight::update_fov(&mut sim.world);
        actors::dispel(sim, pos);
        sight::fade_mirage(sim, pos);
    }
    sim.queue(TriggerEvent { tile: Some(pos), ..TriggerEvent::new(Trigger::Step, id) });
}

/// The nearest tile that `fits`, reached from `near` without crossing walls or locks, or from inside a wall by
/// crossing as little as it takes.
pub fn nearest(sim: &mut Sim, near: Pos, fits: impl Fn(&World, Pos) -> bool) -> Option<Pos> {
    let world = &sim.world;
    let floor = &world.floor;
    let buried = floor.tiles.get(near)?.is_solid();
    let crossable = |pos| {
        let is_open = |tile: &Tile| tile.ground.is_crossable() && tile.ground.key.is_none();
        floor.size().interior().contains(pos) && (buried || is_open(&floor.tiles[pos]))
    };
    sim.paths.flood(near, crossable, |pos| fits(world, pos))
}

/// The nearest open tile that holds nothing plainly harmful or, where all of them do, the nearest open one.
pub fn nearest_safe(sim: &mut Sim, near: Pos) -> Option<Pos> {
    nearest(sim, near, ways::is_safe)
        .or_else(|| nearest(sim, near, |world, pos| world.floor.is_open(pos)))
}

/// `near` itself if it is open, harmful or not, or else the nearest safe tile.
pub fn nearest_open(sim: &mut Sim, near: Pos) -> Option<Pos> {
    if sim.world.floor.is_open(near) { Some(near) } else { nearest_safe(sim, near) }
}

/// Moves a creature to the open tile nearest to one, but not to where it would be shut in or out.
pub fn teleport(sim: &mut Sim, id: ActorId, near: Pos) {
    if sim.world.actor(id).pos != near
        && let Some(open) = nearest_open(sim, near)
    {
        let to = ways::creature_landing(sim, id, open);
        teleport_freely(sim, id, to);
    }
}

/// As `teleport`, past any lock.
pub fn teleport_freely(sim: &mut Sim, id: ActorId, near: Pos) {
    if sim.world.actor(id).pos != near
        && let Some(to) = nearest_open(sim, near)
    {
        sim.emit_if_seen(id, Event::Teleported);
        sim.world.actor_mut(id).mind.route.clear();
        move_to(sim, id, to);
    }
}

/// Moves a creature one safe step nearer to a tile, if there is such a step.
pub fn advance(sim: &mut Sim, id: ActorId, goal: Pos) {
    let (world, from) = (&sim.world, sim.world.actor(id).pos);
    let is_free = |&pos: &Pos| {
        world.floor.is_open(pos)
            && matches!(query::passage_at(world, id, pos), Passage::Open { hazard: None, .. })
    };
    let nearest = from.neighbors().filter(is_free).min_by_key(|pos| pos.squared_distance(goal));
    if let Some(to) = nearest.filter(|to| {
        to.squared_distance(goal) < from.squared_distance(goal)
            && !query::flag(world, id, Flag::Rooted)
    }) {
        sim.world.actor_mut(id).mind.route.clear();
        move_to(sim, id, to);
    }
}

/// Moves a creature that can no longer be where it is.
pub fn dislodge(sim: &mut Sim, id: ActorId) {
    let actor = sim.world.actor(id);
    let pos = actor.pos;
    if actor.is_present()
        && sim.world.floor.tiles[pos].is_solid()
        && matches!(query::passage_at(&sim.world, id, pos), Passage::Blocked(_))
        && let Some(to) = nearest_open(sim, pos)
    {
        move_to(sim, id, to);
    }
}

/// Slides a creature away from a tile, or toward it if `tiles` is negative. Returns whether terrain stopped it.
pub fn push(sim: &mut Sim, id: ActorId, from: Pos, tiles: i32) -> bool {
    let floor = &sim.world.floor;
    let start = sim.world.actor(id).pos;
    let heading = if tiles < 0 { from } else { start.offset(start.x - from.x, start.y - from.y) };
    let steps = if tiles < 0 { tiles.saturating_neg().min(start.distance(from)) } else { tiles };
    let slant = query::clear_line(start, heading, |pos| floor.is_obstacle(pos))
        .filter(|_| tiles < 0)
        .unwrap_or(0);
    let (mut end, mut walled) = (start, false);
    for pos in start.slanted_ray(heading, slant).take(steps as usize) {
        if !floor.is_open(pos) {
            walled = floor.is_obstacle(pos);
            break;
        }
        end = pos;
        if query::hole_for(&sim.world, id, pos).is_some() {
            break;
        }
    }
    if end != start {
        sim.emit_if_seen(id, |who| Event::Pushed { who, pulled: tiles < 0 });
        sim.world.actor_mut(id).mind.route.clear();
        move_to(sim, id, end);
    }
    walled
}
