//! Everything that is kept on disk. docs/formats.md describes the files.

mod error;
mod files;
mod frame;
mod home;
mod name;
mod patch;
mod profile;
mod settings;

pub use error::Error;
pub use files::{read_limited, write_atomically};
pub use frame::{Frame, Glyph, Ink, MAX_SIDE, Pen};
pub use home::Home;
pub use name::{Name, is_unprintable, printable};
pub use patch::{Patch, Scroll};
pub use profile::{Choices, Profile};
pub use settings::{Colors, Deed, Keymap, Palette, Pickup, Settings};
