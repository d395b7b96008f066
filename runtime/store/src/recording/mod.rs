//! Recordings: a run's journal without its checksums, each segment a gzip member of one file.

mod playback;
mod read;
mod verify;
mod write;

use std::path::PathBuf;

pub use playback::Playback;
pub use read::Recording;
pub use verify::{Discrepancy, Verified};
pub use write::Recorder;
pub(super) use write::compress;

use super::{Home, Origin};

/// No frame waits longer than this many milliseconds, however long the player thought.
pub(super) const LONGEST_PAUSE: u32 = 1000;

pub(super) fn path(home: &Home, origin: &Origin) -> PathBuf {
    home.recordings().join(file_name(origin))
}

fn file_name<S>(origin: &Origin<S>) -> String {
    origin.stem() + ".eldrec"
}
