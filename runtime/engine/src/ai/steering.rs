//! Which way a monster steps.
//!
//! A monster walks straight at its goal while that line is free. Otherwise it searches for a path
//! and keeps the first steps as its `route`, which it follows until the route is blocked or the
//! goal changes. Searches have budgets, so that a crowded floor cannot make a turn slow.

use crate::actions::Command;
use crate::base::{Dir, Pos};
use crate::content::Flag;
use crate::ops::Sim;
use crate::query::{self, Passage};
use crate::world::{ActorId, World};

/// The extra steps that a monster will take to go round another, or round a hazard.
const CROWD_COST: u16 = 5;
const HAZARD_COST: u16 = 16;
/// The tiles that a search may try: some to begin with, and more for each tile to the goal.
const SEARCH_BUDGET: (usize, usize) = (80, 24);

/// A search for a goal further than `FAR` is expensive, so a monster makes one only every
/// `FAR_PAUSE` turns.
const FAR: usize = 22;
const FAR_PAUSE: usize = 4;

/// Once one turn's searches have tried this many tiles, the remaining monsters step greedily toward
/// their goals.
const TURN_BUDGET: usize = 1000;

/// Whether the monster could step there now, and safely.
pub(super) fn is_free(world: &World, id: ActorId, pos: Pos) -> bool {
    !world.floor.cache.occupied.contains(pos)
        && matches!(query::passage_at(world, id, pos), Passage::Open { hazard: None, .. })
}

/// A step toward a tile, or a wait if the way is crowded. `None` if there is no way.
pub(super) fn toward(sim: &mut Sim, id: ActorId, goal: Pos) -> Option<Command> {
    let Sim { world, paths, tiles_searched, .. } = sim;
    if query::flag(world, id, Flag::Rooted) {
        return None;
    }
    let from = world.actor(id).pos;
    let between = (from.distance(goal) - 1).max(1) as usize;
    if world.actor(id).mind.route.is_empty() {
        if from.ray(goal).take(between).all(|pos| is_free(world, id, pos)) {
            return from.toward(goal).map(Command::Move);
        }
        if between > FAR && !(world.turn as usize + id.slot()).is_multiple_of(FAR_PAUSE) {
            return Some(Command::Wait);
        }
        if *tiles_searched >= TURN_BUDGET
            || from.neighbors().all(|pos| world.floor.cache.occupied.contains(pos))
        {
            return best_step(world, id, |pos| -pos.squared_distance(goal)).or(Some(Command::Wait));
        }
        let cost = |pos| {
            *tiles_searched += 1;
            let crowding = if world.floor.cache.occupied.contains(pos) { CROWD_COST } else { 0 };
            match query::passage_at(world, id, pos) {
                Passage::Blocked(_) => None,
                Passage::Closed => Some(2),
                Passage::Open { hazard: Some(_), .. } => Some(HAZARD_COST + crowding),
                Passage::Open { cost, .. } => Some((cost / 100).clamp(1, 10) as u16 + crowding),
            }
        };
        if !paths.find_path(from, goal, SEARCH_BUDGET.0 + SEARCH_BUDGET.1 * between, cost) {
            return None;
        }
        let route = &mut world.actor_mut(id).mind.route;
        let beyond_memory = paths.steps_back(goal).count().saturating_sub(route.capacity());
        route.extend(paths.steps_back(goal).skip(beyond_memory));
    }
    let dir = *world.actor(id).mind.route.last()?;
    let next = from.step(dir);
    let (passage, crowded) =
        (query::passage_at(world, id, next), world.floor.cache.occupied.contains(next));
    let route = &mut world.actor_mut(id).mind.route;
    match passage {
        Passage::Closed => {}
        Passage::Open { .. } if !crowded => _ = route.pop(),
        _ => {
            route.clear();
            return Some(Command::Wait);
        }
    }
    Some(Command::Move(dir))
}

/// The free step that leads furthest from a tile, if any leads away from it.
pub(super) fn away_from(world: &World, id: ActorId, threat: Pos) -> Option<Command> {
    best_step(world, id, |pos| pos.squared_distance(threat))
}

/// The free step that raises a score most, if any raises it.
fn best_step(world: &World, id: ActorId, score: impl Fn(Pos) -> i32) -> Option<Command> {
    let from = world.actor(id).pos;
    let gain = |&dir: &Dir| score(from.step(dir)) - score(from);
    let ways =
        Dir::ALL.into_iter().filter(|dir| gain(dir) > 0 && is_free(world, id, from.step(*dir)));
    ways.max_by_key(gain).filter(|_| !query::flag(world, id, Flag::Rooted)).map(Command::Move)
}

/// A random step on about one turn in three. It stays in the room, so that guards keep to their
/// posts.
pub(super) fn at_random(sim: &Sim, id: ActorId) -> Option<Command> {
    let world = &sim.world;
    let dir = *Dir::ALL.get(sim.random().below(3 * Dir::ALL.len()))?;
    let (from, tiles) = (world.actor(id).pos, &world.floor.tiles);
    let to = from.step(dir);
    let stays =
        is_free(world, id, to) && tiles[to].room == tiles[from].room && !tiles[to].is_solid();
    (stays && !query::flag(world, id, Flag::Rooted)).then_some(Command::Move(dir))
}
