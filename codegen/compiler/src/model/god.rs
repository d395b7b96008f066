//! Gods, and what moves them.

use super::*;

/// A power that watches the hero. Its rules and modifiers ride on the hero for the whole run.
#[derive(Model, Clone, Debug)]
pub struct God {
    /// The name that players see.
    pub name: String,
    /// What it rules.
    pub domain: String,
    /// A line of colour.
    pub flavor: String,
    /// Its colour on screen.
    #[model(default = "white")]
    pub color: Color,
    /// The monsters that it protects.
    pub loves: Vec<Ref<Monster>>,
    /// The monsters that it wants dead.
    pub hates: Hatred,
    /// The god that it resents.
    pub rival: Option<Ref<God>>,
    /// The item sacred to it.
    pub relic: Option<Ref<Item>>,
    /// The acts that move it.
    #[model(build_only)]
    pub deeds: Vec<Deed>,
    /// What holds while its favor is at least each number.
    pub favor: Pairs<i32, Threshold>,
    /// What holds while its anger is at least each number.
    pub anger: Pairs<i32, Threshold>,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that it gives on purpose: each code, with the reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// The monsters that a god hates. A list by itself is always hated.
#[derive(Model, Clone, Debug)]
#[model(short = "always")]
pub struct Hatred {
    /// Hated in every run.
    pub always: Vec<Ref<Monster>>,
    /// A pool from which one is drawn for each run.
    pub one_of: Vec<Ref<Monster>>,
}

/// Shorthand for a rule that changes a god's regard.
#[derive(Model, Clone, Debug)]
#[model(named_by = "name")]
pub struct Deed {
    pub span: Span,
    /// The act, as it follows "for": `wading in water`.
    pub name: String,
    /// The event.
    pub when: Trigger,
    /// With `when: turn`, the turns between firings.
    pub every: Option<Amount>,
    /// What must also hold.
    #[model(key = "if")]
    pub condition: Option<Box<Condition>>,
    /// An allowance that is used up before the god cares.
    pub past: Option<Limit>,
    /// How often the god cares.
    pub limit: Option<Limit>,
    /// The change in favor.
    pub favor: Option<Amount>,
    /// The change in anger.
    pub anger: Option<Amount>,
    /// Names its rule in saves and coverage.
    #[model(identity)]
    pub key: u64,
}

/// A power or a wrath. Its `start` rules fire when the number is reached, and again only after the
/// number has fallen by the pantheon's `rearm`.
#[derive(Model, Clone, Debug)]
pub struct Threshold {
    /// The name that players see.
    pub name: String,
    /// A line of colour.
    pub flavor: Option<String>,
    #[model(flatten)]
    pub rule_set: RuleSet,
}

/// The rules of regard that all of a campaign's gods share.
#[derive(Model, Clone, Debug)]
pub struct Pantheon {
    /// The greatest favor or anger. The least is 0.
    #[model(default = "100", range = 1..=10_000)]
    pub max: i32,
    /// The most favor that one god gives on one floor.
    #[model(range = 1..=10_000)]
    pub favor_per_floor: i32,
    /// The turns that it takes anger to fade by 1.
    #[model(range = 1..=10_000)]
    pub fade: i32,
    /// How far under a threshold regard must fall before the threshold can fire again.
    #[model(range = 1..=10_000)]
    pub rearm: i32,
}
