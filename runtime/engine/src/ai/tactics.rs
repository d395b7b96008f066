//! Following a monster's list of tactics.

use super::maneuvers;
use super::steering::Mover;
use crate::actions::Command;
use crate::content::{Maneuver, Tactic};
use crate::ops::{Sim, TraceEntry, limits};
use crate::query::{self, Scope, Tactics};
use crate::world::{ActiveRuleSet, ActorId, Purpose, World};

/// The command of the first tactic that applies and has something to do.
pub(super) fn follow(
    sim: &mut Sim,
    mover: &Mover,
    tactics: &Tactics,
    target: Option<ActorId>,
) -> Option<Command> {
    (0..tactics.len()).find_map(|at| try_one(sim, mover, tactics[at], &tactics[at + 1..], target))
}

fn try_one(
    sim: &mut Sim,
    mover: &Mover,
    (active, tactic): (ActiveRuleSet, &'static Tactic),
    later: &[(ActiveRuleSet, &'static Tactic)],
    target: Option<ActorId>,
) -> Option<Command> {
    let id = mover.id;
    if sim.world.actor(id).is_posing() && !matches!(tactic.maneuver, Maneuver::Lurk(_)) {
        return None;
    }
    let scope = active.scope(&Scope { other: target, ..Scope::of(id) });
    let committed = is_committed(&sim.world, id, tactic);
    let applies = committed
        || has_times_left(&sim.world, &scope, tactic)
            && scope.allows(sim.rolling(), tactic.condition);
    if !applies {
        return None;
    }
    // A monster that keeps its range always has something to do, so it would never reach the abilities listed below.
    if let Maneuver::KeepRange(range) = tactic.maneuver
        && maneuvers::holds_its_ground(&sim.world, id, target?, range)
        && let Some(command) = later
            .iter()
            .take_while(|(_, later)| !always_waits(later))
            .filter(|(_, later)| matches!(later.maneuver, Maneuver::Use(..)))
            .find_map(|&later| try_one(sim, mover, later, &[], target))
    {
        return Some(command);
    }
    let command = maneuvers::command(sim, mover, &scope, &tactic.maneuver, target)?;
    sim.record_trace(TraceEntry::Fired(tactic.key));
    if !committed {
        commit(sim, &scope, tactic);
    }
    Some(command)
}

fn always_waits(tactic: &Tactic) -> bool {
    matches!(tactic.maneuver, Maneuver::Wait)
        && tactic.condition.is_none()
        && tactic.limit.is_none()
}

/// A monster that is about to move, with the tactics that keep it off some tiles.
pub(super) fn mover(
    sim: &mut Sim,
    id: ActorId,
    tactics: &Tactics,
    target: Option<ActorId>,
) -> Mover {
    let mut mover = Mover::new(id);
    for &(active, tactic) in tactics {
        let actor = sim.world.actor_mut(id);
        actor.plan.home.get_or_insert(actor.pos);
        let world = &sim.world;
        let scope = active.scope(&Scope { other: target, ..Scope::of(id) });
        let limits_tiles =
            matches!(tactic.maneuver, Maneuver::Shun(_) | Maneuver::KeepTo(_) | Maneuver::Guard(_));
        if limits_tiles
            && (is_committed(world, id, tactic) || scope.allows(world.mean(), tactic.condition))
        {
            mover.keep(world, &tactic.maneuver);
            sim.record_trace(TraceEntry::Fired(tactic.key));
        }
    }
    mover
}

fn is_committed(world: &World, id: ActorId, tactic: &Tactic) -> bool {
    world
        .actor(id)
        .plan
        .committed
        .is_some_and(|(key, until)| key == tactic.key && world.turn < until)
}

fn has_times_left(world: &World, scope: &Scope, tactic: &Tactic) -> bool {
    tactic.limit.as_ref().is_none_or(|limit| {
        query::remaining(world, scope.counter_id(tactic.key, Purpose::Limit), limit) > 0
    })
}

fn commit(sim: &mut Sim, scope: &Scope, tactic: &Tactic) {
    if let Some(limit) = &tactic.limit {
        limits::spend(&mut sim.world, scope.counter_id(tactic.key, Purpose::Limit), limit);
    }
    if let Some(turns) = &tactic.turns {
        let until = sim.world.turn.saturating_add_signed(scope.amount(sim.rolling(), turns));
        sim.world.actor_mut(scope.me).plan.committed = Some((tactic.key, until));
    }
}
