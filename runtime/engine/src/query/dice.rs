//! Random rolls, which are kept apart from the world so that a query cannot change what happens
//! next.
//!
//! Anything that may contain dice is worked out through an [`Eval`]. A `&World` can make only one
//! whose dice are fixed. Rolling needs the run's [`Dice`], which a `View` never has.

use serde::{Deserialize, Serialize};

use super::Rigging;
use crate::base::Random;
use crate::world::World;

/// The source of every roll in a run.
#[derive(Clone)]
pub struct Dice {
    pub streams: Streams,
    pub rigging: Rigging,
}

/// Separate streams, so that a hallucination or a floor's layout never changes a roll in play.
#[derive(Clone, Serialize, Deserialize)]
pub struct Streams {
    pub play: Random,
    #[serde(rename = "looks")]
    pub illusions: Random,
    /// Seeded afresh for each floor that is made.
    pub map: Random,
}

/// Names one of the [`Streams`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Play,
    Illusions,
    Map,
}

/// What dice count as when they are not rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixedDice {
    Low,
    Mean,
    High,
}

/// A world, with a way of reading the dice in formulas and conditions.
#[derive(Clone, Copy)]
pub struct Eval<'a> {
    pub world: &'a World,
    mode: Mode<'a>,
}

#[derive(Clone, Copy)]
enum Mode<'a> {
    Fixed(FixedDice),
    Rolled(&'a Dice, Stream),
}

impl Dice {
    pub fn random(&self, stream: Stream) -> &Random {
        match stream {
            Stream::Play => &self.streams.play,
            Stream::Illusions => &self.streams.illusions,
            Stream::Map => &self.streams.map,
        }
    }

    /// Reads the world with dice that are really rolled.
    pub fn rolling<'a>(&'a self, world: &'a World, stream: Stream) -> Eval<'a> {
        Eval { world, mode: Mode::Rolled(self, stream) }
    }
}

impl World {
    /// Reads the world with all dice at their mean.
    pub fn mean(&self) -> Eval<'_> {
        self.fixed(FixedDice::Mean)
    }

    pub fn fixed(&self, dice: FixedDice) -> Eval<'_> {
        Eval { world: self, mode: Mode::Fixed(dice) }
    }
}

impl<'a> Eval<'a> {
    /// The stream behind the dice, if they are really rolled.
    pub fn random(self) -> Option<&'a Random> {
        match self.mode {
            Mode::Fixed(_) => None,
            Mode::Rolled(dice, stream) => Some(dice.random(stream)),
        }
    }

    /// The sum of `count` numbers, each from `low` to `high`.
    pub fn sum(self, count: i32, low: i32, high: i32) -> i32 {
        let fixed = match self.mode {
            Mode::Fixed(fixed) => fixed,
            Mode::Rolled(Dice { rigging: Rigging { dice: Some(fixed), .. }, .. }, Stream::Play) => {
                *fixed
            }
            Mode::Rolled(dice, stream) => {
                let random = dice.random(stream);
                return (0..count).fold(0, |sum, _| sum.saturating_add(random.between(low, high)));
            }
        };
        let (least, most) = (count.saturating_mul(low), count.saturating_mul(high.max(low)));
        match fixed {
            FixedDice::Low => least,
            FixedDice::Mean => least.midpoint(most),
            FixedDice::High => most,
        }
    }

    /// Whether a chance in 100 comes up. With fixed dice, only a certainty does.
    pub fn chance(self, percent: i32) -> bool {
        match self.mode {
            Mode::Fixed(_) => percent >= 100,
            Mode::Rolled(dice, stream) => match dice.rigging.least_chance {
                Some(least) => percent >= least.clamp(1, 100),
                None => dice.random(stream).percent(percent),
            },
        }
    }

    /// Whether a check is passed, if a scenario has decided that in advance.
    pub fn rigged_check(self) -> Option<bool> {
        match self.mode {
            Mode::Fixed(_) => None,
            Mode::Rolled(dice, _) => dice.rigging.checks,
        }
    }

    /// The reading for dice that count against the result: low becomes high, and high becomes low.
    pub fn reversed(self) -> Self {
        match self.mode {
            Mode::Fixed(FixedDice::Low) => self.world.fixed(FixedDice::High),
            Mode::Fixed(FixedDice::High) => self.world.fixed(FixedDice::Low),
            Mode::Fixed(FixedDice::Mean) | Mode::Rolled(..) => self,
        }
    }
}
