//! What a creature is in the middle of: a tactic, a wind-up or a scene.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{ActorId, ObjectId, is_default};
use crate::base::Pos;
use crate::content::{AbilityId, GodId, SceneId, TalentId};

/// What a monster's tactics remember between turns.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Where it was placed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub home: Option<Pos>,
    /// Where its patrol is heading.
    #[serde(default, skip_serializing_if = "is_default")]
    pub waypoint: Option<Pos>,
    /// Where its route leads, if a tactic chose the place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub route_to: Option<Pos>,
    /// The key of a tactic that it keeps to, and the turn on which that ends.
    #[serde(default, skip_serializing_if = "is_default")]
    pub committed: Option<(u64, u32)>,
}

/// An ability that has been begun and has not yet landed.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WindUp {
    pub ability: AbilityId,
    /// Where its user stood.
    pub from: Pos,
    /// The tile that it was aimed at.
    pub at: Pos,
    /// The creature that it was aimed at.
    pub victim: Option<ActorId>,
    /// The item that it was aimed at.
    pub target_item: Option<ObjectId>,
    /// The first turn on which it can land.
    pub lands: u32,
    /// Whether the player has had the chance to act since it began. It waits for that, however slow the hero is.
    pub answered: bool,
    /// The `power` and `god` of whatever granted the ability.
    pub power: i32,
    pub god: Option<GodId>,
}

/// A scene that waits for the player's answer, with the roles of the rule that showed it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OpenScene {
    pub scene: SceneId,
    pub other: Option<ActorId>,
    pub item: Option<ObjectId>,
    /// These two are for its text, which may be read after the creature has died or the item is used up.
    pub other_as_seen: super::ActorView,
    pub item_as_seen: Option<super::Object>,
    pub tile: Option<Pos>,
    pub god: Option<GodId>,
    /// The talents on offer. They are drawn when the scene's turn comes, so that none has been gained meanwhile.
    pub talents: ArrayVec<TalentId, 5>,
}
