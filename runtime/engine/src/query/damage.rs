//! The arithmetic of damage.
//!
//! The listed amount passes in turn through the campaign's `damage` formula, the critical
//! multiplier, the dealer's `damage_dealt`, the target's `damage_taken`, the campaign's `soak`
//! formula and the target's protection dice.

use super::marks::Subject;
use super::{
    ActiveRuleSet, Eval, EventContext, Origin, Scope, each_rule_set, each_terrain_rule_set,
    is_immune,
};
use crate::content::{CoreStat, DamageTypeId, Expr, Id, Mark};
use crate::world::{ActorId, ObjectId, World};

/// Damage on its way to a creature.
#[derive(Clone, Copy)]
pub struct Damage {
    pub source: Option<ActorId>,
    pub target: ActorId,
    pub item: Option<ObjectId>,
    pub context: EventContext,
    pub kind: DamageTypeId,
    /// The amount as the content lists it.
    pub listed: i32,
    /// Whether it goes through the campaign's `damage` formula.
    pub scaled: bool,
    pub times: i32,
    /// Whether it meets the campaign's `soak` and protection dice, unless its type ignores armour.
    pub soaked: bool,
}

impl Damage {
    /// What reaches the target's meter, or `None` if the target is immune.
    pub fn outcome(&self, eval: Eval) -> Option<i32> {
        Some((self.unprotected(eval)? - self.protection(eval)).max(0))
    }

    /// What reaches the target's protection dice, or `None` if the target is immune.
    pub fn unprotected(&self, eval: Eval) -> Option<i32> {
        let world = eval.world;
        // Immunity to a status or a terrain keeps it away, but does not stop the damage that it deals.
        let event = EventContext { status: None, ..self.context };
        let immune = |mark: &Mark| {
            !matches!(mark, Mark::Status(_) | Mark::Terrain(_))
                && Scope::of(self.target).subject_is(world, Subject::Event(&event), mark)
        };
        if is_immune(world, self.target, immune) {
            return None;
        }
        let (combat, dealing) = (&world.campaign.get().combat, self.dealing());
        let mut amount = self.listed;
        if self.source.is_some() {
            if self.scaled {
                amount = dealing.with_amount(amount).amount(eval, &combat.damage);
            }
            amount = dealing
                .with_amount(amount.saturating_mul(self.times))
                .core(world, CoreStat::DamageDealt);
        }
        amount = self.taking().with_amount(amount).core(world, CoreStat::DamageTaken);
        if self.meets_armor() && amount > 0 {
            amount = dealing.with_amount(amount).amount(eval, &combat.soak);
        }
        Some(amount.max(0))
    }

    /// A roll of the target's protection. Dice that are fixed to make the damage least make this most.
    pub fn protection(&self, eval: Eval) -> i32 {
        let mut sum = 0_i32;
        self.each_protection(eval.world, |scope, expr| {
            sum = sum.saturating_add(scope.value(eval.reversed(), &expr).max(0));
        });
        sum
    }

    pub fn each_protection(&self, world: &World, visit: impl FnMut(&Scope, Expr)) {
        if self.meets_armor() {
            self.taking().each_protection(world, visit);
        }
    }

    fn meets_armor(&self) -> bool {
        self.soaked && !self.kind.ignores_armor
    }

    fn dealing(&self) -> Scope<'static> {
        let dealer = self.source.unwrap_or(self.target);
        let bare_handed = self.item.is_none().then_some(dealer);
        Scope {
            other: Some(self.target),
            item: self.item,
            context: self.context,
            bare_handed,
            ..Scope::of(dealer)
        }
    }

    fn taking(&self) -> Scope<'static> {
        Scope { me: self.target, other: self.source, ..self.dealing() }
    }
}

impl Scope<'_> {
    /// Each roll of protection that `me` has now, with the scope to roll it in.
    pub fn each_protection(&self, world: &World, mut visit: impl FnMut(&Scope, Expr)) {
        let offer = |active: ActiveRuleSet| {
            if !active.rule_set.protects {
                return;
            }
            let temper = if let Origin::Gear(id) = active.origin {
                world.object(id).temper.into()
            } else {
                0
            };
            for part in active.parts() {
                for modifier in part.rule_set.mods {
                    let Some(dice) = &modifier.protect else { continue };
                    let tempered = match dice.expr {
                        Expr::Dice(count, sides) => Expr::Dice(count, sides + temper),
                        other => other,
                    };
                    self.if_applying(world, &part, modifier, |scope| visit(scope, tempered));
                }
            }
        };
        if world.stat_cache(self.me).protects {
            each_rule_set(world, self, offer)
        } else {
            each_terrain_rule_set(world, self, offer)
        }
    }
}
