//! The snapshot from before the hero's last turn. `systems::rewind` explains how it is used.

use serde::{Deserialize, Serialize};

use super::{Floor, Player};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct UndoSlot {
    #[serde(rename = "held", default, skip_serializing_if = "Option::is_none")]
    pub snapshot: Option<Box<UndoSnapshot>>,
    /// Memory for the next snapshot while there is none, so that taking one does not allocate.
    #[serde(skip)]
    pub spare: Option<Box<UndoSnapshot>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct UndoSnapshot {
    pub turn: u32,
    pub player: Player,
    pub floor: Floor,
}

impl UndoSlot {
    pub fn clear(&mut self) {
        if let Some(snapshot) = self.snapshot.take() {
            self.spare = Some(snapshot);
        }
    }
}
