//! Which way a monster steps.
//!
//! A monster walks straight at its goal while that line is free. Otherwise it searches for a path
//! and keeps the first steps as its `route`, which it follows until the route is blocked or the
//! goal changes. Searches have budgets, so that a crowded floor cannot make a turn slow.

use smallvec::SmallVec;

use crate::actions::Command;
use crate::base::{Dir, Pos};
use crate::content::{Flag, Maneuver, Mark, Role, Test};
use crate::ops::Sim;
use crate::query::{self, Passage, Scope, Target};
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

/// How far a monster looks ahead for a way to escape, or back to the ground that it keeps to.
const LOOKAHEAD: i32 = 7;

/// A monster that is choosing a step, and the maneuvers that keep it off some tiles.
pub(super) struct Mover {
    pub id: ActorId,
    bounds: SmallVec<[&'static Maneuver; 8]>,
}

impl Mover {
    pub fn new(id: ActorId) -> Self {
        Self { id, bounds: SmallVec::new() }
    }

    /// Keeps to a maneuver's tiles from now on. A monster that is off them already must be free to walk back.
    pub fn keep(&mut self, world: &World, bound: &'static Maneuver) {
        if is_within(world, self.id, bound, world.actor(self.id).pos) {
            self.bounds.push(bound);
        }
    }

    fn accepts(&self, world: &World, pos: Pos) -> bool {
        self.bounds.iter().all(|bound| is_within(world, self.id, bound, pos))
    }

    /// Whether it could step there now, safely and within its bounds.
    pub fn is_free(&self, world: &World, pos: Pos) -> bool {
        is_free(world, self.id, pos) && self.accepts(world, pos)
    }

    pub fn step(&self, world: &World, dir: Dir) -> Option<Command> {
        (!query::flag(world, self.id, Flag::Rooted)).then_some(Command::Move(dir))
    }
}

/// Whether a maneuver lets a monster stand on a tile.
fn is_within(world: &World, id: ActorId, bound: &Maneuver, pos: Pos) -> bool {
    let is_marked = |marks: &[Mark]| {
        let (scope, tile) = (Scope::of(id), Target::Tile(pos));
        marks.iter().any(|mark| {
            let names_items = matches!(mark, Mark::Item(_) | Mark::Tag(_));
            scope.is(world, tile, mark)
                || names_items
                    && scope.with_it(tile).holds(world.mean(), &Test::Has(Role::It, *mark))
        })
    };
    match *bound {
        Maneuver::Shun(marks) => !is_marked(marks),
        Maneuver::KeepTo(marks) => is_marked(marks),
        Maneuver::Guard(reach) => {
            world.actor(id).plan.home.is_none_or(|home| home.distance(pos) <= reach)
        }
        _ => true,
    }
}

/// A step back to the tiles that a maneuver allows, if the monster is off them and they are near. One that is fighting
/// goes only if a single step will do.
pub(super) fn back_within(
    sim: &mut Sim,
    mover: &Mover,
    bound: &Maneuver,
    is_engaged: bool,
) -> Option<Command> {
    let Sim { world, paths, tiles_searched, .. } = sim;
    let from = world.actor(mover.id).pos;
    if is_within(world, mover.id, bound, from) {
        return None;
    }
    let reach = if is_engaged || *tiles_searched >= TURN_BUDGET { 1 } else { LOOKAHEAD };
    let passable = |pos: Pos| pos.distance(from) <= reach && mover.is_free(world, pos);
    let goal = paths.flood(from, passable, |pos| {
        *tiles_searched += 1;
        is_within(world, mover.id, bound, pos)
    })?;
    mover.step(world, paths.steps_back(goal).last()?)
}

/// A step toward the nearby tile that is furthest from a threat, by a way that does not pass it. Looking ahead takes a
/// monster through a door, where `away_from` would take it into the nearest corner.
pub(super) fn escape(sim: &mut Sim, mover: &Mover, threat: Pos) -> Option<Command> {
    let Sim { world, paths, tiles_searched, .. } = sim;
    if *tiles_searched >= TURN_BUDGET {
        return away_from(world, mover, threat);
    }
    let from = world.actor(mover.id).pos;
    let passable = |pos: Pos| {
        let is_way = || {
            mover.is_free(world, pos) || query::passage_at(world, mover.id, pos) == Passage::Closed
        };
        pos.distance(from) <= LOOKAHEAD.min(pos.distance(threat))
            && pos.distance(threat) > 1
            && is_way()
    };
    let mut best = from;
    paths.flood(from, passable, |pos| {
        *tiles_searched += 1;
        best = if pos.distance(threat) > best.distance(threat) { pos } else { best };
        false
    });
    let dir = paths.steps_back(best).last()?;
    world.actor_mut(mover.id).mind.route.clear();
    mover.step(world, dir)
}

/// Like `toward`, for a place that a tactic has chosen. A route to anywhere else is forgotten.
pub(super) fn toward_place(sim: &mut Sim, mover: &Mover, place: Pos) -> Option<Command> {
    follow_route(sim, mover, place, Some(place))
}

/// A step toward a tile, or a wait if the way is crowded. `None` if there is no way.
pub(super) fn toward(sim: &mut Sim, mover: &Mover, goal: Pos) -> Option<Command> {
    follow_route(sim, mover, goal, None)
}

fn follow_route(sim: &mut Sim, mover: &Mover, goal: Pos, route_to: Option<Pos>) -> Option<Command> {
    let (Sim { world, paths, tiles_searched, .. }, id) = (sim, mover.id);
    let actor = world.actor_mut(id);
    if std::mem::replace(&mut actor.plan.route_to, route_to) != route_to {
        actor.mind.route.clear();
    }
    if query::flag(world, id, Flag::Rooted) {
        return None;
    }
    let from = world.actor(id).pos;
    let between = (from.distance(goal) - 1).max(1) as usize;
    if world.actor(id).mind.route.is_empty() {
        if from.ray(goal).take(between).all(|pos| mover.is_free(world, pos)) {
            return from.toward(goal).map(Command::Move);
        }
        if between > FAR && !(world.turn as usize + id.slot()).is_multiple_of(FAR_PAUSE) {
            return Some(Command::Wait);
        }
        if *tiles_searched >= TURN_BUDGET
            || from.neighbors().all(|pos| world.floor.cache.occupied.contains(pos))
        {
            return best_step(world, mover, |pos| -pos.squared_distance(goal))
                .or(Some(Command::Wait));
        }
        let cost = |pos| {
            *tiles_searched += 1;
            let crowding = if world.floor.cache.occupied.contains(pos) { CROWD_COST } else { 0 };
            match query::passage_at(world, id, pos) {
                Passage::Blocked(_) => None,
                _ if pos != goal && !mover.accepts(world, pos) => None,
                Passage::Closed => Some(2),
                Passage::Open { hazard: Some(_), .. } => Some(HAZARD_COST + crowding),
                Passage::Open { cost, .. } => Some((cost / 100).clamp(1, 10) as u16 + crowding),
            }
        };
        if !paths.find_path(from, goal, SEARCH_BUDGET.0 + SEARCH_BUDGET.1 * between, cost) {
            // One that is kept from its goal by its own bounds waits as near to it as they allow.
            return best_step(world, mover, |pos| -pos.squared_distance(goal))
                .filter(|_| !mover.bounds.is_empty());
        }
        let route = &mut world.actor_mut(id).mind.route;
        let beyond_memory = paths.steps_back(goal).count().saturating_sub(route.capacity());
        route.extend(paths.steps_back(goal).skip(beyond_memory));
    }
    let dir = *world.actor(id).mind.route.last()?;
    let next = from.step(dir);
    let (passage, crowded) = (
        query::passage_at(world, id, next),
        world.floor.cache.occupied.contains(next) || !mover.accepts(world, next),
    );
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
pub(super) fn away_from(world: &World, mover: &Mover, threat: Pos) -> Option<Command> {
    best_step(world, mover, |pos| pos.squared_distance(threat))
}

/// The free step that raises a score most, if any raises it.
fn best_step(world: &World, mover: &Mover, score: impl Fn(Pos) -> i32) -> Option<Command> {
    let from = world.actor(mover.id).pos;
    let gain = |&dir: &Dir| score(from.step(dir)) - score(from);
    let ways =
        Dir::ALL.into_iter().filter(|dir| gain(dir) > 0 && mover.is_free(world, from.step(*dir)));
    mover.step(world, ways.max_by_key(gain)?)
}

/// A random step on about one turn in three. It stays in the room, so that guards keep to their posts.
pub(super) fn at_random(sim: &Sim, mover: &Mover) -> Option<Command> {
    let world = &sim.world;
    let dir = *Dir::ALL.get(sim.random().below(3 * Dir::ALL.len()))?;
    let (from, tiles) = (world.actor(mover.id).pos, &world.floor.tiles);
    let to = from.step(dir);
    let stays =
        mover.is_free(world, to) && tiles[to].room == tiles[from].room && !tiles[to].is_solid();
    stays.then(|| mover.step(world, dir))?
}

/// Any free step, at random.
pub(super) fn any_way(sim: &mut Sim, mover: &Mover) -> Option<Command> {
    let from = sim.world.actor(mover.id).pos;
    let ways = Dir::ALL.into_iter().filter(|&dir| mover.is_free(&sim.world, from.step(dir)));
    let dir = sim.random().weighted(ways.map(|dir| (dir, 1)))?;
    sim.world.actor_mut(mover.id).mind.route.clear();
    mover.step(&sim.world, dir)
}
