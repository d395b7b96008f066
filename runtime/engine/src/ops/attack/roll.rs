//! The dice of one attack. The order of the rolls is fixed, since recordings depend on it.

use crate::query::{Attack, AttackResult, Damage, Dice, Stream};
use crate::world::World;

pub(super) struct RolledAttack {
    /// The face of the attacker's die.
    pub natural: i32,
    /// The face of the defender's die, or 0 if the campaign has none.
    pub defense_roll: i32,
    /// By how much the dice won. It is negative if they lost.
    pub margin: i32,
    pub hit: Option<Hit>,
}

#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub damage: Damage,
    /// The dice of damage that the margin added.
    pub critical_dice: i32,
    /// The damage before protection is subtracted, or `None` if the target is immune.
    pub unprotected: Option<i32>,
    pub protection: i32,
}

impl RolledAttack {
    pub fn new(world: &World, dice: &Dice, attack: &Attack) -> Self {
        let (eval, random) = (dice.rolling(world, Stream::Play), dice.random(Stream::Play));
        let combat = &world.campaign.combat;
        let rigged = dice.rigging.attack_roll(attack.scope.me);
        let natural = rigged.unwrap_or_else(|| random.between(1, combat.attack_die));
        let defense_roll = combat.defense_die.map_or(0, |sides| eval.sum(1, 1, sides));
        let margin = attack.margin(natural, defense_roll);
        let (result, winning_margin) = dice
            .rigging
            .attack_result(world, attack, natural, margin)
            .unwrap_or_else(|| (attack.result_of_roll(combat, natural, defense_roll), margin));
        let eluded = || {
            let elusion = attack.elusion(world);
            elusion > 0 && eval.chance(elusion)
        };

        let hit = (result != AttackResult::Miss && !eluded()).then(|| {
            let kind = *random.pick(attack.damage_types(world)).unwrap_or(&combat.damage_type);
            let critical_dice = attack.critical_dice(world, winning_margin);
            let damage = attack.damage(eval, kind, result == AttackResult::Critical, critical_dice);
            let unprotected =
                if attack.scope.is_harmless(world) { Some(0) } else { damage.unprotected(eval) };
            Hit { damage, critical_dice, unprotected, protection: damage.protection(eval) }
        });
        Self { natural, defense_roll, margin, hit }
    }
}

impl Hit {
    /// What the target loses, unless it is immune.
    pub fn dealt(&self) -> Option<i32> {
        self.unprotected.map(|amount| (amount - self.protection).max(0))
    }
}
