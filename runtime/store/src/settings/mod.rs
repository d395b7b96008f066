//! The player's tastes, from `settings.toml`.

mod keys;
mod read;

pub use read::nearest;
use std::env;

pub use keys::{KeyAction, Keymap};

use super::{Error, Home, printable, read_limited};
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
    Full,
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
    /// The file's settings over the defaults for this terminal, or a line for each of its mistakes.
    pub fn load(home: &Home) -> Result<Self, String> {
        let defaults = Self { colors: Colors::of_terminal(), ..Self::default() };
        let path = home.settings_file();
        let bytes = match read_limited(&path, MAX_BYTES) {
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

impl Colors {
    pub fn of_terminal() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        let term = variable("TERM");
        let rich = ["256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"];
        if !variable("NO_COLOR").is_empty() {
            Self::None
        } else if cfg!(windows)
            || !variable("COLORTERM").is_empty()
            || rich.iter().any(|mark| term.contains(mark))
        {
            Self::Full
        } else {
            Self::Basic
        }
    }
}
