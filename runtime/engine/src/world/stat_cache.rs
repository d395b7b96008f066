//! What a creature's rule sets add up to. `query::stats` explains how it is used.
//!
//! It is rebuilt whenever a rule set comes or goes, and is never saved. A set of stats is a `u64` with
//! a bit for each stat's slot.

use std::cell::OnceCell;

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::floor::RESERVED_ACTORS;
use super::{ActiveRuleSet, Hand, MAX_ACTORS, ObjectId};
use crate::base::BoundedVec;
use crate::content::{CampaignId, Flags, Mod, Triggers};

pub const MAX_STATS: usize = 64;

pub type StatCaches = BoundedVec<StatCache, MAX_ACTORS, RESERVED_ACTORS>;

#[derive(Clone)]
pub struct StatCache {
    /// The rule sets that the rest is worked out from, in the order in which their rules fire.
    pub rule_sets: SmallVec<[ActiveRuleSet; 96]>,
    /// Those of their modifiers that have a condition or a formula, in the order of the stats that they change.
    pub variable_modifiers: SmallVec<[VariableModifier; 128]>,
    /// The value of each stat that has been asked for, and that nothing but a rebuild can change.
    pub totals: [OnceCell<i32>; MAX_STATS],
    /// The constant modifiers and lasting gains of each stat, by slot.
    pub sums: [ModifierSum; MAX_STATS],
    /// The stats that also have a modifier with a condition or a formula.
    pub variable_stats: u64,
    /// The stats that an equipped weapon or the terrain underfoot may change.
    pub uncached_stats: u64,
    /// The flags that always hold.
    pub flags: Flags,
    /// The flags that a modifier with a condition or a formula may set.
    pub variable_flags: Flags,
    /// The flags that an equipped weapon or the terrain underfoot may set.
    pub uncached_flags: Flags,
    /// Every trigger that one of its rules waits for.
    pub triggers: Triggers,
    /// The equipped weapon of each hand.
    pub weapons: [Option<ObjectId>; 2],
    /// The other items whose rule sets apply: those that are worn, and those that work from the pack.
    pub gear: ArrayVec<ObjectId, 52>,
    /// Whether it has an ability that rewinds.
    pub rewinds: bool,
    /// Whether any of its rule sets has protection dice.
    pub protects: bool,
    /// Whether any of its rule sets has tactics.
    pub has_tactics: bool,
    /// Whether any of its rule sets has further blows.
    pub has_blows: bool,
}

/// A modifier with a condition or a formula, listed once for each stat that it changes.
#[derive(Clone, Copy)]
pub struct VariableModifier {
    pub stat_slot: u8,
    pub modifier: &'static Mod,
    /// The index in `rule_sets` of the one that has it, itself or through a trait.
    pub source: u32,
    /// The `power` of that rule set or trait.
    pub power: i32,
}

/// The modifiers of one stat, combined.
#[derive(Clone, Copy, Default)]
pub struct ModifierSum {
    pub add: i32,
    /// The percentages, added together.
    pub scale: i32,
    /// The largest `sap`.
    pub sap: i32,
    /// The product of the divisors, or 0 if there are none.
    pub divide: i32,
}

impl StatCache {
    /// The cache of a creature with no rule sets.
    pub fn empty(campaign: CampaignId) -> Self {
        Self {
            rule_sets: SmallVec::new(),
            variable_modifiers: SmallVec::new(),
            totals: [const { OnceCell::new() }; MAX_STATS],
            sums: [ModifierSum::default(); MAX_STATS],
            variable_stats: 0,
            uncached_stats: campaign.underfoot_stats,
            flags: Flags::empty(),
            variable_flags: Flags::empty(),
            uncached_flags: campaign.underfoot_flags,
            triggers: Triggers::empty(),
            weapons: [None; 2],
            gear: ArrayVec::new(),
            rewinds: false,
            protects: false,
            has_tactics: false,
            has_blows: false,
        }
    }

    /// The variable modifiers of one stat, each with the rule set that it is read in.
    pub fn modifiers_of(&self, slot: usize) -> impl Iterator<Item = (ActiveRuleSet, &'static Mod)> {
        let all = &self.variable_modifiers;
        let rest = &all[all.partition_point(|it| usize::from(it.stat_slot) < slot)..];
        rest.iter().take_while(move |it| usize::from(it.stat_slot) == slot).map(|it| {
            let source = self.rule_sets[it.source as usize];
            (ActiveRuleSet { power: it.power, ..source }, it.modifier)
        })
    }

    #[inline]
    pub fn weapon(&self, hand: Hand) -> Option<ObjectId> {
        self.weapons[hand as usize]
    }

    /// The flags that hold or may hold, weapons and terrain aside.
    pub fn possible_flags(&self) -> Flags {
        self.flags | self.variable_flags
    }
}
