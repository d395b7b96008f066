//! What can go wrong with a stored file, in words for the player.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use eldritch_engine::content::MissingId;

use crate::{Name, home_variable, printable};

#[derive(Debug)]
pub enum Error {
    NoHome,
    Read(PathBuf, io::Error),
    Write(PathBuf, io::Error),
    /// A write was given up, or could not be waited for.
    Unfinished,
    Damaged(PathBuf, String),
    /// The file's format version is above any that this release knows.
    Newer(PathBuf, u64),
    /// The save is sound, but names content that this game does not have.
    UnknownId(PathBuf, MissingId),
    MovesAtStake(MovesAtStake),
    OpenElsewhere(Name),
    /// Another copy of the game wrote the run while this one could not lock it.
    ChangedElsewhere(Name),
    NameTaken(Name),
}

/// The last moves of a run are only in its journal, and today's rules do not replay them.
#[derive(Debug)]
pub struct MovesAtStake {
    pub name: Name,
    pub moves: usize,
    /// The turn at which the run resumes without them.
    pub resumes_at: u32,
    /// The turn that they led to.
    pub played_to: u32,
}

impl Error {
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Read(path.into(), error)
    }

    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Write(path.into(), error)
    }

    pub fn damaged(path: &Path, cause: impl fmt::Display) -> Self {
        // A parser's complaint can quote any amount of the file.
        Self::Damaged(path.into(), cause.to_string().chars().take(300).collect())
    }

    pub fn too_large(path: &Path, limit: u64) -> Self {
        Self::damaged(path, format_args!("it is larger than {} KiB", limit >> 10))
    }

    pub fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(self, Self::Read(_, error) if matches!(error.kind(), NotFound | NotADirectory))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sentence = match self {
            Self::NoHome => {
                format!("cannot find your home folder; set {} to a folder", home_variable())
            }
            Self::Read(path, error) => format!("cannot read {}: {error}", path.display()),
            Self::Write(path, error) => format!("cannot write {}: {error}", path.display()),
            Self::Unfinished => "a write did not finish".into(),
            Self::Damaged(path, cause) => format!("cannot use {}: {cause}", path.display()),
            Self::Newer(path, version) => format!(
                "{} is from a newer release (format version {version}); update the game to open it",
                path.display()
            ),
            Self::UnknownId(path, id) => format!("cannot use {}: {}", path.display(), advice(id)),
            Self::MovesAtStake(stake) => stake.to_string(),
            Self::OpenElsewhere(name) => {
                format!("the run of {name} is already open in another copy of the game")
            }
            Self::ChangedElsewhere(name) => {
                format!("another copy of the game has saved the run of {name} in the meantime")
            }
            Self::NameTaken(name) => format!("{name} already has a run in progress"),
        };
        f.write_str(&printable(&sentence))
    }
}

impl std::error::Error for Error {}

/// What a designer can do about an id that a save holds and the content lacks.
fn advice(missing: &MissingId) -> String {
    let MissingId { table, id, .. } = missing;
    let id: String = id.chars().take(100).collect();
    let Some((campaign, key)) = id.split_once('/') else {
        return format!("it is a run of the campaign `{id}`, which this game does not have");
    };
    let mut ways = format!("`renamed: {{{table}: {{{key}: NEW_ID}}}}`");
    if missing.can_be_retired() {
        ways += &format!(" or `retired: {{{table}: [{key}]}}`");
    }
    format!(
        "it holds `{key}`, which is not among the {table} of the campaign `{campaign}`; to open \
         it, restore that entry, or write {ways} in a file of the campaign"
    )
}

impl fmt::Display for MovesAtStake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, moves, resumes_at, played_to } = self;
        let moves = if *moves == 1 { "move".into() } else { format!("{moves} moves") };
        write!(
            f,
            "The run of {name} was cut off at turn {played_to} without being saved, and the game \
             has changed since. This release cannot repeat its last {moves}, and would resume at \
             turn {resumes_at}. The older release that you played it with can still save all of \
             it: open the run there, save and leave, and then come back."
        )
    }
}
