//! Starting and ending statuses.

use super::{Sim, TriggerEvent, movement, stat_cache};
use crate::content::{Stacking, Trigger};
use crate::query::{self, ActiveRuleSet};
use crate::world::{Actor, ActorId, AppliedStatus, Event, HERO};

/// From this many doses on, one that counts by itself joins another that ends with it, so that the list stays bounded.
const MANY_DOSES: usize = 16;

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
    let actor = sim.world.actor_mut(id);
    let begins = !actor.has_status(new.status);
    let in_effect = |actor: &Actor| {
        let applied = actor.distinct_statuses().find(|applied| applied.status == new.status);
        applied.map(|applied| (applied.power, applied.cause))
    };
    let before = in_effect(actor);
    add_dose(actor, new);
    let counts_alone = new.status.stacks == Stacking::Each;
    let changed = counts_alone || in_effect(actor) != before;
    if begins && !new.status.hidden {
        sim.emit_if_seen(id, |who| Event::StatusBegan(who, new.status));
    }
    if changed {
        stat_cache::refresh(sim, id);
    }
    if begins {
        stat_cache::start_rule_set(sim, id, ActiveRuleSet::of_status(&new));
    } else if counts_alone {
        let only = Some(ActiveRuleSet::of_status(&new));
        sim.queue(TriggerEvent { only, ..TriggerEvent::new(Trigger::Start, id) });
    }
}

fn add_dose(Actor { statuses, .. }: &mut Actor, new: AppliedStatus) {
    let is_same = |dose: &AppliedStatus| dose.status == new.status;
    let Some(first) = statuses.iter().position(is_same) else { return statuses.push(new) };
    let end = first + statuses[first..].iter().take_while(|dose| is_same(dose)).count();
    let doses = &mut statuses[first..end];
    match new.status.stacks {
        Stacking::Latest => {
            let turns = if doses[0].outlasts(&new) { doses[0].turns } else { new.turns };
            doses[0] = AppliedStatus { turns, ..new };
        }
        Stacking::Strongest => match doses
            .iter_mut()
            .rfind(|dose| dose.power >= new.power && dose.outlasts(&new))
        {
            Some(better) if better.power == new.power => better.cause = new.cause,
            Some(_) => {}
            None => {
                let stronger = doses.iter().take_while(|dose| dose.power > new.power).count();
                statuses.insert(first + stronger, new);
                statuses.retain(|dose| {
                    !is_same(dose) || *dose == new || dose.power > new.power || !new.outlasts(dose)
                });
            }
        },
        Stacking::Sum | Stacking::Each => {
            let may_join = new.status.stacks == Stacking::Sum || doses.len() >= MANY_DOSES;
            match doses.iter_mut().find(|dose| may_join && dose.turns == new.turns) {
                Some(dose) => dose.power = dose.power.saturating_add(new.power),
                None => statuses.insert(end, new),
            }
        }
    }
}

/// Ends the statuses that `ends` picks. Only those that ran out fire their `expire` rules.
pub fn end(sim: &mut Sim, id: ActorId, ran_out: bool, ends: impl Fn(&AppliedStatus) -> bool) {
    while let Some(index) = sim.world.actor(id).statuses.iter().position(&ends) {
        let ended = sim.world.actor_mut(id).statuses.remove(index);
        stat_cache::refresh(sim, id);
        let was_last = !sim.world.actor(id).has_status(ended.status);
        if was_last && !ended.status.hidden {
            sim.emit_if_seen(id, |who| Event::StatusEnded(who, ended.status));
        }
        if ran_out && (was_last || ended.status.stacks == Stacking::Each) {
            sim.queue(TriggerEvent {
                only: Some(ActiveRuleSet::of_status(&ended)),
                ..TriggerEvent::new(Trigger::Expire, id)
            });
        }
        movement::dislodge(sim, id);
    }
}
