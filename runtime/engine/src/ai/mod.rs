//! What monsters choose to do.
//!
//! Each turn, `will_act` decides whether a monster is awake enough to act, and `decide` then picks
//! one command. Its `tactics` come first. If none has anything for it to do, a monster with a target
//! attacks it (`attacks`) or moves toward it (`steering`). One
//! without a target follows the hero, a leader or a noise, or else wanders.

mod attacks;
mod illusions;
mod maneuvers;
mod steering;
mod tactics;
mod targeting;
mod usefulness;

pub use illusions::move_illusion;

use crate::actions::Command;
use crate::content::{CoreStat, Flag, Pursuit};
use crate::ops::{Sim, actors};
use crate::query::{self};
use crate::world::{Actor, ActorFlags, ActorId, Alertness, Event, Mind, Side};
use steering::Mover;

/// An unaware monster further than this from the hero stands still, which saves time on large
/// floors.
const WANDER_DISTANCE: i32 = 24;
/// How near the hero may come before a shy monster slips away.
const SHY_DISTANCE: i32 = 10;
/// How near an ally keeps to the hero.
const FOLLOW_DISTANCE: i32 = 2;
/// The percent chance each turn that a frightened monster stops fleeing.
const RALLY_CHANCE: i32 = 12;

/// Rolls whether a monster notices the hero this turn, and returns whether it acts. One that has
/// just woken does not.
pub fn will_act(sim: &mut Sim, id: ActorId) -> bool {
    let world = &sim.world;
    let actor = world.actor(id);
    let alertness = actor.mind.alertness;
    if alertness == Alertness::Alert {
        return true;
    }
    let controlled = world.player.progress.controlled;
    let hunts = query::flag(world, id, Flag::Hunting);
    let notices = || {
        // The hero's stealth counts half against a monster that is awake.
        let stealth = query::stat(world, controlled, CoreStat::Stealth)
            / if alertness == Alertness::Asleep { 1 } else { 2 };
        sim.rolling().chance(100 - stealth)
    };
    let exposed = world.campaign.stealth.is_none()
        && world.floor.cache.in_line.contains(actor.pos)
        && query::sees(world, id, controlled);
    let (near, at) = (
        actor.pos.distance(world.actor(controlled).pos) <= WANDER_DISTANCE,
        world.actor(controlled).pos,
    );
    if (hunts || exposed) && !query::flag(world, id, Flag::Dormant) && (hunts || notices()) {
        actors::wake(sim, id, Some(at));
        return alertness == Alertness::Unaware;
    }
    alertness == Alertness::Unaware && near
}

/// Chooses the monster's next command. It is always one that passes validation.
pub fn decide(sim: &mut Sim, id: ActorId) -> Command {
    let (world, side) = (&sim.world, query::side(&sim.world, id));
    if side == Side::Neutral || query::flag(world, id, Flag::Helpless) {
        return Command::Wait;
    }
    let hero = world.hero().pos;
    if world.actor(id).pos.distance(hero) <= SHY_DISTANCE && query::flag(world, id, Flag::Shy) {
        return steering::away_from(world, &Mover::new(id), hero).unwrap_or(Command::Wait);
    }
    let alert = world.actor(id).mind.alertness == Alertness::Alert;
    let target = targeting::choose(world, id, alert || side != Side::Foe);
    if let Some(at) = target.map(|target| world.actor(target).pos) {
        actors::wake(sim, id, Some(at));
    }
    let listed = &query::tactics(&sim.world, id);
    let mover = &tactics::mover(sim, id, listed, target);
    if let Some(flight) = target.and_then(|target| flee_in_fear(sim, mover, target)) {
        return flight;
    }
    let choice = tactics::follow(sim, mover, listed, target).or_else(|| match target {
        _ if sim.world.actor(id).is_posing() => None,
        Some(target) => attacks::choose(sim, id, target)
            .or_else(|| steering::toward(sim, mover, sim.world.actor(target).pos)),
        None => roam(sim, mover, side),
    });
    choice.unwrap_or(Command::Wait)
}

/// What a monster does because it is `fleeing` or has lost its courage, which comes before any tactic.
fn flee_in_fear(sim: &mut Sim, mover: &Mover, target: ActorId) -> Option<Command> {
    let (id, threat) = (mover.id, sim.world.actor(target).pos);
    if query::flag(&sim.world, id, Flag::Fleeing) {
        return Some(steering::away_from(&sim.world, mover, threat).unwrap_or(Command::Wait));
    }
    let was_afraid = sim.world.actor(id).flags.contains(ActorFlags::AFRAID);
    if is_afraid(sim, id) {
        let escape = steering::away_from(&sim.world, mover, threat);
        if escape.is_some() && !(was_afraid && sim.rolling().chance(RALLY_CHANCE)) {
            if !was_afraid {
                sim.emit_if_seen(id, Event::Fled);
            }
            return escape;
        }
        let flags = &mut sim.world.actor_mut(id).flags;
        *flags = flags.difference(ActorFlags::AFRAID).union(ActorFlags::RALLIED);
    }
    None
}

fn is_afraid(sim: &mut Sim, id: ActorId) -> bool {
    let (world, flags) = (&sim.world, sim.world.actor(id).flags);
    if flags & (ActorFlags::WOUNDED | ActorFlags::AFRAID | ActorFlags::RALLIED)
        != ActorFlags::WOUNDED
    {
        return flags.contains(ActorFlags::AFRAID);
    }
    let whole = i64::from(query::stat(world, id, CoreStat::MaxHp));
    let lost = whole - i64::from(world.actor(id).hp());
    let breaks = lost * 100 > whole * i64::from(query::stat(world, id, CoreStat::Courage));
    if breaks {
        sim.world.actor_mut(id).flags |= ActorFlags::AFRAID;
    }
    breaks
}

/// Chooses a move for a monster with no target: it follows the hero or its leader, goes to its
/// goal, or wanders.
fn roam(sim: &mut Sim, mover: &Mover, side: Side) -> Option<Command> {
    let (id, world, hero) = (mover.id, &sim.world, sim.world.hero().pos);
    let Actor { pos, ref mind, .. } = *world.actor(id);
    if side == Side::Hero || query::flag(world, id, Flag::Hunting) {
        let near_enough = if side == Side::Hero { FOLLOW_DISTANCE } else { 1 };
        return (pos.distance(hero) > near_enough).then(|| steering::toward(sim, mover, hero))?;
    }
    if query::flag(world, id, Flag::Escorting)
        && let Some(leader) = maneuvers::leader_of(world, id)
    {
        return maneuvers::follow(sim, mover, leader);
    }
    if let Some(noise) = mind.goal.filter(|_| query::flag(world, id, Flag::Shy)) {
        let step = steering::away_from(world, mover, noise)
            .filter(|_| pos.distance(noise) <= 2 * SHY_DISTANCE);
        sim.world.actor_mut(id).mind.goal = step.and(Some(noise));
        return step;
    }
    if world.campaign.pursuit() == Pursuit::Hero {
        return match mind.alertness {
            Alertness::Alert if query::flag(world, id, Flag::Fleeing) => {
                steering::away_from(world, mover, hero)
            }
            Alertness::Alert => {
                (pos.distance(hero) > 1).then(|| steering::toward(sim, mover, hero))?
            }
            _ => steering::at_random(sim, mover),
        };
    }
    let Some(goal) = mind.goal else {
        let step = steering::at_random(sim, mover);
        sim.world.actor_mut(id).mind.alertness = Alertness::Unaware;
        return step;
    };
    let arrived = pos == goal || pos.distance(goal) == 1 && !world.floor.is_open(goal);
    let step = (!arrived).then(|| steering::toward(sim, mover, goal)).flatten();
    if step.is_none() {
        sim.world.actor_mut(id).mind = Mind::default();
    }
    step
}
