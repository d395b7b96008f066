//! What each maneuver has a monster do. Each gives `None` when it has nothing to do, so that the next tactic is tried.

use super::FOLLOW_DISTANCE;
use super::attacks::{self, Eagerness};
use super::steering::{self, Mover};
use crate::actions::Command;
use crate::base::{Dir, Pos};
use crate::content::{AbilityId, Maneuver, Selector};
use crate::ops::{Sim, disguises};
use crate::query::{self, Scope, Stream, Target};
use crate::world::{Actor, ActorFlags, ActorId, World};

/// How near a monster must be to its foe to pick a side to come at it from.
const SURROUND_DISTANCE: i32 = 5;

pub(super) fn command(
    sim: &mut Sim,
    mover: &Mover,
    scope: &Scope,
    maneuver: &'static Maneuver,
    target: Option<ActorId>,
) -> Option<Command> {
    let id = mover.id;
    let Actor { pos, plan, mind: crate::world::Mind { goal, .. }, .. } = *sim.world.actor(id);
    let foe = target.map(|target| sim.world.actor(target).pos);
    let is_engaged = foe.is_some_and(|foe| foe.distance(pos) == 1);
    match *maneuver {
        Maneuver::KeepRange(range) => keep_range(sim, mover, target?, range),
        Maneuver::Flee => steering::escape(sim, mover, foe.or(goal)?),
        Maneuver::Surround => surround(sim, mover, target?),
        Maneuver::Shun(_) | Maneuver::KeepTo(_) => {
            steering::back_within(sim, mover, maneuver, is_engaged)
        }
        Maneuver::Guard(reach) => {
            let home = plan.home?;
            let strayed = pos.distance(home) > reach && !is_engaged;
            let is_quiet = foe.is_none() && goal.is_none_or(|goal| goal.distance(home) > reach);
            (strayed || is_quiet).then(|| walk_to(sim, mover, home).unwrap_or(Command::Wait))
        }
        Maneuver::Patrol => (foe.is_none() && goal.is_none()).then(|| patrol(sim, mover))?,
        Maneuver::Lurk(reach) => {
            if foe.is_some_and(|foe| foe.distance(pos) <= reach) {
                disguises::unmask(sim, id);
            }
            (!sim.world.actor(id).flags.contains(ActorFlags::SPRUNG)).then_some(Command::Wait)
        }
        Maneuver::FollowLeader => {
            let leader = leader_of(&sim.world, id).filter(|_| foe.is_none())?;
            follow(sim, mover, leader)
        }
        Maneuver::GoHome => walk_to(sim, mover, plan.home?),
        Maneuver::Seek(selector) => {
            let place = first_known(sim, scope, selector, |world, found| Some(found.pos(world)))?;
            walk_to(sim, mover, place)
        }
        Maneuver::Use(ability, None) => use_on(&sim.world, id, ability, Target::Actor(target?)),
        Maneuver::Use(ability, Some(selector)) => {
            first_known(sim, scope, selector, |world, found| use_on(world, id, ability, found))
        }
        Maneuver::Wander => steering::any_way(sim, mover),
        Maneuver::Wait => Some(Command::Wait),
        Maneuver::Attack => attacks::choose(sim, id, target?),
    }
}

/// Whether a monster that keeps a range would sooner attack than move. It never backs off twice running while it could
/// attack, so that a foe who gives chase gains on it.
pub(super) fn holds_its_ground(world: &World, id: ActorId, target: ActorId, range: i32) -> bool {
    let distance = world.actor(id).pos.distance(world.actor(target).pos);
    distance == range || distance < range && world.actor(id).flags.contains(ActorFlags::MOVING)
}

fn keep_range(sim: &mut Sim, mover: &Mover, target: ActorId, range: i32) -> Option<Command> {
    let (id, world) = (mover.id, &sim.world);
    let (pos, foe) = (world.actor(id).pos, world.actor(target).pos);
    let is_near = pos.distance(foe) < range;
    if (!is_near || holds_its_ground(world, id, target, range))
        && let Some(attack) = attacks::from_afar(sim, id, target, Eagerness::ByChance)
    {
        return Some(attack);
    }
    if is_near {
        return steering::escape(sim, mover, foe)
            .or_else(|| attacks::from_afar(sim, id, target, Eagerness::Always));
    }
    let is_blocked =
        |tile| world.floor.is_obstacle(tile) || world.floor.cache.occupied.contains(tile);
    let has_line = |from| query::clear_line(from, foe, is_blocked).is_some();
    if pos.distance(foe) > range || !attacks::is_in_fair_range(world, id, target) {
        None
    } else if has_line(pos) {
        Some(Command::Wait)
    } else {
        let aside = |&dir: &Dir| {
            let to = pos.step(dir);
            to.distance(foe) >= range && mover.is_free(world, to) && has_line(to)
        };
        Dir::ALL.into_iter().find(aside).and_then(|dir| mover.step(world, dir))
    }
}

fn surround(sim: &mut Sim, mover: &Mover, target: ActorId) -> Option<Command> {
    let (id, world) = (mover.id, &sim.world);
    let (pos, foe) = (world.actor(id).pos, world.actor(target).pos);
    let has_ally =
        |tile| world.floor.actor_at(tile).is_some_and(|other| query::allied(world, id, other));
    let sides = || foe.neighbors().filter(|&side| mover.is_free(world, side));
    if pos.distance(foe) == 1 {
        // An ally behind it that has no free side to step to can have this one.
        let is_stuck = |&tile: &Pos| {
            tile.distance(foe) > 1 && has_ally(tile) && sides().all(|side| side.distance(tile) > 1)
        };
        let stuck = pos.neighbors().find(is_stuck)?;
        let onward = sides()
            .filter(|side| side.distance(pos) == 1)
            .max_by_key(|side| side.squared_distance(stuck))?;
        return mover.step(world, pos.toward(onward)?);
    }
    let from_allies = |side: Pos| {
        foe.neighbors().filter(|&tile| has_ally(tile)).map(|tile| tile.distance(side)).min()
    };
    let score = |side: Pos| Some((from_allies(side)?, -side.squared_distance(pos)));
    let (_, side) = sides().filter_map(|side| Some((score(side)?, side))).max()?;
    (pos.distance(foe) <= SURROUND_DISTANCE).then(|| steering::toward_place(sim, mover, side))?
}

fn patrol(sim: &mut Sim, mover: &Mover) -> Option<Command> {
    let waypoint = sim.world.actor(mover.id).plan.waypoint;
    if let Some(step) = waypoint.and_then(|waypoint| walk_to(sim, mover, waypoint)) {
        return Some(step);
    }
    let floor = &sim.world.floor;
    let next = match floor.rooms.len() {
        // With no other room to walk to, it crosses its own.
        ..=1 => Some(floor.size().pos(sim.random().below(floor.size().area())))
            .filter(|&pos| floor.is_open(pos)),
        _ => sim.random().pick(&floor.rooms).map(|room| room.center),
    };
    sim.world.actor_mut(mover.id).plan.waypoint = next;
    Some(next.and_then(|next| walk_to(sim, mover, next)).unwrap_or(Command::Wait))
}

/// Where a monster's leader is, if it has one that lives.
pub(super) fn leader_of(world: &World, id: ActorId) -> Option<Pos> {
    let leader = world.floor.actors.get(world.actor(id).bond?)?;
    leader.is_present().then_some(leader.pos)
}

pub(super) fn follow(sim: &mut Sim, mover: &Mover, leader: Pos) -> Option<Command> {
    if sim.world.actor(mover.id).pos.distance(leader) <= FOLLOW_DISTANCE {
        return Some(Command::Wait);
    }
    steering::toward(sim, mover, leader)
}

/// A step toward a place, unless the monster is on it, or beside it and cannot enter.
fn walk_to(sim: &mut Sim, mover: &Mover, place: Pos) -> Option<Command> {
    let pos = sim.world.actor(mover.id).pos;
    let arrived = pos == place || pos.distance(place) == 1 && !mover.is_free(&sim.world, place);
    (!arrived).then(|| steering::toward_place(sim, mover, place))?
}

fn use_on(world: &World, id: ActorId, ability: AbilityId, target: Target) -> Option<Command> {
    let is_fair = target.actor().is_none_or(|target| attacks::is_in_fair_range(world, id, target));
    is_fair.then(|| attacks::invocation(world, id, ability, target))?
}

/// The first thing that a selector finds, that the monster knows of and that `accept` makes something of.
fn first_known<T>(
    sim: &mut Sim,
    scope: &Scope,
    selector: &Selector,
    accept: impl Fn(&World, Target) -> Option<T>,
) -> Option<T> {
    let Sim { world, dice, targets, .. } = sim;
    let first = targets.len();
    scope.select(dice.rolling(world, Stream::Play), selector, targets);
    let mut known =
        targets[first..].iter().copied().filter(|&found| is_known(world, scope.me, found));
    let accepted = known.find_map(|found| accept(world, found));
    targets.truncate(first);
    accepted
}

/// A monster knows its own floor and its own side, but only those foes that it can see.
fn is_known(world: &World, id: ActorId, target: Target) -> bool {
    let owner = target.object().and_then(|item| world.object(item).owner());
    target
        .actor()
        .or(owner)
        .is_none_or(|other| !query::hostile(world, id, other) || query::sees(world, id, other))
}
