//! Growth that the player buys: attributes at creation, then skills and talents with experience.

use super::{Amount, Condition, RuleSet, Stat, Waivers, Worth};
use crate::schema::{Model, Ref};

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
    /// The cost of a point of a skill, where `amount` is 1 for the first point, 2 for the second and so on.
    pub point: Amount,
    /// The cost of a talent, where `amount` is 1 for the first talent of its skill, and so on. Each point
    /// of `aptitude` lowers `amount` by 1.
    pub talent: Amount,
}

/// A lasting gain, which is bought with experience, offered by a scene or given by `gain`.
#[derive(Model, Clone, Debug)]
pub struct Talent {
    /// The name that players see.
    pub name: String,
    /// A line of flavor text.
    pub flavor: String,
    /// The skill that it belongs to. Without one it cannot be bought.
    pub skill: Option<Ref<Stat>>,
    /// The points of that skill that must have been bought.
    #[model(default = "0", range = 0..=1000)]
    pub level: i32,
    /// What must be true of the hero for it to be bought or offered. It cannot roll dice.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
    /// Extra rule text, for what the talent does through other entries' rules that ask for it.
    #[model(build_only)]
    pub also: Option<String>,
    /// What that is worth to the bot.
    #[model(build_only)]
    pub worth: Option<Worth>,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}
