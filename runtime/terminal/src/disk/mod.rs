//! The store's storage on a real file system, and where the game's folders are.

mod files;
mod storage;

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

use eldritch_engine::content::tables;
use eldritch_store::{Colors, Error, Home, Recording, Settings, home_variable};
use etcetera::BaseStrategy;

pub use files::{read_limited, write_atomically};
use storage::Disk;

/// The folder that the game's own variable names, or `ELDRITCH_HOME`, which every game obeys, or
/// else the game's folder among the platform's own.
pub fn home() -> Result<Home, Error> {
    let named = |variable: &str| env::var_os(variable).filter(|folder| !folder.is_empty());
    if let Some(folder) = named(&home_variable()).or_else(|| named("ELDRITCH_HOME")) {
        let folder = Path::new(&folder);
        return Ok(home_at(&std::path::absolute(folder).map_err(Error::reading(folder))?));
    }
    let base = etcetera::base_strategy::choose_native_strategy().map_err(|_| Error::NoHome)?;
    let folder = tables().game.folder;
    Ok(home_in(&base.data_dir().join(folder), &base.config_dir().join(folder)))
}

pub fn home_at(folder: &Path) -> Home {
    home_in(folder, folder)
}

fn home_in(data: &Path, config: &Path) -> Home {
    Home::new(Rc::new(Disk::default()), data.into(), config.into())
        .announcing_crashes(|text| _ = writeln!(io::stderr(), "\n{text}"))
}

/// The player's settings for this terminal, or a line for each mistake in them.
pub fn settings(home: &Home) -> Result<Settings, String> {
    Settings::load(home, terminal_colors())
}

pub fn terminal_colors() -> Colors {
    let variable = |name| env::var(name).unwrap_or_default();
    let term = variable("TERM");
    let rich = ["256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"];
    if !variable("NO_COLOR").is_empty() {
        Colors::None
    } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str()) {
        Colors::Millions
    } else if cfg!(windows)
        || !variable("COLORTERM").is_empty()
        || rich.iter().any(|mark| term.contains(mark))
    {
        Colors::Full
    } else {
        Colors::Basic
    }
}

/// A random seed, short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

pub fn open_recording(path: &Path) -> Result<Recording, Error> {
    Recording::from_bytes(path, read_limited(path, Recording::FILE_LIMIT)?)
}
