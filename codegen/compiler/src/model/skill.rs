//! Growth that the player buys: attributes at creation, then skills and talents with experience.

use super::*;

/// Points that the player spends on attributes.
#[derive(Model, Clone, Debug)]
pub struct Purchase {
    /// How many there are.
    #[model(range = 1..=1000)]
    pub points: i32,
    /// What it costs in all to raise one attribute by 1, by 2 and so on.
    #[model(range = 1..=1000)]
    pub costs: Vec<i32>,
}

/// Stats that the player raises by spending experience. `natural` gives the points bought of one.
#[derive(Model, Clone, Debug)]
pub struct Skills {
    /// The skills, in the order shown.
    pub stats: Vec<Ref<Stat>>,
    /// What a skill's point number `amount` costs.
    pub point: Amount,
    /// What a skill's talent number `amount` costs. Each point of `aptitude` counts it as one earlier.
    pub talent: Amount,
}

/// A lasting gain that the player buys with experience.
#[derive(Model, Clone, Debug)]
pub struct Talent {
    /// The name that players see.
    pub name: String,
    /// A line of colour.
    pub flavor: String,
    /// The skill that it belongs to.
    pub skill: Ref<Stat>,
    /// The points of that skill that must have been bought.
    #[model(range = 0..=1000)]
    pub level: i32,
    /// What it does where other rules ask for it by name, in the designer's words.
    #[model(build_only)]
    pub also: Option<String>,
    /// What that is worth to the bot.
    #[model(build_only)]
    pub worth: Option<Worth>,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that it gives on purpose: each code, with the reason.
    #[model(build_only)]
    pub waive: Waivers,
}
