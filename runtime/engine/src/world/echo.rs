//! The moment before the hero's last turn, kept while the hero can rewind.

use serde::{Deserialize, Serialize};

use super::{Floor, Player};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct UndoSnapshot {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub held: Option<Box<Moment>>,
    /// Room for one while none is held, so that keeping it allocates nothing.
    #[serde(skip)]
    pub spare: Option<Box<Moment>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Moment {
    pub turn: u32,
    pub player: Player,
    pub floor: Floor,
}

impl UndoSnapshot {
    pub fn forget(&mut self) {
        if let Some(held) = self.held.take() {
            self.spare = Some(held);
        }
    }
}
