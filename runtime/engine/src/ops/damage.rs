//! Taking damage off a creature's meter, and recording who is to blame.

use super::{Sim, TraceEntry, TriggerEvent, actors, meters};
use crate::content::{CoreMeter, Trigger};
use crate::query::{self, Damage, EventContext, EventFlags, Scope};
use crate::world::{ActorFlags, ActorId, Event, HERO};

/// Deals damage that needs no roll to hit.
pub fn deal(sim: &mut Sim, damage: &Damage) {
    if sim.in_dying_rule || damage.listed <= 0 || sim.world.actor(damage.target).hp() <= 0 {
        return;
    }
    let outcome = damage.outcome(sim.rolling());
    if let Some(amount) = outcome.filter(|&amount| amount > 0) {
        let (kind, status, terrain) = (damage.kind, damage.context.status, damage.context.terrain);
        sim.emit_if_seen(damage.target, |target| Event::Damaged {
            target,
            amount,
            kind,
            status,
            terrain,
        });
    }
    inflict(sim, damage, outcome);
}

/// Applies damage that has been rolled. `outcome` is `None` if the target is immune.
pub(super) fn inflict(sim: &mut Sim, damage: &Damage, outcome: Option<i32>) {
    let (target, dealt) = (damage.target, outcome.unwrap_or(0));
    sim.record_trace(TraceEntry::Damage {
        target,
        kind: damage.kind,
        listed: damage.listed,
        dealt,
    });
    let source = damage.source.filter(|&source| source != target);
    if outcome.is_none() && source == Some(HERO) && damage.scaled {
        sim.emit_if_seen(target, Event::Unaffected);
    }
    if let Some(source) = source.filter(|_| damage.context.status.is_none()) {
        actors::provoke(sim, target, source);
    }
    if dealt == 0 {
        return;
    }
    super::disguises::unmask(sim, target);
    actors::wake(sim, target, None);

    let wounds = damage.kind.meter.slot == CoreMeter::Hp as usize;
    let flags = &mut sim.world.actor_mut(target).flags;
    let mut context = damage.context;
    context.flags.set(EventFlags::FIRST, wounds && !flags.contains(ActorFlags::WOUNDED));
    if wounds {
        flags.insert(ActorFlags::WOUNDED);
    }
    if source == Some(HERO) {
        flags.insert(ActorFlags::HARMED_BY_HERO);
    }

    let hurt = TriggerEvent {
        other: source,
        item: damage.item,
        tile: Some(sim.world.actor(target).pos),
        amount: dealt,
        context,
        ..TriggerEvent::new(Trigger::Hurt, target)
    };
    sim.queue_both(hurt, Trigger::Harm);
    meters::adjust(sim, target, damage.kind.meter, -dealt, context);
    if sim.world.actor(target).hp() <= 0 {
        meters::queue_death(sim, TriggerEvent { trigger: Trigger::Die, ..hurt });
    }
}

/// Takes all of a creature's health, whatever protects it.
pub fn slay(sim: &mut Sim, victim: ActorId, scope: &Scope) {
    let hp = sim.world.actor(victim).hp();
    if hp > 0 && !sim.in_dying_rule {
        meters::add_silently(sim, victim, query::core_meter(&sim.world, CoreMeter::Hp), -hp);
        let other = Some(scope.me).filter(|&killer| killer != victim);
        let death = TriggerEvent::new(Trigger::Die, victim);
        meters::queue_death(
            sim,
            TriggerEvent { other, amount: hp, context: scope.context, ..death },
        );
    }
}

/// Blames a creature for health that it took straight from the victim's meter.
pub fn blame_for_drain(
    sim: &mut Sim,
    victim: ActorId,
    culprit: ActorId,
    amount: i32,
    context: EventContext,
) {
    actors::provoke(sim, victim, culprit);
    if victim != HERO {
        sim.emit_if_seen(victim, |target| Event::Drained { target, amount });
    }
    let actor = sim.world.actor_mut(victim);
    actor.flags.insert(ActorFlags::WOUNDED);
    if culprit == HERO {
        actor.flags.insert(ActorFlags::HARMED_BY_HERO);
    }
    if actor.hp() <= 0 {
        let death = TriggerEvent::new(Trigger::Die, victim);
        meters::queue_death(sim, TriggerEvent { other: Some(culprit), amount, context, ..death });
    }
}
