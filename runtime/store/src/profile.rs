//! What is remembered of a player between runs: the hints shown, and the last hero.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::format::to_json;
use crate::storage::read_text;
use crate::{Change, Home, Name};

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

impl Profile {
    /// It holds only conveniences, so one that cannot be read counts as a new player's.
    pub fn load(home: &Home) -> Self {
        let bytes = read_text(home.storage(), home.profile_file(), MAX_BYTES).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// A newer release's profile is left as it is. A failure is not reported, since an open run's
    /// own writes then fail too.
    pub fn save(&mut self, home: &Home) {
        if self.version <= VERSION {
            self.version = VERSION;
            let change = Change::Replace(home.profile_file().into(), to_json(self).into());
            home.storage().submit(Box::new(|_| Ok(vec![change])));
        }
    }
}
