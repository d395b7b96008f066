//! What the compiler works out for the bot, so that it can judge content that it has never seen.

use super::{Amount, DamageType, Mark, Meter, Status};
use crate::schema::{Model, Pairs, Ref};

/// What an action does, on average.
#[derive(Model, Clone, Debug, Default)]
#[model(phrase)]
pub struct Hints {
    /// The listed damage to the health of each foe reached, lingering damage included.
    pub harm: i32,
    /// The type of the first such damage.
    pub harm_type: Option<Ref<DamageType>>,
    /// Whether that skips the campaign's `damage` formula.
    pub exact: bool,
    /// How far from the user it reaches foes with no aim.
    pub sweep: i32,
    /// The turns of attack that it costs each foe reached.
    pub hinders: i32,
    /// What it adds to the user's meters, costs aside.
    pub changes: Pairs<Ref<Meter>, Amount>,
    /// The last status that it gives, which there is no point in giving twice.
    pub status: Option<Ref<Status>>,
    /// How much stronger it leaves the user, in percent. Side effects are negative.
    pub boon: i32,
    /// How many allies it brings.
    pub allies: i32,
    /// The statuses and templates that it removes.
    pub cures: Vec<Mark>,
    /// Whether it moves the user far away.
    pub escapes: bool,
    /// Whether it teaches a spell.
    pub teaches: bool,
    /// Whether it casts the spell that its item holds, whose own hints then apply.
    pub casts_held: bool,
    /// Whether it brings items.
    pub loot: bool,
    /// Whether it brings enemies, sets hazards all around, or ends the run.
    pub perilous: bool,
}

/// What a rule set is worth to its holder.
#[derive(Model, Clone, Copy, Debug, Default)]
#[model(phrase)]
pub struct Merit {
    /// The percent more damage that the holder deals over time.
    pub offense: i32,
    /// The percent more attacks that the holder survives.
    pub defense: i32,
    /// The damage added to each hit.
    pub rider: i32,
    /// The damage that the holder takes each turn.
    pub wasting: i32,
    /// Whether it keeps the holder from attacking.
    pub disables: bool,
    /// Whether the holder always comes back from the brink of death.
    pub deathless: bool,
}
