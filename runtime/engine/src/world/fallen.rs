//! What has fallen down a hole, and waits until the hero comes to the floor below.

use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, MAX_RESIDENTS, Object};
use crate::base::{BoundedVec, ReservedVec};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Fallen {
    pub creatures: BoundedVec<FallenCreature, MAX_RESIDENTS>,
    /// Each with the floor that it lands on. What a creature carries is still in its pack.
    pub items: ReservedVec<(i32, Object), 1024>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct FallenCreature {
    /// The floor that it lands on.
    pub depth: i32,
    /// Its handle on the floor above, by which its pack knows it.
    pub id: ActorId,
    pub actor: Actor,
}

impl Fallen {
    pub fn is_empty(&self) -> bool {
        self.creatures.is_empty() && self.items.is_empty()
    }

    /// `clone_from` without allocating.
    pub fn copy_from(&mut self, source: &Self) {
        self.creatures.clone_from(&source.creatures);
        self.items.clone_from(&source.items);
    }
}
