//! Everything that is kept on disk. docs/formats.md describes the files.

mod crash;
mod error;
mod files;
mod folder;
mod frame;
mod home;
mod identity;
mod journal;
mod keeper;
mod load;
mod name;
mod patch;
mod profile;
mod record;
mod recording;
mod run;
mod saver;
mod scores;
mod sealed;
mod settings;
mod snapshot;
mod summary;

pub use error::Error;
pub use files::{read_limited, write_atomically};
pub use frame::{Frame, Glyph, Ink, MAX_SIDE, Pen};
pub use home::Home;
use identity::{Origin, RULES};
pub use identity::{StateHash, fresh_seed};
pub use name::{Name, is_unprintable, printable};
pub use patch::{Patch, Scroll};
pub use profile::{Choices, Profile};
pub use recording::{Discrepancy, Recorder, Recording, Reel, Verified};
pub use run::{Finished, Run};
pub use scores::{Score, scores};
pub use settings::{Colors, Deed, Keymap, Palette, Settings, nearest};
pub use summary::{Summary, runs};
