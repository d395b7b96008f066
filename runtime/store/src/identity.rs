//! What tells one run, or one state, from another.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::Name;
use eldritch_engine::game::Setup;

/// How a run began. A recording reads its setup as raw JSON, whose ids may be gone by then.
#[derive(Clone, Serialize, Deserialize)]
pub struct Origin<S = Setup> {
    pub name: Name,
    /// Milliseconds since 1970.
    pub began: u64,
    pub setup: S,
}

impl<S> Origin<S> {
    /// The name of the run's recording, score and morgue files.
    pub(super) fn stem(&self) -> String {
        format!("{}-{}", self.name.slug(), self.began)
    }
}

impl Origin<Box<RawValue>> {
    pub(super) fn resolved(&self) -> serde_json::Result<Origin> {
        let setup = serde_json::from_str(self.setup.get())?;
        Ok(Origin { name: self.name.clone(), began: self.began, setup })
    }
}

/// Written as 16 hexadecimal digits, because many JSON readers round a number this large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(pub u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for StateHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for StateHash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        u64::from_str_radix(&digits, 16).map(Self).map_err(de::Error::custom)
    }
}
