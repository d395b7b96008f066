//! Amounts in words.

use super::Describer;
use super::english::{Noun, counted, plural};
use super::figures::Formula;
use crate::model::{CoreStat, Expr, Operator, Property, Role, Selector, ValueRange, Variable};
use crate::schema::Walk;

/// An amount in two parts that go either side of its unit: "30", then sanity, then ", less your Might".
pub struct Quantity {
    /// A number or range, if the amount starts with one.
    pub figure: Option<String>,
    pub rest: String,
    /// The amount, if it is no plain number or range and the game can work it out.
    formula: Option<Formula>,
}

impl Quantity {
    /// Returns the words, and notes that in play they give way to the pattern.
    pub fn standing_for(&self, words: String, pattern: String) -> String {
        self.formula.iter().for_each(|formula| formula.note(&words, pattern.clone(), None));
        words
    }

    fn before(&self, unit: &str) -> String {
        match &self.figure {
            Some(figure) => format!("{} {unit}{}", figure, self.rest),
            None => format!("{unit} equal to {}", self.rest),
        }
    }

    pub fn of(&self, unit: &str) -> String {
        self.standing_for(self.before(unit), format!("{{}} {unit}"))
    }

    pub fn bare(&self) -> String {
        let words = format!("{}{}", self.figure.as_deref().unwrap_or_default(), self.rest);
        if self.formula.as_ref().is_some_and(Formula::is_a_name) {
            return words;
        }
        self.standing_for(words, "{}".into())
    }

    pub fn counting(&self, noun: &str) -> String {
        let unit = if self.figure.as_deref() == Some("1") { noun.into() } else { plural(noun) };
        self.standing_for(self.before(&unit), format!("{{}} {noun}{{s}}"))
    }

    pub fn percent(&self) -> String {
        let words = match &self.figure {
            Some(figure) => format!("{figure}%{}", self.rest),
            None => format!("({})%", self.rest),
        };
        self.standing_for(words, "{}%".into())
    }
}

impl Describer<'_> {
    /// An amount with the known values filled in and its constant parts worked out.
    pub fn fold<'e>(&'e self, expr: &'e Expr) -> Expr {
        // A value with a selector is not filled in. The selector's own amounts are folded when it is
        // described, and in `count(foes within power)` that would never end.
        let put_in =
            |known: &'e Expr| if known.find_all::<Selector>().is_empty() { known } else { expr };
        match (expr, self.monster) {
            (Expr::Variable(Variable::Power), _) => {
                self.power.as_ref().map_or(expr, put_in).clone()
            }
            (Expr::Property(Role::Me, Property::Tier), Some(me)) => Expr::Number(me.tier),
            (Expr::Property(Role::Me, Property::Horror), Some(me)) => Expr::Number(me.horror),
            (Expr::Property(Role::Me, Property::Damage), Some(me)) => {
                put_in(&me.damage.expr).clone()
            }
            (Expr::Between(low, high), _) => {
                Expr::Between(self.fold(low).into(), self.fold(high).into())
            }
            (Expr::Binary(operator, left, right), _) => match (self.fold(left), self.fold(right)) {
                (Expr::Number(a), Expr::Number(b)) => Expr::Number(operator.apply(a, b)),
                (left, right) => Expr::Binary(*operator, left.into(), right.into()),
            },
            _ => expr.clone(),
        }
    }

    pub fn quantity(&self, expr: &Expr) -> Quantity {
        self.folded_quantity(&self.fold(expr))
    }

    /// Whether an amount is a loss, and its size.
    pub fn signed(&self, expr: &Expr) -> (bool, Quantity) {
        let (is_loss, size) = self.unsigned(self.fold(expr));
        (is_loss, self.folded_quantity(&size))
    }

    fn unsigned(&self, expr: Expr) -> (bool, Expr) {
        match expr {
            Expr::Number(number) => (number < 0, Expr::Number(number.saturating_abs())),
            Expr::Binary(Operator::Subtract, zero, size) if matches!(*zero, Expr::Number(0)) => {
                (true, *size)
            }
            Expr::Binary(operator @ (Operator::Multiply | Operator::Divide), left, right) => {
                let (is_loss, left) = self.unsigned(*left);
                (is_loss, Expr::Binary(operator, left.into(), right))
            }
            _ => {
                match bounds_at_depth(&expr, 1).zip(bounds_at_depth(&expr, self.campaign.floors)) {
                    Some((top @ (low, high @ ..0), bottom)) if top == bottom => {
                        let size = |number: i32| Expr::Number(number.saturating_neg()).into();
                        (true, Expr::Between(size(high), size(low)))
                    }
                    Some(((_, ..0), (_, ..0))) => (
                        true,
                        Expr::Binary(Operator::Subtract, Expr::Number(0).into(), expr.into()),
                    ),
                    _ => (false, expr),
                }
            }
        }
    }

    /// A length of time, of which 100 is a turn.
    pub fn duration(&self, time: &Expr) -> String {
        match self.unsigned(self.fold(time)).1 {
            Expr::Number(0) => "no time".into(),
            Expr::Number(25) => "a quarter of a turn".into(),
            Expr::Number(50) => "half a turn".into(),
            Expr::Number(time) if time % 100 == 0 => counted(time / 100, "turn"),
            Expr::Number(time) if time < 100 => format!("{time}% of a turn"),
            Expr::Number(time) => format!("{} turns", f64::from(time) / 100.0),
            time => {
                let turns = Expr::Binary(Operator::Divide, time.into(), Expr::Number(100).into());
                self.folded_quantity(&turns).counting("turn")
            }
        }
    }

    fn folded_quantity(&self, expr: &Expr) -> Quantity {
        let worded = self.worded_quantity(expr);
        Quantity { formula: self.formula(expr).filter(|_| !worded.rest.is_empty()), ..worded }
    }

    fn worded_quantity(&self, expr: &Expr) -> Quantity {
        let figure = |figure, rest: &str| Quantity {
            figure: Some(figure),
            rest: rest.into(),
            formula: None,
        };
        let floors = self.campaign.floors;
        match (expr, bounds_at_depth(expr, 1).zip(bounds_at_depth(expr, floors))) {
            (Expr::Dice(count, sides), _) => figure(format!("{count}d{sides}"), ""),
            (_, Some((top, bottom))) if top == bottom => figure(range_words(top), ""),
            (_, Some((top, bottom))) => {
                figure(range_words((top.0.min(bottom.0), top.1.max(bottom.1))), " (by depth)")
            }
            (Expr::Binary(operator @ (Operator::Add | Operator::Subtract), first, more), _)
                if bounds_at_depth(first, 1)
                    .is_some_and(|top| Some(top) == bounds_at_depth(first, floors)) =>
            {
                let word = if *operator == Operator::Add { "plus" } else { "less" };
                let more = self.per_level(more).map_or_else(|| self.words(more), |per| per.bare());
                figure(self.words(first), &format!(", {word} {more}"))
            }
            _ => self.per_level(expr).unwrap_or(Quantity {
                figure: None,
                rest: self.words(expr),
                formula: None,
            }),
        }
    }

    /// "2 per level" or "2 per level gained", if the amount has that form.
    fn per_level(&self, expr: &Expr) -> Option<Quantity> {
        let is_level = |expr: &Expr| matches!(expr, Expr::Stat(Role::Me, stat) if self.core(*stat) == Some(CoreStat::Level));
        let (each, 1, levels) = ratio(expr) else { return None };
        let rest = match levels {
            _ if is_level(levels) => " per level",
            Expr::Binary(Operator::Subtract, level, less)
                if is_level(level) && matches!(**less, Expr::Number(1)) =>
            {
                " per level gained"
            }
            _ => return None,
        };
        Some(Quantity { figure: Some(each.to_string()), rest: rest.into(), formula: None })
    }

    pub fn words(&self, expr: &Expr) -> String {
        // An event has no numbers, so in the `power` of a status that role stands for whoever gives the status.
        let owner = |role: &Role| match role {
            Role::Event => Noun::one("the user"),
            _ => self.role(*role),
        };
        let owned = |role: &Role, thing: &str| owner(role).owns(thing);
        match expr {
            Expr::Number(number) => number.to_string(),
            Expr::Dice(count, sides) => format!("{count}d{sides}"),
            Expr::Between(low, high) => format!("{} to {}", self.words(low), self.words(high)),
            Expr::Stat(role, stat) | Expr::Natural(role, stat) => {
                self.owned(&owner(role), &self.stat(*stat))
            }
            Expr::Meter(role, meter) => self.owned(&owner(role), &self.meter(*meter)),
            Expr::Property(role, Property::Damage) => owned(role, "blow"),
            Expr::Property(role, Property::Tier) => owned(role, "tier"),
            Expr::Property(role, Property::Horror) => owned(role, "horror"),
            Expr::Property(_, Property::Cost) => "the cost of its spell".into(),
            Expr::Property(role, Property::Dice) => owned(role, "number of dice"),
            Expr::Property(role, Property::Sides) => owned(role, "number of sides"),
            Expr::Property(Role::Item | Role::It, Property::Weight) => {
                "its weight in tenths".into()
            }
            Expr::Property(role, Property::Weight) => owned(role, "weapon's weight in tenths"),
            Expr::Property(role, Property::Burden) => owned(role, "load in tenths"),
            Expr::Property(role, Property::Worn) => owned(role, "armor's weight in tenths"),
            Expr::Property(role, Property::Plus) => owned(role, "plus"),
            Expr::Property(role, Property::Tally) => owned(role, "tally"),
            Expr::Property(role, Property::Uses) => owned(role, "number of uses left"),
            Expr::Property(role, Property::Temper) => owned(role, "number of added sides"),
            Expr::Property(_, Property::Spares) => "the number of spares".into(),
            Expr::Property(role, Property::Brightness) => {
                format!("the light on {}", self.role(*role).object())
            }
            Expr::Property(role, Property::Wariness) => owned(role, "alertness"),
            Expr::Property(role, Property::Earshot) => owned(role, "distance by sound"),
            Expr::Property(role, Property::Stride) => owned(role, "run of steps one way"),
            Expr::Property(_, Property::Slain) => "the number of its kind slain".into(),
            Expr::Variable(variable) => self.variable(*variable).into(),
            Expr::Count(selector) => format!("the number of {}", self.selected(selector).words),
            Expr::Binary(operator, left, right) => self.arithmetic(expr, *operator, left, right),
        }
    }

    fn variable(&self, variable: Variable) -> &'static str {
        match variable {
            Variable::Amount => self.amount,
            Variable::Difficulty => "the difficulty",
            Variable::Distance => "the distance",
            Variable::Flight => "the distance flown",
            Variable::Depth => "the depth",
            Variable::Turn => "the turn",
            Variable::Explored => "the percentage explored",
            Variable::Kills => "the number of kills on this floor",
            Variable::Power => "its power",
            Variable::Favor => "favor",
            Variable::Anger => "anger",
        }
    }

    fn arithmetic(&self, whole: &Expr, operator: Operator, left: &Expr, right: &Expr) -> String {
        let term = |expr: &Expr| match expr {
            Expr::Binary(Operator::Add | Operator::Subtract, ..) => {
                format!("({})", self.words(expr))
            }
            _ => self.words(expr),
        };
        let (over, under, core) = ratio(whole);
        if !std::ptr::eq(core, whole) {
            let core = term(core);
            return match (over, under) {
                _ if over == under => core,
                _ if 2 * over == under => format!("half {core}"),
                _ if over == 2 * under => format!("twice {core}"),
                _ if over % under == 0 => format!("{} times {core}", over / under),
                _ if 100 * over % under == 0 => format!("{}% of {core}", 100 * over / under),
                _ => format!("{over}/{under} of {core}"),
            };
        }
        let limited = |bound: &str, choice: &str| match (left, right) {
            (Expr::Number(limit), free) | (free, Expr::Number(limit)) => {
                format!("{} (at {bound} {limit})", self.words(free))
            }
            _ => format!("the {choice} of {} and {}", self.words(left), self.words(right)),
        };
        match operator {
            Operator::Add => format!("{} plus {}", self.words(left), self.words(right)),
            Operator::Subtract => format!("{} less {}", self.words(left), term(right)),
            Operator::Multiply => format!("{} times {}", term(left), term(right)),
            Operator::Divide => format!("{} divided by {}", term(left), term(right)),
            Operator::Min => limited("most", "lesser"),
            Operator::Max => limited("least", "greater"),
        }
    }
}

/// Splits the constant factors off an amount: `x * 3 / 4` gives 3, 4 and `x`.
pub fn ratio(expr: &Expr) -> (i64, i64, &Expr) {
    const LARGEST: i64 = 1 << 30;
    let (over, under, inner) = match expr {
        Expr::Binary(operator, left, right) => match (operator, &**left, &**right) {
            (Operator::Multiply, &Expr::Number(by), inner)
            | (Operator::Multiply, inner, &Expr::Number(by)) => (by, 1, inner),
            (Operator::Divide, inner, &Expr::Number(by)) if by > 0 => (1, by, inner),
            _ => return (1, 1, expr),
        },
        _ => return (1, 1, expr),
    };
    let (inner_over, inner_under, core) = ratio(inner);
    let (over, under) = (inner_over * i64::from(over), inner_under * i64::from(under));
    if over.abs().max(under) > LARGEST { (1, 1, expr) } else { (over, under, core) }
}

/// The least and greatest value of an amount on one floor, if it reads nothing but `depth`.
fn bounds_at_depth(expr: &Expr, depth: i32) -> Option<(i32, i32)> {
    match expr {
        Expr::Number(number) => Some((*number, *number)),
        Expr::Dice(count, sides) => Some((*count, count.saturating_mul(*sides))),
        Expr::Between(low, high) => {
            Some((bounds_at_depth(low, depth)?.0, bounds_at_depth(high, depth)?.1))
        }
        Expr::Variable(Variable::Depth) => Some((depth, depth)),
        Expr::Binary(operator, left, right) => {
            let side = |expr| {
                bounds_at_depth(expr, depth)
                    .map(|(min, max)| ValueRange::new(min.into(), max.into()))
            };
            let ValueRange { min, max } = side(left)?.apply(*operator, side(right)?).saturated();
            Some((min as i32, max as i32))
        }
        _ => None,
    }
}

fn range_words((low, high): (i32, i32)) -> String {
    if low == high { low.to_string() } else { format!("{low} to {high}") }
}
