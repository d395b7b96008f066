//! Counts and timers behind `limit`, `past` and `every`.

use serde::{Deserialize, Serialize};

use super::{ActorId, is_default};
use crate::base::Bounded;
use crate::content::GodId;

/// One rule or action, for one holder.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub key: u64,
    pub holder: ActorId,
    /// Gods can share an inherited rule, and each keeps its own count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub god: Option<GodId>,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Limit,
    Past,
    Every,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Tally {
    pub account: Account,
    pub used: i32,
    /// The turn on which the count starts again, or a timer rings.
    pub until: Option<u32>,
}

pub type Ledger = Bounded<Tally, 512>;
