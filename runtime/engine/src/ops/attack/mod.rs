//! Melee attacks and shots. `roll` rolls the dice, `report` tells the hero, and this file changes
//! the world.

mod report;
mod roll;

use super::{Sim, TriggerEvent, actors, damage};
use crate::content::Trigger;
use crate::query::{Attack, Damage, EventFlags, Scope};
use crate::world::{ActorFlags, ActorId};
use roll::RolledAttack;

/// Makes one attack, with the weapon of a scope from `query::attack_scope`.
pub fn attack(sim: &mut Sim, wielding: &Scope<'static>, target: ActorId) {
    let (world, attacker) = (&sim.world, wielding.me);
    if sim.in_dying_rule || world.actor(attacker).hp() <= 0 || world.actor(target).hp() <= 0 {
        return;
    }
    super::disguises::unmask(sim, attacker);
    actors::note_attack(sim, target, attacker);
    let attack = Attack::new(&sim.world, wielding, target);
    let rolled = RolledAttack::new(&sim.world, &sim.dice, &attack);
    report::report(sim, &attack, &rolled);

    sim.world.actor_mut(target).flags |= ActorFlags::ASSAILED;
    let event = |trigger, amount, context| TriggerEvent {
        other: Some(target),
        item: wielding.item,
        tile: attack.scope.tile,
        amount,
        context,
        ..TriggerEvent::new(trigger, attacker)
    };
    match rolled.hit {
        Some(hit) => {
            let dealt = hit.dealt();
            sim.queue_both(
                event(Trigger::Hit, dealt.unwrap_or(0), hit.damage.context),
                Trigger::Struck,
            );
            damage::inflict(sim, &hit.damage, dealt);
        }
        None => {
            if !wielding.context.flags.contains(EventFlags::RANGED)
                || sim.world.campaign.missed_shots_alert()
            {
                actors::provoke(sim, target, attacker);
            }
            let shortfall = (-rolled.margin).max(0);
            sim.queue_both(event(Trigger::Miss, shortfall, wielding.context), Trigger::Dodge);
        }
    }
}

/// Catches a wielder in its own blast. As with a spell, there is no roll to hit and its skill adds nothing.
pub fn backfire(sim: &mut Sim, wielding: &Scope<'static>) {
    let attack = Attack::new(&sim.world, wielding, wielding.me);
    let Some(&kind) = sim.random().pick(attack.damage_types(&sim.world)) else { return };
    let damage = Damage { source: None, ..attack.damage(sim.rolling(), kind, false, 0) };
    damage::deal(sim, &damage);
}
