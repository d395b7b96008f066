//! The player's preferences, from `settings.toml`.

mod keys;
mod read;

pub use keys::{KeyAction, Keymap};
pub use read::nearest;

use crate::storage::read_text;
use crate::{Error, Home, printable};
use eldritch_engine::assist::Pickup;

const MAX_BYTES: u64 = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub palette: Palette,
    pub colors: Colors,
    pub pickup: Pickup,
    pub animation: bool,
    pub mouse: bool,
    pub hints: bool,
    pub keys: Keymap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Palette {
    Standard,
    /// Tells no two things apart by red against green.
    Colorblind,
    /// For a terminal with a light background.
    Light,
}

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colors {
    None,
    Basic,
    /// The 256 of xterm.
    Full,
    /// Any mixture of red, green and blue.
    Millions,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            palette: Palette::Standard,
            colors: Colors::Full,
            pickup: Pickup::Useful,
            animation: true,
            mouse: true,
            hints: true,
            keys: Keymap::default(),
        }
    }
}

impl Settings {
    /// The file's settings over the defaults, or a line for each of its mistakes. `colors` is
    /// what the screen can show, and is used unless the file says otherwise.
    pub fn load(home: &Home, colors: Colors) -> Result<Self, String> {
        let defaults = Self { colors, ..Self::default() };
        let path = home.settings_file();
        let bytes = match read_text(home.storage(), &path, MAX_BYTES) {
            Err(error) if error.is_missing() => return Ok(defaults),
            bytes => bytes.map_err(|error| error.to_string())?,
        };
        let text = String::from_utf8(bytes)
            .map_err(|_| Error::damaged(&path, "it is not UTF-8 text").to_string())?;
        read::settings(&text, defaults).map_err(|mistakes| {
            let lines = mistakes
                .iter()
                .map(|(line, what)| printable(&format!("{}:{line}: {what}", path.display())));
            lines.collect::<Vec<_>>().join("\n")
        })
    }
}
