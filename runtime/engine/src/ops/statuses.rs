//! Starting and ending statuses.

use super::*;
use crate::content::*;
use crate::query::{self, ActiveRuleSet};
use crate::world::*;

pub fn apply(sim: &mut Sim, id: ActorId, new: Affliction) {
    if new.turns.is_some_and(|turns| turns <= 0) {
        return;
    }
    if query::is_immune(&sim.world, id, |mark| query::status_is(new.status, mark)) {
        if new.cause == Some(HERO) && id != HERO && new.status.state.is_some() {
            sim.tell_of(id, Event::Unaffected);
        }
        return;
    }
    let statuses = &mut sim.world.actor_mut(id).statuses;
    if let Some(held) = statuses.iter_mut().find(|held| held.status == new.status) {
        let turns = held.turns.zip(new.turns).map(|(held, new)| held.max(new));
        let changed = (held.power, held.cause) != (new.power, new.cause);
        *held = Affliction { turns, ..new };
        if changed {
            sheet::refresh(sim, id);
        }
    } else if statuses.try_push(new).is_ok() {
        if !new.status.hidden {
            sim.tell_of(id, |who| Event::StatusBegan(who, new.status));
        }
        sheet::refresh(sim, id);
        sheet::begin(sim, id, ActiveRuleSet::of_status(&new));
    }
}

/// Ends the statuses that `ends` picks. Only those that ran out fire their `expire` rules.
pub fn end(sim: &mut Sim, id: ActorId, ran_out: bool, ends: impl Fn(&Affliction) -> bool) {
    while let Some(place) = sim.world.actor(id).statuses.iter().position(&ends) {
        let ended = sim.world.actor_mut(id).statuses.remove(place);
        sheet::refresh(sim, id);
        if !ended.status.hidden {
            sim.tell_of(id, |who| Event::StatusEnded(who, ended.status));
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
