//! Starting and ending statuses.

use super::{Sim, TriggerEvent, movement, stat_cache};
use crate::content::Trigger;
use crate::query::{self, ActiveRuleSet};
use crate::world::{ActorId, AppliedStatus, Event, HERO};

pub fn apply(sim: &mut Sim, id: ActorId, new: AppliedStatus) {
    if new.turns.is_some_and(|turns| turns <= 0) {
        return;
    }
    if query::is_immune(&sim.world, id, |mark| query::status_is(new.status, mark)) {
        if new.cause == Some(HERO) && id != HERO && new.status.state.is_some() {
            sim.emit_if_seen(id, Event::Unaffected);
        }
        return;
    }
    let statuses = &mut sim.world.actor_mut(id).statuses;
    if let Some(applied) = statuses.iter_mut().find(|applied| applied.status == new.status) {
        let turns = applied.turns.zip(new.turns).map(|(applied, new)| applied.max(new));
        let changed = (applied.power, applied.cause) != (new.power, new.cause);
        *applied = AppliedStatus { turns, ..new };
        if changed {
            stat_cache::refresh(sim, id);
        }
    } else if statuses.try_push(new).is_ok() {
        if !new.status.hidden {
            sim.emit_if_seen(id, |who| Event::StatusBegan(who, new.status));
        }
        stat_cache::refresh(sim, id);
        stat_cache::start_rule_set(sim, id, ActiveRuleSet::of_status(&new));
    }
}

/// Ends the statuses that `ends` picks. Only those that ran out fire their `expire` rules.
pub fn end(sim: &mut Sim, id: ActorId, ran_out: bool, ends: impl Fn(&AppliedStatus) -> bool) {
    while let Some(index) = sim.world.actor(id).statuses.iter().position(&ends) {
        let ended = sim.world.actor_mut(id).statuses.remove(index);
        stat_cache::refresh(sim, id);
        if !ended.status.hidden {
            sim.emit_if_seen(id, |who| Event::StatusEnded(who, ended.status));
        }
        if ran_out {
            sim.queue(TriggerEvent {
                only: Some(ActiveRuleSet::of_status(&ended)),
                ..TriggerEvent::new(Trigger::Expire, id)
            });
        }
        movement::dislodge(sim, id);
    }
}
