//! Where the game keeps its files.

use std::env;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::Error;

const FOLDER: &str = "eldritch-dungeon";

#[derive(Clone)]
pub struct Home {
    data: PathBuf,
    config: PathBuf,
}

impl Home {
    /// `ELDRITCH_HOME`, or else the platform's own folders. Nothing is created until it is needed.
    pub fn locate() -> Result<Self, Error> {
        if let Some(folder) = env::var_os("ELDRITCH_HOME").filter(|folder| !folder.is_empty()) {
            let folder = Path::new(&folder);
            return Ok(Self::at(&std::path::absolute(folder).map_err(Error::reading(folder))?));
        }
        let base = etcetera::base_strategy::choose_native_strategy().map_err(|_| Error::NoHome)?;
        Ok(Self { data: base.data_dir().join(FOLDER), config: base.config_dir().join(FOLDER) })
    }

    pub fn at(folder: &Path) -> Self {
        Self { data: folder.into(), config: folder.into() }
    }

    pub fn data(&self) -> &Path {
        &self.data
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}
