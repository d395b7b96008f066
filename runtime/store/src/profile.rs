//! What is remembered of a player between runs: the hints shown, and the last hero.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Error, Home, Name, read_limited, write_atomically};

const VERSION: u64 = 1;
const MAX_BYTES: u64 = 64 << 10;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    version: u64,
    pub hints_seen: BTreeSet<String>,
    pub last_hero: Option<Choices>,
}

/// Ids are kept as text, since the content may have changed by the next run.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub campaign: String,
    pub race: Option<String>,
    pub class: Option<String>,
    pub name: Name,
}

fn file(home: &Home) -> PathBuf {
    home.data().join("profile.json")
}

impl Profile {
    /// It holds only conveniences, so one that cannot be read counts as a new player's.
    pub fn load(home: &Home) -> Self {
        let bytes = read_limited(&file(home), MAX_BYTES).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// Leaves a newer release's profile as it is.
    pub fn save(&mut self, home: &Home) -> Result<(), Error> {
        if self.version > VERSION {
            return Ok(());
        }
        self.version = VERSION;
        write_atomically(&file(home), &serde_json::to_vec(self).expect("a profile is plain data"))
    }
}
