//! The player's preferences, from `settings.toml`.

mod keys;
mod preference;
mod read;
mod write;

use std::path::Path;

pub use keys::{KeyAction, Keymap};
pub use preference::Preference;
pub use read::nearest;

use crate::storage::read_text;
use crate::{Change, Error, Files, Home, Pending, printable};
use eldritch_engine::assist::Pickup;

const MAX_BYTES: u64 = 64 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub palette: Palette,
    pub colors: Colors,
    /// What the display was found to have, which is what `colors = "auto"` means.
    pub display_colors: Colors,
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
            display_colors: Colors::Full,
            pickup: Pickup::Useful,
            animation: true,
            mouse: true,
            hints: true,
            keys: Keymap::default(),
        }
    }
}

impl Settings {
    /// The defaults, on a display that can show these colours.
    pub fn for_display(colors: Colors) -> Self {
        Self { colors, display_colors: colors, ..Self::default() }
    }

    /// The file's settings over the defaults, or a line for each of its mistakes. `colors` is
    /// what the screen can show, and is used unless the file says otherwise.
    pub fn load(home: &Home, colors: Colors) -> Result<Self, String> {
        let path = home.settings_file();
        let text = read_file(home.storage(), &path).map_err(|error| error.to_string())?;
        read::settings(&text, Self::for_display(colors)).map_err(|mistakes| {
            let lines = mistakes
                .iter()
                .map(|(line, what)| printable(&format!("{}:{line}: {what}", path.display())));
            lines.collect::<Vec<_>>().join("\n")
        })
    }

    /// Starts to write into the file whatever differs from `before`. The rest of the file stays as it is.
    pub fn save_changes(&self, home: &Home, before: &Self) -> Pending {
        let (path, before, after) = (home.settings_file(), before.clone(), self.clone());
        home.storage().submit(Box::new(move |files| {
            let text =
                write::changed(read_file(files, &path)?, &before, &after).ok_or_else(|| {
                    Error::damaged(&path, "as it is written, only an editor can make this change")
                })?;
            Ok(vec![Change::Replace(path, text.into())])
        }))
    }
}

fn read_file(files: &dyn Files, path: &Path) -> Result<String, Error> {
    match read_text(files, path, MAX_BYTES) {
        Err(error) if error.is_missing() => Ok(write::NEW_FILE.into()),
        bytes => {
            String::from_utf8(bytes?).map_err(|_| Error::damaged(path, "it is not UTF-8 text"))
        }
    }
}
