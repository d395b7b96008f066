//! Taking damage off a creature's meter, and recording who is to blame.

use super::{Sim, TraceEntry, TriggerEvent, actors, meters};
use crate::content::{CoreMeter, Trigger};
use crate::query::{self, EventContext, Harm, How, Scope};
use crate::world::{ActorFlags, ActorId, Event, HERO};

/// Deals damage that needs no roll to hit.
pub fn deal(sim: &mut Sim, harm: &Harm) {
    if sim.pacified || harm.listed <= 0 || sim.world.actor(harm.target).hp() <= 0 {
        return;
    }
    let outcome = harm.outcome(sim.rolling());
    if let Some(amount) = outcome.filter(|&amount| amount > 0) {
        let (kind, status, terrain) = (harm.kind, harm.about.status, harm.about.terrain);
        sim.tell_of(harm.target, |target| Event::Damaged { target, amount, kind, status, terrain });
    }
    inflict(sim, harm, outcome);
}

/// Applies damage that has been rolled. `outcome` is `None` if the target is immune.
pub(super) fn inflict(sim: &mut Sim, harm: &Harm, outcome: Option<i32>) {
    let (target, dealt) = (harm.target, outcome.unwrap_or(0));
    sim.note(TraceEntry::Damage { target, kind: harm.kind, listed: harm.listed, dealt });
    let source = harm.source.filter(|&source| source != target);
    if outcome.is_none() && source == Some(HERO) && harm.scaled {
        sim.tell_of(target, Event::Unaffected);
    }
    if let Some(source) = source.filter(|_| harm.about.status.is_none()) {
        actors::provoke(sim, target, source);
    }
    if dealt == 0 {
        return;
    }
    actors::wake(sim, target, None);

    let wounds = harm.kind.meter.slot == CoreMeter::Hp as usize;
    let flags = &mut sim.world.actor_mut(target).flags;
    let mut about = harm.about;
    about.how.set(How::FIRST, wounds && !flags.contains(ActorFlags::WOUNDED));
    if wounds {
        flags.insert(ActorFlags::WOUNDED);
    }
    if source == Some(HERO) {
        flags.insert(ActorFlags::HARMED_BY_HERO);
    }

    let hurt = TriggerEvent {
        other: source,
        item: harm.item,
        tile: Some(sim.world.actor(target).pos),
        amount: dealt,
        about,
        ..TriggerEvent::new(Trigger::Hurt, target)
    };
    sim.queue_both(hurt, Trigger::Harm);
    meters::adjust(sim, target, harm.kind.meter, -dealt, about);
    if sim.world.actor(target).hp() <= 0 {
        meters::fall(sim, TriggerEvent { trigger: Trigger::Die, ..hurt });
    }
}

/// Takes all of a creature's health, whatever protects it.
pub fn slay(sim: &mut Sim, victim: ActorId, scope: &Scope) {
    let hp = sim.world.actor(victim).hp();
    if hp > 0 && !sim.pacified {
        meters::shift(sim, victim, query::core_meter(&sim.world, CoreMeter::Hp), -hp);
        let other = Some(scope.me).filter(|&killer| killer != victim);
        let death = TriggerEvent::new(Trigger::Die, victim);
        meters::fall(sim, TriggerEvent { other, amount: hp, about: scope.about, ..death });
    }
}

/// Blames a creature for health that it took straight from the victim's meter.
pub fn blame_for_drain(
    sim: &mut Sim,
    victim: ActorId,
    culprit: ActorId,
    amount: i32,
    about: EventContext,
) {
    actors::provoke(sim, victim, culprit);
    if victim != HERO {
        sim.tell_of(victim, |target| Event::Drained { target, amount });
    }
    let actor = sim.world.actor_mut(victim);
    actor.flags.insert(ActorFlags::WOUNDED);
    if culprit == HERO {
        actor.flags.insert(ActorFlags::HARMED_BY_HERO);
    }
    if actor.hp() <= 0 {
        let death = TriggerEvent::new(Trigger::Die, victim);
        meters::fall(sim, TriggerEvent { other: Some(culprit), amount, about, ..death });
    }
}
