//! Rule text with this hero's numbers on this floor, and odds in place of difficulties.

use std::collections::BTreeMap;

use super::View;
use crate::content::{Expr, Figure, Id, StatId, Test};
use crate::query::{FixedDice, Scope};
use crate::world::HERO;

/// Dice with more totals than this count at their mean, which bounds the work.
const MOST_TOTALS: i32 = 200;

/// The chance of each value.
type Spread = BTreeMap<i32, f64>;

impl View<'_> {
    /// A rule's text with its figures worked out. `power` is the strength of the status or the plus of the item that
    /// has the rule.
    pub fn worded(self, text: &str, figures: &[Figure], power: i32) -> String {
        let scope = Scope { power, ..Scope::of(HERO) };
        figures.iter().fold(text.into(), |text: String, figure| {
            let [low, high] = [FixedDice::Low, FixedDice::High]
                .map(|dice| self.estimate_with(dice, &scope, &figure.value));
            let number = match figure.check {
                Some(stat) => self.chance_to_pass(stat, low.midpoint(high)).to_string(),
                None if low == high => low.to_string(),
                None => format!("{} to {}", low.min(high), low.max(high)),
            };
            let plural = if number == "1" { "" } else { "s" };
            let words = figure.pattern.replace("{}", &number).replace("{s}", plural);
            let words = words.replace("+-", "-").replace("--", "+");
            // The words may open a sentence.
            let opening = [figure.words, &words].map(crate::game::log::capitalized);
            text.replace(figure.words, &words).replace(&opening[0], &opening[1])
        })
    }

    /// The percent chance that the hero passes a check.
    pub fn chance_to_pass(self, stat: StatId, difficulty: i32) -> i32 {
        let scope = Scope { difficulty, ..Scope::of(HERO) }.with_amount(self.stat(stat));
        (100.0 * self.chance_of(&scope, &self.campaign().get().combat.check.test)).round() as i32
    }

    fn chance_of(self, scope: &Scope, test: &Test) -> f64 {
        let of = |test| self.chance_of(scope, test);
        match test {
            Test::All(tests) => tests.iter().map(of).product(),
            Test::Any(tests) => 1.0 - tests.iter().map(|test| 1.0 - of(test)).product::<f64>(),
            Test::Not(test) => 1.0 - of(test),
            Test::Chance(percent) => f64::from(self.estimate(scope, percent).clamp(0, 100)) / 100.0,
            Test::Compare(left, comparison, right) => {
                let holds = |left, right| comparison.holds(left, right).into();
                let outcomes = joint(&self.spread(scope, left), &self.spread(scope, right), holds);
                outcomes.get(&1).copied().unwrap_or(0.0)
            }
            Test::Is(..)
            | Test::On(..)
            | Test::Beside(..)
            | Test::Has(..)
            | Test::Wears(..)
            | Test::Passes(..) => f64::from(u8::from(scope.holds(self.world.mean(), test))),
        }
    }

    fn spread(self, scope: &Scope, expr: &Expr) -> Spread {
        let even = |low: i32, high: i32| -> Spread {
            (low..=high).map(|value| (value, 1.0 / f64::from(high - low + 1))).collect()
        };
        let [low, high] =
            [FixedDice::Low, FixedDice::High].map(|dice| self.estimate_with(dice, scope, expr));
        let is_narrow = (0..MOST_TOTALS).contains(&high.saturating_sub(low));
        let spread = match *expr {
            Expr::Dice(count, sides) if is_narrow => (0..count)
                .fold(even(0, 0), |sum, _| joint(&sum, &even(1, sides), i32::saturating_add)),
            Expr::Between(..) if is_narrow => even(low, high),
            Expr::Binary(operator, left, right) => {
                let apply = |left, right| operator.apply(left, right);
                joint(&self.spread(scope, left), &self.spread(scope, right), apply)
            }
            _ => Spread::new(),
        };
        match (1..=2 * MOST_TOTALS as usize).contains(&spread.len()) {
            true => spread,
            false => Spread::from([(self.estimate(scope, expr), 1.0)]),
        }
    }
}

fn joint(left: &Spread, right: &Spread, combine: impl Fn(i32, i32) -> i32) -> Spread {
    let mut spread = Spread::new();
    for (&one, chance) in left {
        for (&other, other_chance) in right {
            *spread.entry(combine(one, other)).or_default() += chance * other_chance;
        }
    }
    spread
}
