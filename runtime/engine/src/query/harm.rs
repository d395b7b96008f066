//! The arithmetic of damage, from what is listed to what is lost.

use super::*;
use crate::content::*;
use crate::world::*;

/// Damage on its way to a creature.
#[derive(Clone, Copy)]
pub struct Harm {
    pub source: Option<ActorId>,
    pub target: ActorId,
    pub item: Option<ObjectId>,
    pub about: EventContext,
    pub kind: DamageTypeId,
    /// The amount as the content lists it.
    pub listed: i32,
    /// Whether it goes through the campaign's `damage` formula.
    pub scaled: bool,
    pub times: i32,
    /// Whether it meets the campaign's `soak` and protection dice, unless its type ignores armour.
    pub soaked: bool,
}

impl Harm {
    /// What reaches the target's meter, or `None` if the target is immune.
    pub fn outcome(&self, world: &World, dice: Dice) -> Option<i32> {
        Some((self.unprotected(world, dice)? - self.protection(world, dice)).max(0))
    }

    /// What reaches the target's protection dice, or `None` if the target is immune.
    pub fn unprotected(&self, world: &World, dice: Dice) -> Option<i32> {
        let immune = |mark: &Mark| {
            !matches!(mark, Mark::Status(_) | Mark::Terrain(_))
                && event_is(&EventContext { status: None, ..self.about }, mark)
        };
        if is_immune(world, self.target, immune) {
            return None;
        }
        let (combat, dealing) = (&world.campaign.get().combat, self.dealing(dice));
        let mut amount = self.listed;
        if self.source.is_some() {
            if self.scaled {
                amount = dealing.with_amount(amount).amount(world, &combat.damage);
            }
            amount = dealing
                .with_amount(amount.saturating_mul(self.times))
                .core(world, CoreStat::DamageDealt);
        }
        amount = self.taking(dice).with_amount(amount).core(world, CoreStat::DamageTaken);
        if self.meets_armor() && amount > 0 {
            amount = dealing.with_amount(amount).amount(world, &combat.soak);
        }
        Some(amount.max(0))
    }

    /// A roll of the target's protection. The dice that make a harm least make this most.
    pub fn protection(&self, world: &World, dice: Dice) -> i32 {
        let dice = match dice {
            Dice::Low => Dice::High,
            Dice::High => Dice::Low,
            other => other,
        };
        let mut sum = 0i32;
        self.each_protection(world, |scope, expr| {
            sum = sum.saturating_add(Scope { dice, ..*scope }.value(world, &expr).max(0))
        });
        sum
    }

    pub fn each_protection(&self, world: &World, visit: impl FnMut(&Scope, Expr)) {
        if self.meets_armor() {
            self.taking(Dice::Mean).each_protection(world, visit);
        }
    }

    fn meets_armor(&self) -> bool {
        self.soaked && !self.kind.ignores_armor
    }

    fn dealing(&self, dice: Dice) -> Scope<'static> {
        let dealer = self.source.unwrap_or(self.target);
        let bare_handed = self.item.is_none().then_some(dealer);
        Scope {
            other: Some(self.target),
            item: self.item,
            about: self.about,
            dice,
            bare_handed,
            ..Scope::of(dealer)
        }
    }

    fn taking(&self, dice: Dice) -> Scope<'static> {
        Scope { me: self.target, other: self.source, ..self.dealing(dice) }
    }
}

impl Scope<'_> {
    /// Each roll of protection that `me` has now, with the scope to roll it in.
    pub fn each_protection(&self, world: &World, mut visit: impl FnMut(&Scope, Expr)) {
        let offer = |holding: ActiveRuleSet| {
            let temper = if let Origin::Gear(id) = holding.origin {
                world.object(id).temper.into()
            } else {
                0
            };
            for part in holding.parts().filter(|_| holding.rule_set.protects) {
                for modifier in part.rule_set.mods {
                    if let Some(dice) = &modifier.protect
                        && let Some(scope) = self.applying(world, &part, modifier)
                    {
                        visit(
                            &scope,
                            match dice.expr {
                                Expr::Dice(count, sides) => Expr::Dice(count, sides + temper),
                                other => other,
                            },
                        );
                    }
                }
            }
        };
        if world.actor(self.me).sheet.protects {
            each_holding(world, self, offer)
        } else {
            each_holding_underfoot(world, self, offer)
        }
    }
}
