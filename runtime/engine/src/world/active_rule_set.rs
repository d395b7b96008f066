//! A rule set together with the reason why it applies.

use super::{ActorId, ObjectId};
use crate::content::{GodId, RuleSet, StatusId, TerrainId};

/// A rule set that applies to a creature, with its `power` and where it comes from.
#[derive(Clone, Copy)]
pub struct ActiveRuleSet {
    pub rule_set: &'static RuleSet,
    pub power: i32,
    pub origin: Origin,
    /// The serial number of the item that it belongs to, or 0.
    pub serial: u32,
}

#[derive(Clone, Copy)]
pub enum Origin {
    Nature,
    /// A status, and the creature that applied it.
    Status(StatusId, Option<ActorId>),
    Gear(ObjectId),
    God(GodId),
    Terrain(TerrainId),
}
