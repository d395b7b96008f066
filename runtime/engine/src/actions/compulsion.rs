//! The `terrified` and `enthralled` flags, which replace the command that a creature has chosen.

use super::{Command, is_steady, validate};
use crate::base::Dir;
use crate::content::Flag;
use crate::ops::Sim;
use crate::query;
use crate::world::{Actor, ActorId, Event, World};

/// The command that the creature is forced to carry out, if it is terrified or enthralled.
pub(super) fn compel(sim: &mut Sim, id: ActorId, chosen: Command) -> Option<Command> {
    let world = &sim.world;
    let terror = cause(world, id, Flag::Terrified).filter(|_| !is_steady(world, id, chosen));
    let (terrified, forced) = match (terror, cause(world, id, Flag::Enthralled)) {
        (Some(terror), _) => (true, flee(world, id, terror, chosen)),
        (None, Some(master)) => (false, serve(world, id, master)),
        (None, None) => return None,
    };
    sim.world.actor_mut(id).mind.route.clear();
    if forced != chosen && id == sim.world.player.progress.controlled {
        sim.emit_if_seen(id, |who| Event::Compelled { who, terrified });
    }
    Some(forced)
}

/// The creature that applied the status which sets this flag, if it is still on the floor.
fn cause(world: &World, id: ActorId, flag: Flag) -> Option<ActorId> {
    let sets = world
        .actor(id)
        .statuses
        .iter()
        .filter(|applied| applied.status.rule_set.flags.contains(flag.into()));
    let is_there = |&cause: &ActorId| {
        cause != id && world.floor.actors.get(cause).is_some_and(Actor::is_present)
    };
    sets.filter_map(|applied| applied.cause).find(is_there).filter(|_| query::flag(world, id, flag))
}

/// The safe step that leads furthest from `other`, or nearest to it if `sign` is -1. It is `None`
/// if no step is better than standing still.
fn step(
    world: &World,
    id: ActorId,
    other: ActorId,
    sign: i32,
    among: impl Iterator<Item = Dir>,
) -> Option<Command> {
    let (from, to) = (world.actor(id).pos, world.actor(other).pos);
    let gain =
        |&dir: &Dir| sign * (from.step(dir).squared_distance(to) - from.squared_distance(to));
    let is_free = |dir: Dir| {
        let safe = !matches!(
            query::passage_at(world, id, from.step(dir)),
            query::Passage::Open { hazard: Some(_), .. }
        );
        safe && query::apparent_occupant(world, id, from.step(dir)).is_none()
            && validate(world, id, Command::Move(dir)).is_ok()
    };
    among.filter(|dir| gain(dir) > 0 && is_free(*dir)).max_by_key(gain).map(Command::Move)
}

fn flee(world: &World, id: ActorId, terror: ActorId, chosen: Command) -> Command {
    let own = if let Command::Move(dir) = chosen { Some(dir) } else { None };
    let own = step(
        world,
        id,
        terror,
        1,
        own.into_iter().filter(|_| id == world.player.progress.controlled),
    );
    own.or_else(|| step(world, id, terror, 1, Dir::ALL.into_iter())).unwrap_or(Command::Wait)
}

fn serve(world: &World, id: ActorId, master: ActorId) -> Command {
    let here = world.actor(id).pos;
    let foes = world.floor.present().filter(|&(other, _)| {
        other != id && query::hostile(world, master, other) && query::sees(world, id, other)
    });
    let foe = foes.min_by_key(|(_, foe)| here.distance(foe.pos));
    let blow = foe
        .map(|(_, foe)| Command::Attack(foe.pos))
        .filter(|&blow| validate(world, id, blow).is_ok());
    blow.or_else(|| step(world, id, foe.map_or(master, |(foe, _)| foe), -1, Dir::ALL.into_iter()))
        .unwrap_or(Command::Wait)
}
