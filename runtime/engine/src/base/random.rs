//! A random number generator that gives the same numbers on every machine and in every release.

use std::cell::RefCell;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// Ranges and shuffles are written here because `rand` has changed the results of its own between
/// versions.
#[derive(Clone, Serialize, Deserialize)]
pub struct Random(RefCell<Xoshiro256PlusPlus>);

impl Random {
    /// One of a seed's many independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mixed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(RefCell::new(Xoshiro256PlusPlus::seed_from_u64(mixed ^ stream)))
    }

    /// A number under `bound`, or 0 if there is none.
    pub fn below(&self, bound: usize) -> usize {
        ((u128::from(self.0.borrow_mut().next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&self, low: i32, high: i32) -> i32 {
        let span = (i64::from(high) - i64::from(low)).max(0) as usize;
        (i64::from(low) + self.below(span + 1) as i64) as i32
    }

    pub fn percent(&self, chance: i32) -> bool {
        self.between(1, 100) <= chance
    }

    pub fn pick<'a, T>(&self, among: &'a [T]) -> Option<&'a T> {
        among.get(self.below(among.len()))
    }

    pub fn shuffle<T>(&self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// One of the options, each as likely as its weight, in one pass.
    pub fn weighted<T>(&self, options: impl Iterator<Item = (T, i32)>) -> Option<T> {
        let mut total = 0;
        let mut chosen = None;
        for (option, weight) in options.filter(|(_, weight)| *weight > 0) {
            total += weight as usize;
            if self.below(total) < weight as usize {
                chosen = Some(option);
            }
        }
        chosen
    }
}
