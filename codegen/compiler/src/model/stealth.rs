//! Monsters that notice the hero by degrees.

use super::*;

/// Gives each monster a `wariness` from -20 to 20: asleep below -10, unaware below 0, and otherwise
/// alert. Each turn it rolls the die plus `hearing` against the hero's one roll plus `stealth`, and
/// gains what it wins by. `noise: N` is one more such contest, against -N. In these formulas `self` is
/// the monster, `other` the hero, and `amount` the length of the sound's path.
#[derive(Model, Clone, Debug)]
pub struct Stealth {
    /// The sides of the die.
    #[model(range = 1..=100)]
    pub die: i32,
    /// The wariness of a monster as a floor is made.
    pub starts: Amount,
    /// What a monster adds to its roll.
    pub hearing: Amount,
    /// What an alert monster adds to a roll to keep track of a hero out of sight. It loses what it falls short by.
    pub tracking: Amount,
    /// What a closed door adds to a sound's path.
    #[model(default = "0", range = 0..=40)]
    pub door: i32,
    /// The status that the key for sneaking turns on and off.
    pub mode: Option<Ref<Status>>,
}
