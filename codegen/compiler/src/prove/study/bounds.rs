//! The least and greatest value of an amount, and whether a condition can hold.

use std::fmt;

use super::Study;
use crate::model::*;
use crate::prove::capacity::{ACTORS, OBJECTS, TILES, WIDEST_FLOOR};
use crate::schema::{Interval, Ref, Walk};

/// The longest run, and the most kills on a floor or items in a pile, that formulas are proved for.
pub const LARGEST_TALLY: i64 = 1_000_000;

/// The numbers from `min` to `max`. They are wider than the game's, so that an overflow shows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Bounds {
    pub min: i64,
    pub max: i64,
}

impl Bounds {
    pub const ANY: Self = Self::new(i32::MIN as i64, i32::MAX as i64);

    pub const fn new(min: i64, max: i64) -> Self {
        Self { min, max }
    }

    pub fn only(value: impl Into<i64>) -> Self {
        let value = value.into();
        Self::new(value, value)
    }

    pub fn hull(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min <= other.max && other.min <= self.max
    }

    pub fn mean(self) -> f64 {
        (self.min + self.max) as f64 / 2.0
    }

    /// The result of an operation, before the game saturates it. Dividing by 0 gives 0.
    pub fn apply(self, operator: Operator, right: Self) -> Self {
        let corners = |right: Self, of: fn(i64, i64) -> i64| {
            let ends = |left| Self::only(of(left, right.min)).hull(Self::only(of(left, right.max)));
            ends(self.min).hull(ends(self.max))
        };
        match operator {
            Operator::Add => Self::new(self.min + right.min, self.max + right.max),
            Operator::Subtract => Self::new(self.min - right.max, self.max - right.min),
            Operator::Multiply => corners(right, |a, b| a * b),
            Operator::Min => corners(right, i64::min),
            Operator::Max => corners(right, i64::max),
            Operator::Divide => {
                let signs = [Self::new(right.min, -1), Self::only(0), Self::new(1, right.max)];
                let divide =
                    |a: i64, b: i64| (a * b.signum()).checked_div_euclid(b.abs()).unwrap_or(0);
                let parts =
                    signs.into_iter().filter(|part| part.min <= part.max && part.overlaps(right));
                parts
                    .map(|part| Self::new(part.min.max(right.min), part.max.min(right.max)))
                    .map(|part| corners(part, divide))
                    .reduce(Self::hull)
                    .unwrap_or_default()
            }
        }
    }

    pub fn saturated(self) -> Self {
        let clamp = |value: i64| value.clamp(Self::ANY.min, Self::ANY.max);
        Self::new(clamp(self.min), clamp(self.max))
    }
}

impl From<Interval> for Bounds {
    fn from(Interval { min, max }: Interval) -> Self {
        Self::new(min.into(), max.into())
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { min, max } = self;
        if min == max { write!(f, "{min}") } else { write!(f, "{min}..{max}") }
    }
}

/// A number that a formula reads, and that is the same wherever the formula reads it.
#[derive(Clone, Copy, PartialEq)]
pub enum Input {
    Stat(Role, Ref<Stat>),
    Natural(Role, Ref<Stat>),
    Meter(Role, Ref<Meter>),
    Property(Role, Property),
    Variable(Variable),
}

impl Input {
    pub const AMOUNT: Self = Self::Variable(Variable::Amount);
    pub const DEPTH: Self = Self::Variable(Variable::Depth);
    pub const OWN_TIER: Self = Self::Property(Role::Me, Property::Tier);

    pub fn of(expr: &Expr) -> Option<Self> {
        Some(match *expr {
            Expr::Stat(role, stat) => Self::Stat(role, stat),
            Expr::Natural(role, stat) => Self::Natural(role, stat),
            Expr::Meter(role, meter) => Self::Meter(role, meter),
            Expr::Property(role, property) => Self::Property(role, property),
            Expr::Variable(variable) => Self::Variable(variable),
            _ => return None,
        })
    }

    pub fn is_read_by(self, value: &dyn crate::schema::Model) -> bool {
        let mut read = false;
        value.walk(|any| read |= any.downcast_ref().and_then(Self::of) == Some(self));
        read
    }
}

/// An input whose values are better known than in general.
pub type Pin = (Input, Bounds);

/// What is known at some moment of play.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub study: &'a Study<'a>,
    pub pins: &'a [Pin],
}

impl Given<'_> {
    pub fn bounds(self, expr: &Expr) -> Bounds {
        match expr {
            Expr::Number(number) => Bounds::only(*number),
            Expr::Dice(count, sides) => {
                Bounds::new((*count).into(), i64::from(*count) * i64::from(*sides))
            }
            Expr::Between(low, high) => {
                let low = self.bounds(low);
                Bounds::new(low.min, self.bounds(high).max.max(low.max))
            }
            Expr::Count(selector) => self.count(selector),
            Expr::Binary(operator, left, right) => {
                self.bounds(left).apply(*operator, self.bounds(right)).saturated()
            }
            _ => Input::of(expr).map_or(Bounds::ANY, |input| self.input(input)),
        }
    }

    fn count(self, selector: &Selector) -> Bounds {
        let all = match selector.who {
            Who::One(_) => 1,
            Who::Creatures(_) => ACTORS,
            Who::Items => OBJECTS,
            Who::Tiles => TILES,
        };
        let picked = selector.pick.as_ref().map_or(all, |pick| match pick {
            Pick::Random(most) | Pick::Nearest(most) => self.bounds(most).max,
        });
        Bounds::new(0, picked.clamp(0, all))
    }

    pub fn input(self, input: Input) -> Bounds {
        if let Some((_, bounds)) = self.pins.iter().find(|(pinned, _)| *pinned == input) {
            return *bounds;
        }
        let Study { content, campaign, properties, .. } = self.study;
        // Nobody may have summoned `self`, and what is absent counts as 0.
        let of = |role, range: Interval| match role {
            Role::Bond => Bounds::from(range).hull(Bounds::only(0)),
            _ => range.into(),
        };
        match input {
            Input::Stat(role, stat) | Input::Natural(role, stat) => of(role, content[stat].range),
            Input::Meter(role, meter) => of(role, content[meter].range),
            Input::Property(_, property) => match property {
                Property::Damage | Property::Tier | Property::Horror | Property::Cost => {
                    properties[property as usize]
                }
                Property::Plus | Property::Temper | Property::Brightness => Bounds::new(-127, 127),
                Property::Wariness => Bounds::new(-20, 20),
                Property::Dice | Property::Spares | Property::Earshot | Property::Stride => {
                    Bounds::new(0, 1000)
                }
                Property::Weight => Bounds::new(0, 10_000),
                Property::Sides | Property::Burden | Property::Worn | Property::Slain => {
                    Bounds::new(0, LARGEST_TALLY)
                }
            },
            Input::Variable(Variable::Depth) => Bounds::new(1, campaign.floors.into()),
            Input::Variable(Variable::Distance | Variable::Flight) => Bounds::new(0, WIDEST_FLOOR),
            Input::Variable(Variable::Explored) => Bounds::new(0, 100),
            Input::Variable(Variable::Favor | Variable::Anger) => {
                Bounds::new(0, campaign.pantheon.as_ref().map_or(0, |rules| rules.max.into()))
            }
            Input::Variable(Variable::Amount | Variable::Difficulty | Variable::Power) => {
                Bounds::ANY
            }
            Input::Variable(Variable::Turn | Variable::Kills) => Bounds::new(0, LARGEST_TALLY),
        }
    }

    /// Whether a test can come out as wanted. Where that cannot be told, it can.
    pub fn allows(self, test: &Test, wanted: bool) -> bool {
        let each = |test| self.allows(test, wanted);
        match test {
            Test::All(tests) if wanted => tests.iter().all(each) && !contradict(tests),
            Test::Any(tests) if !wanted => tests.iter().all(each),
            Test::All(tests) | Test::Any(tests) => tests.iter().any(each),
            Test::Not(test) => self.allows(test, !wanted),
            Test::Is(_, mark)
            | Test::On(_, mark)
            | Test::Beside(_, mark)
            | Test::Has(_, mark)
            | Test::Wears(_, mark) => !wanted || self.study.exists(*mark),
            Test::Chance(percent) if wanted => self.bounds(percent).max > 0,
            Test::Chance(percent) => self.bounds(percent).min < 100,
            Test::Compare(left, comparison, right) => {
                let (left, right) = (self.bounds(left), self.bounds(right));
                let (less, more) = (left.min < right.max, left.max > right.min);
                let equal = left.overlaps(right);
                let (holds, fails) = match comparison {
                    Comparison::Less => (less, equal || more),
                    Comparison::AtMost => (less || equal, more),
                    Comparison::Equal => (equal, less || more),
                    Comparison::Unequal => (less || more, equal),
                    Comparison::AtLeast => (equal || more, less),
                    Comparison::More => (more, less || equal),
                };
                if wanted { holds } else { fails }
            }
            Test::Passes(..) => true,
        }
    }
}

/// Whether one of the tests denies another, or two make one creature two kinds of monster.
fn contradict(tests: &[Test]) -> bool {
    let claims = || tests.iter().take(32);
    let denies = |role: Role, mark: Mark, test: &Test| match (mark, test) {
        (_, Test::Not(denied)) => matches!(**denied, Test::Is(r, m) if (r, m) == (role, mark)),
        (Mark::Monster(one), Test::Is(r, Mark::Monster(other))) => *r == role && one != *other,
        _ => false,
    };
    claims().any(|claim| {
        matches!(claim, Test::Is(role, mark) if claims().any(|test| denies(*role, *mark, test)))
    })
}
