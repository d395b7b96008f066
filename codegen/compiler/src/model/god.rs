//! Gods, and what pleases or angers them.

use super::{Amount, Color, Condition, Item, Limit, Monster, RuleSet, Trigger, Waivers};
use crate::diagnostic::Span;
use crate::schema::{Model, Pairs, Ref};

/// A god, who reacts to what the hero does. Its rules and modifiers apply to the hero for the whole run.
#[derive(Model, Clone, Debug)]
pub struct God {
    /// The name that players see.
    pub name: String,
    /// What it is the god of.
    pub domain: String,
    /// A line of flavor text.
    pub flavor: String,
    /// Its colour on screen.
    #[model(default = "white")]
    pub color: Color,
    /// The monsters that it protects. A monster that `extends` one of them must be listed too.
    pub loves: Vec<Ref<Monster>>,
    /// The monsters that it wants dead. A monster that `extends` one of them must be listed too.
    pub hates: HatedMonsters,
    /// The god that it resents.
    pub rival: Option<Ref<God>>,
    /// The item sacred to it.
    pub relic: Option<Ref<Item>>,
    /// The acts that change its favor or anger.
    #[model(build_only)]
    pub deeds: Vec<Deed>,
    /// For each number, what applies while its favor is at least that high.
    pub favor: Pairs<i32, Threshold>,
    /// For each number, what applies while its anger is at least that high.
    pub anger: Pairs<i32, Threshold>,
    #[model(flatten)]
    pub rule_set: RuleSet,
    /// Warnings that are expected here and should not be shown: each code, with your reason.
    #[model(build_only)]
    pub waive: Waivers,
}

/// The monsters that a god hates. A list by itself is always hated.
#[derive(Model, Clone, Debug)]
#[model(short = "always")]
pub struct HatedMonsters {
    /// Hated in every run.
    pub always: Vec<Ref<Monster>>,
    /// A pool from which one is drawn for each run.
    pub one_of: Vec<Ref<Monster>>,
}

/// Shorthand for a rule that changes a god's favor or anger.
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
    /// How often the act is ignored first: with `3 per 100 turns`, it counts from the fourth time.
    pub past: Option<Limit>,
    /// How often the act can count.
    pub limit: Option<Limit>,
    /// The change in favor.
    pub favor: Option<Amount>,
    /// The change in anger.
    pub anger: Option<Amount>,
    /// Identifies its rule in saves and in the coverage check.
    #[model(identity)]
    pub key: u64,
}

/// A reward or a punishment for a level of favor or anger. Its `start` rules fire when the number is reached, and again only after the
/// number has fallen by the pantheon's `rearm`.
#[derive(Model, Clone, Debug)]
pub struct Threshold {
    /// The name that players see.
    pub name: String,
    /// A line of flavor text.
    pub flavor: Option<String>,
    #[model(flatten)]
    pub rule_set: RuleSet,
}

/// The rules of favor and anger that all of a campaign's gods share.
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
    /// How far below a threshold favor or anger must fall before the threshold can fire again.
    #[model(range = 1..=10_000)]
    pub rearm: i32,
}
