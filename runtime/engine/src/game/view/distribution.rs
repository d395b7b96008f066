//! The exact chance of each sum of some dice.

/// Greater sums are counted as the greatest.
const SUMS: usize = 512;

pub(super) struct Distribution([f64; SUMS]);

impl Distribution {
    pub fn can_hold(sum: i32) -> bool {
        sum < SUMS as i32
    }

    pub fn certain(sum: i32) -> Self {
        let mut chances = [0.0; SUMS];
        chances[Self::index_of(sum.max(0) as usize)] = 1.0;
        Self(chances)
    }

    fn index_of(sum: usize) -> usize {
        sum.min(SUMS - 1)
    }

    /// Adds `count` numbers, each from `low` to `high`.
    pub fn add(&mut self, count: i32, low: i32, high: i32) {
        let faces =
            Self::index_of(low.max(0) as usize)..=Self::index_of(high.max(low).max(0) as usize);
        let share = 1.0 / faces.clone().count() as f64;
        for _ in 0..count {
            let mut next = [0.0; SUMS];
            for (sum, chance) in self.chances() {
                faces
                    .clone()
                    .for_each(|face| next[Self::index_of(sum as usize + face)] += chance * share);
            }
            self.0 = next;
        }
    }

    /// Each sum that can come up, with its chance.
    pub fn chances(&self) -> impl Iterator<Item = (i32, f64)> {
        (0..).zip(&self.0).filter(|(_, chance)| **chance > 0.0).map(|(sum, chance)| (sum, *chance))
    }
}
