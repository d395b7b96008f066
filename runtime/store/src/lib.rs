//! Saves, journals, recordings, scores and settings. docs/formats.md describes the files.
//!
//! This crate decides what is stored and when. It has no files, threads or clock of its own: the
//! front end supplies those as a [`Storage`].

mod autosave;
mod crash;
mod delta;
mod error;
mod folder;
mod format;
mod frame;
mod home;
mod identity;
mod jobs;
mod journal;
mod load;
mod name;
mod patch;
mod profile;
mod record;
mod recording;
mod retired;
mod run;
mod scores;
mod settings;
mod snapshot;
mod storage;
mod summary;
mod transfer;

pub use autosave::SaveState;
pub use error::{Error, MovesAtStake};
pub use frame::{Frame, MAX_SIDE};
pub use home::{Home, home_variable};
use identity::Origin;
pub use identity::StateHash;
pub use name::{Name, is_unprintable, printable};
use patch::Patch;
pub use profile::{Choices, Profile};
pub use recording::{Discrepancy, Playback, Recorder, Recording, Verified};
pub use run::{Finished, Run};
pub use scores::{Score, scores};
pub use settings::{Colors, KeyAction, Keymap, Palette, Preference, Settings, nearest};
pub use storage::{
    Change, Completion, DRAFT_PREFIX, Entry, Files, Job, Lock, Memory, Pending, Storage,
};
pub use summary::{SetAside, Summary, Unreadable, runs};
pub use transfer::RunFile;
