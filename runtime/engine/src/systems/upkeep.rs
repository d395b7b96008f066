//! What a passing turn does to a creature.

use crate::content::{Id, Trigger};
use crate::ops::{Sim, TriggerEvent, actors, gods, items, meters, statuses};
use crate::query::{self, Scope};
use crate::rules;
use crate::world::{ActorId, AppliedStatus, HERO, Track};

/// Counts its statuses down and fires its `turn` rules, so that a status for three turns fires three times.
pub fn pass_turn(sim: &mut Sim, id: ActorId) {
    for turns in
        sim.world.actor_mut(id).statuses.iter_mut().filter_map(|applied| applied.turns.as_mut())
    {
        *turns = turns.saturating_sub(1);
    }
    if sim.has_rule_for(id, Trigger::Turn) {
        sim.queue(TriggerEvent::new(Trigger::Turn, id));
        rules::run_cascade(sim);
    }
}

/// Ends whatever has run out for a creature: its statuses, a `morph`, or its time as a summon.
pub fn expire(sim: &mut Sim, id: ActorId) {
    let turn = sim.world.turn;
    let ran_out = |applied: &AppliedStatus| applied.turns.is_some_and(|turns| turns <= 0);
    let Some(actor) = sim.world.floor.actors.get(id) else { return };
    let reverts = actor.reverts.filter(|&(_, when)| when <= turn);
    let leaves = actor.leaves.is_some_and(|when| when <= turn);
    if reverts.is_none() && !leaves && !actor.statuses.iter().any(ran_out) {
        return;
    }
    statuses::end(sim, id, true, ran_out);
    if reverts.is_some() {
        actors::revert(sim, id);
    }
    if leaves {
        sim.queue(TriggerEvent::new(Trigger::Expire, id));
    }
    rules::run_cascade(sim);
    if leaves && sim.world.floor.actors.get(id).is_some() {
        actors::banish(sim, id);
        rules::run_cascade(sim);
    }
}

/// The hero's meters recover, fuel burns, items recharge, and the gods' anger fades.
pub fn recover(sim: &mut Sim) {
    items::burn_fuel(sim);
    items::regain_uses(sim);
    let (campaign, turn) = (sim.world.campaign.get(), i64::from(sim.world.turn));
    for &meter in campaign.index.meters {
        let world = &sim.world;
        let Some(refill) = meter.get().refill.as_ref().filter(|_| !sim.dice.rigging.no_refill)
        else {
            continue;
        };
        let cap = query::cap(world, HERO, meter);
        if world.hero().meters.get(meter) >= cap {
            continue;
        }
        // The points due are worked out from the turn number, which spreads them evenly without
        // storing a remainder.
        let by_turn = |turn: i64| {
            i64::from(if refill.per_point { 1 } else { cap }) * turn / i64::from(refill.turns)
        };
        let due = (by_turn(turn) - by_turn(turn - 1)) as i32;
        if due > 0 && Scope::of(HERO).allows(sim.rolling(), refill.condition) {
            meters::add_silently(sim, HERO, meter, due);
        }
    }
    if campaign.pantheon.as_ref().is_some_and(|pantheon| turn % i64::from(pantheon.fade) == 0) {
        campaign.index.gods.iter().for_each(|&god| gods::adjust_track(sim, god, Track::Anger, -1));
    }
}
