//! Sets of floors.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::schema::Interval;

const DEEPEST: i32 = 255;

/// A set of the floors 1 to 255, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Floors([u128; 2]);

impl Floors {
    pub fn only(floor: i32) -> Self {
        Self::between(floor, floor)
    }

    pub fn between(first: i32, last: i32) -> Self {
        // The bits, in one half of the set, of all the floors with a number below `end`.
        let floors_before = |end: i32, half: i32| {
            !u128::MAX.unbounded_shl((end.clamp(1, DEEPEST + 1) - 128 * half).max(0) as u32)
        };
        Self(
            [0, 1].map(|half| {
                floors_before(last.saturating_add(1), half) & !floors_before(first, half)
            }),
        )
    }

    pub fn is_empty(self) -> bool {
        self.0 == [0, 0]
    }

    pub fn contains(self, floor: i32) -> bool {
        !(self & Self::only(floor)).is_empty()
    }

    pub fn first(self) -> Option<i32> {
        match self.0 {
            [0, 0] => None,
            [0, deep] => Some(128 + deep.trailing_zeros() as i32),
            [shallow, _] => Some(shallow.trailing_zeros() as i32),
        }
    }

    /// Its first floor and every deeper one.
    pub fn onward(self) -> Self {
        self.first().map_or(self, |first| Self::between(first, DEEPEST))
    }

    pub fn iter(mut self) -> impl Iterator<Item = i32> {
        std::iter::from_fn(move || {
            let floor = self.first()?;
            self.0[floor as usize / 128] ^= 1 << (floor % 128);
            Some(floor)
        })
    }

    pub fn filter(self, mut keep: impl FnMut(i32) -> bool) -> Self {
        self.iter().filter(|&floor| keep(floor)).map(Self::only).collect()
    }
}

impl From<Interval> for Floors {
    fn from(depth: Interval) -> Self {
        Self::between(depth.min, depth.max)
    }
}

impl FromIterator<Self> for Floors {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::default(), BitOr::bitor)
    }
}

impl BitAnd for Floors {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Floors {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitOrAssign for Floors {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Floors {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

/// "floor 3", "floors 1..3, 7" or "no floor".
impl fmt::Display for Floors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut runs: Vec<(i32, i32)> = Vec::new();
        for floor in self.iter() {
            match runs.last_mut() {
                Some((_, last)) if *last + 1 == floor => *last = floor,
                _ => runs.push((floor, floor)),
            }
        }
        let run = |&(first, last): &(i32, i32)| {
            if first == last { first.to_string() } else { format!("{first}..{last}") }
        };
        match runs[..] {
            [] => f.write_str("no floor"),
            [(first, last)] if first == last => write!(f, "floor {first}"),
            _ => write!(f, "floors {}", runs.iter().map(run).collect::<Vec<_>>().join(", ")),
        }
    }
}
