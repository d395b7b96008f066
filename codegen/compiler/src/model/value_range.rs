//! Interval arithmetic: the least and greatest value that an amount can have.

use std::fmt;

use super::{Comparison, Operator};
use crate::schema::Interval;

/// The whole numbers from `min` to `max`. They are wider than the game's, so that an overflow shows.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct ValueRange {
    pub min: i64,
    pub max: i64,
}

impl ValueRange {
    /// Every number that the game can hold.
    pub const ANY: Self = Self::new(i32::MIN as i64, i32::MAX as i64);

    pub const fn new(min: i64, max: i64) -> Self {
        Self { min, max }
    }

    pub fn only(value: impl Into<i64>) -> Self {
        let value = value.into();
        Self::new(value, value)
    }

    /// The smallest range that holds both.
    pub fn hull(self, other: Self) -> Self {
        Self::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min <= other.max && other.min <= self.max
    }

    pub fn mean(self) -> f64 {
        (self.min + self.max) as f64 / 2.0
    }

    /// The range of an operation's result, before the game limits it to an `i32`.
    ///
    /// While the right side keeps its sign, every operator only rises or only falls with each of its
    /// sides, so the extremes are at the ends of the ranges. Division jumps where the right side
    /// changes sign, so the right side's values next to 0 are tried as well.
    pub fn apply(self, operator: Operator, right: Self) -> Self {
        let mut result = Self::only(operator.apply_wide(self.min, right.min));
        for value in [right.min, -1, 0, 1, right.max] {
            if right.min <= value && value <= right.max {
                for left in [self.min, self.max] {
                    result = result.hull(Self::only(operator.apply_wide(left, value)));
                }
            }
        }
        result
    }

    /// Whether a comparison can have the wanted outcome for some value of each side.
    pub fn can_compare(self, comparison: Comparison, right: Self, wanted: bool) -> bool {
        use std::cmp::Ordering::{Equal, Greater, Less};
        [
            (Less, self.min < right.max),
            (Equal, self.overlaps(right)),
            (Greater, self.max > right.min),
        ]
        .into_iter()
        .any(|(order, is_possible)| is_possible && comparison.accepts(order) == wanted)
    }

    /// This range, limited to an `i32` as the game limits its results.
    pub fn saturated(self) -> Self {
        let clamp = |value: i64| value.clamp(Self::ANY.min, Self::ANY.max);
        Self::new(clamp(self.min), clamp(self.max))
    }
}

impl From<Interval> for ValueRange {
    fn from(Interval { min, max }: Interval) -> Self {
        Self::new(min.into(), max.into())
    }
}

impl fmt::Display for ValueRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { min, max } = self;
        if min == max { write!(f, "{min}") } else { write!(f, "{min}..{max}") }
    }
}
