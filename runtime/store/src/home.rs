//! Where the game keeps its files.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use eldritch_engine::content::tables;
use xxhash_rust::xxh3::xxh3_64;

use crate::Storage;

/// A storage, and the folders in it that are the game's. Nothing is created until it is needed.
#[derive(Clone)]
pub struct Home {
    storage: Rc<dyn Storage>,
    data: PathBuf,
    config: PathBuf,
    profile: PathBuf,
    is_practice: bool,
    announce_crash: fn(&str),
}

/// The environment variable that names the game's folder: `SUNKEN_KEEP_HOME` for the game `sunken-keep`.
pub fn home_variable() -> String {
    format!("{}_HOME", tables().game.id.to_uppercase().replace('-', "_"))
}

impl Home {
    /// The settings are in `config`, and everything else is in `data`.
    pub fn new(storage: Rc<dyn Storage>, data: PathBuf, config: PathBuf) -> Self {
        let profile = data.join("profile.json");
        Self { storage, data, config, profile, is_practice: false, announce_crash: |_| {} }
    }

    /// When a panic drops an open run, `announce` is given what the player should be told.
    pub fn announcing_crashes(self, announce: fn(&str)) -> Self {
        Self { announce_crash: announce, ..self }
    }

    /// A home in a subfolder, whose runs are apart from real ones and leave no score, morgue file
    /// or recording. It shares the settings and the profile.
    pub fn practice(&self, subfolder: &str) -> Self {
        Self { data: self.data.join(subfolder), is_practice: true, ..self.clone() }
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    /// The store only ever appends to the files in this folder, and never reads them.
    pub fn recordings(&self) -> PathBuf {
        self.data.join("recordings")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// A seed drawn from the time, short enough to read out to a friend.
    pub fn fresh_seed(&self) -> u64 {
        xxh3_64(&self.storage.now().to_le_bytes()) % 1_000_000_000
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    pub(crate) fn profile_file(&self) -> &Path {
        &self.profile
    }

    pub fn is_practice(&self) -> bool {
        self.is_practice
    }

    pub(crate) fn announce_crash(&self, text: &str) {
        (self.announce_crash)(text);
    }
}
