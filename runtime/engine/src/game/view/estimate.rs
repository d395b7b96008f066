//! What a formula comes to, as far as the hero can tell.

use super::View;
use crate::content::{Amount, Expr, Shown, Variable};
use crate::query::{FixedDice, Scope};
use crate::world::HERO;

impl View<'_> {
    /// What a formula of the hero's comes to, on average.
    ///
    /// A part that the hero could not work out counts as 0: a `count`, a hidden meter, how much of the
    /// floor is explored, and the regard of a floor's god, who may not be known yet.
    pub fn mean(self, amount: &Amount) -> i32 {
        self.estimate(&Scope::of(HERO), &amount.expr)
    }

    /// As `mean`, in a scope that names no creature but the hero.
    pub(super) fn estimate(self, scope: &Scope, expr: &Expr) -> i32 {
        self.estimate_with(FixedDice::Mean, scope, expr)
    }

    /// As `estimate`, with every die at one end or at its mean.
    pub(super) fn estimate_with(self, dice: FixedDice, scope: &Scope, expr: &Expr) -> i32 {
        let (eval, part) = (self.world.fixed(dice), |expr| self.estimate_with(dice, scope, expr));
        let is_known = match *expr {
            Expr::Binary(operator, left, right) => {
                return operator.apply(part(left), part(right));
            }
            Expr::Between(low, high) => return eval.sum(1, part(low), part(high)),
            Expr::Number(_)
            | Expr::Dice(..)
            | Expr::Stat(..)
            | Expr::Natural(..)
            | Expr::Property(..) => true,
            Expr::Meter(_, meter) => meter.shown != Shown::Hidden,
            Expr::Count(_) => false,
            Expr::Variable(variable) => match variable {
                Variable::Explored => false,
                Variable::Favor | Variable::Anger => scope.god.is_some(),
                Variable::Amount
                | Variable::Difficulty
                | Variable::Distance
                | Variable::Flight
                | Variable::Depth
                | Variable::Turn
                | Variable::Kills
                | Variable::Power => true,
            },
        };
        if is_known { scope.value(eval, expr) } else { 0 }
    }
}
