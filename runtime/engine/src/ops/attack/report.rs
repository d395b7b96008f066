//! What the hero is told of an attack.

use super::roll::RolledAttack;
use crate::content::Id;
use crate::ops::Sim;
use crate::query::{self, Attack, EventFlags, Scope};
use crate::world::{ActorView, DamageRolls, Event, Rolls};

/// Tells of the hit or miss, if the hero sees either side of it.
pub(super) fn report(sim: &mut Sim, attack: &Attack, rolled: &RolledAttack) {
    let (world, scope) = (&sim.world, &attack.scope);
    let (attacker, target) =
        (query::actor_view(world, scope.me), query::actor_view(world, attack.target()));
    if (attacker, target) == (ActorView::Unseen, ActorView::Unseen) {
        return;
    }
    let ranged = is_shot(scope);
    let event = match rolled.hit {
        None => Event::Missed { attacker, target, ranged },
        Some(hit) => {
            let unarmed_monster = world.actor(scope.me).monster().filter(|_| scope.item.is_none());
            Event::Hit {
                attacker,
                target,
                verb: scope
                    .blow
                    .and_then(|blow| blow.verb)
                    .or(unarmed_monster.map(|kind| kind.get().verb)),
                harmless: scope.is_harmless(world),
                ranged,
                critical: hit.damage.times > 1
                    || hit.critical_dice >= world.campaign.combat.critical_from.unwrap_or(1),
                damage: hit.dealt().unwrap_or(0),
            }
        }
    };
    // The dice are shown only in a campaign where both sides roll.
    let rolls = world.campaign.combat.defense_die.map(|_| Rolls {
        attacker,
        target,
        attack: (rolled.natural, attack.accuracy),
        defense: (rolled.defense_roll, attack.defense),
        landed: rolled.hit.map(|hit| DamageRolls {
            dice: attack
                .dice_of(world, &hit.damage)
                .map(|(count, sides)| (count + hit.critical_dice, sides)),
            damage: hit.unprotected.unwrap_or(0),
            protection: hit.protection,
        }),
    });
    sim.emit(event);
    if let Some(rolls) = rolls {
        sim.emit(Event::Rolled(rolls));
    }
}

/// Whether the log should call it a shot, which a thrown weapon is not.
fn is_shot(scope: &Scope) -> bool {
    scope.context.flags.contains(EventFlags::RANGED)
        && scope.item.is_some()
        && scope.context.item.is_some_and(|kind| kind.range.is_some() && !kind.thrown)
}
