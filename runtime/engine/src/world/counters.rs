//! The counters and timers behind `limit`, `past` and `every`.

use serde::{Deserialize, Serialize};

use super::{ActorId, is_default};
use crate::base::ReservedVec;
use crate::content::GodId;

/// Names a counter: one rule or action, on one creature or item.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CounterId {
    pub key: u64,
    pub holder: ActorId,
    /// Gods can share an inherited rule, and each keeps its own count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub god: Option<GodId>,
    pub purpose: Purpose,
    /// The serial number of the item that keeps the count, or 0 if its holder does.
    #[serde(default, skip_serializing_if = "is_default")]
    pub item: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Limit,
    Past,
    Every,
    Cooldown,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Counter {
    #[serde(rename = "account")]
    pub counter_id: CounterId,
    /// How often it has been used. For a timer, the turn on which it was last due.
    pub used: i32,
    /// The turn on which the count starts again, or the timer is due.
    pub until: Option<u32>,
}

pub type Counters = ReservedVec<Counter, 4096>;
